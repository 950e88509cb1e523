"""Deeds and gifts, and their previews."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ..base import inputs
from ..base.argument_types import Number, Text
from ..base.units import to_float, to_units
from ..definitions.personality import fold
from ..mechanics import exchange, once
from ..mechanics.deeds import Verdict
from ..mechanics.gifts import Gift
from ..mechanics.options import GIFT_OPTIONS, USUAL, Options
from ..model.receipt import Receipt, change_of
from ..runtime import simple_deed
from ..runtime.announcer import with_ids
from ..runtime.transaction import PLAY, TRIAL, Transaction
from .relationship_readings import RelationshipReadings


class RelationshipDeeds(RelationshipReadings):
    __slots__ = ()

    def apply_deed(
        self,
        amount: Number,
        reason: Text = "",
        seen_by: Sequence[object] | None = None,
        **options: object,
    ) -> float:
        """Offers `amount` to the main axis, and returns the real change.

        The daily limit, a ceiling or the end of the range can cut it; the receipt in `get_history`
        says which, under `reason`. Any deed but 0 is contact, which spares today from fading.

        The options, here and for gifts and named deeds:
        - `once` is an event's id. The deed counts only the first time that it has this id.
        - `scale` multiplies the amount, by 0 to 1000.
        - `unlimited`, if true, passes the daily limit, counts and repeats, as for a quest's reward.
        - `contact`, if false, makes it no meeting, as for a letter.
        - `seen_by` lists the ids of witnesses.
        - `rumour` is a key. What the witnesses lose becomes that rumour, which can be disproved.
        - `mutual`, if true, gives the target the same deed back. The target must be a character.

        Autoload: apply_deed.
        """
        return _change(self._plain_deed(amount, reason, self._options(options, seen_by), PLAY))

    def give_gift(
        self,
        item: Text,
        tags: Sequence[str] = (),
        seen_by: Sequence[object] | None = None,
        **options: object,
    ) -> str:
        """Gives an item, which the personality judges by its id and then its `tags`.

        Returns `loved`, `liked`, `neutral`, `disliked` or `hated`, or `refused` past a profile's
        limit on the number of gifts. The options are those of `apply_deed`, and `quality`,
        which multiplies a liked or loved gift and no other.

        Autoload: give_gift.
        """
        given = self._options(options, seen_by, GIFT_OPTIONS)
        return self._give(item, tags, given, PLAY).reaction

    def perform(
        self,
        deed: Text,
        details: Mapping[str, object] | None = None,
        seen_by: Sequence[object] | None = None,
        **options: object,
    ) -> Receipt:
        """Does one of the profile's named deeds, and returns its receipt: see `get_history`.

        The options are those of `apply_deed`.

        Autoload: perform.
        """
        return self._perform(deed, details, self._options(options, seen_by), PLAY)

    def apply_changes(
        self,
        changes: Mapping[str, float],
        reason: Text = "",
        seen_by: Sequence[object] | None = None,
        **options: object,
    ) -> Receipt:
        """Does a deed made up on the spot, such as `{"trust": 5}`, and returns its receipt.

        The options are those of `apply_deed`.
        """
        return self._apply_changes(changes, reason, self._options(options, seen_by), PLAY)

    def preview_deed(self, amount: Number, reason: Text = "", **options: object) -> Receipt:
        """The receipt that `apply_deed` would leave. Nothing changes."""
        receipt = self._plain_deed(amount, reason, self._options(options), TRIAL)
        return with_ids(receipt, self._link)

    def preview_gift(self, item: Text, tags: Sequence[str] = (), **options: object) -> Receipt:
        """The receipt that `give_gift` would leave. Nothing changes."""
        receipt = self._give(item, tags, self._options(options, None, GIFT_OPTIONS), TRIAL)
        return with_ids(receipt, self._link)

    def preview_perform(
        self, deed: Text, details: Mapping[str, object] | None = None, **options: object
    ) -> Receipt:
        """The receipt that `perform` would give. Nothing changes."""
        return self._perform(deed, details, self._options(options), TRIAL)

    def preview_changes(
        self, changes: Mapping[str, float], reason: Text = "", **options: object
    ) -> Receipt:
        """The receipt that `apply_changes` would give. Nothing changes."""
        return self._apply_changes(changes, reason, self._options(options), TRIAL)

    def has_done(self, key: Text) -> bool:
        """Whether a deed or gift has counted with this id as its `once` option.

        Autoload: has_done.
        """
        return once.has_done(self._read(), inputs.name(key, "key"))

    def visit(self) -> None:
        """Counts as contact, so the relationship does not fade today. It changes no value.

        Autoload: visit.
        """
        with Transaction(self._registry):
            if not self._current().character.is_retired:
                exchange.contact(self._open())

    def _apply_deed(self, amount: Number, reason: Text) -> float:
        """An engine's deed with no options. Compiled, `**options` makes a call far slower."""
        number, why = inputs.number(amount, "amount"), inputs.text(reason, "reason")
        if number == 0.0 or not simple_deed.is_possible(self._registry, self._link):
            return _change(self._plain_deed(number, why, USUAL, PLAY))
        deed = exchange.PlainDeed("deed", why, to_units(number))
        return _change(simple_deed.apply(self._registry, self._link, deed))

    def _plain_deed(self, amount: Number, reason: Text, options: Options, kind: int) -> Receipt:
        number, why = inputs.number(amount, "amount"), inputs.text(reason, "reason")
        if number == 0.0:
            return self._do_nothing(why, options, kind)
        witnesses = self._find_witnesses(options)
        offer = exchange.PlainDeed("deed", why, to_units(number))
        return self._offer(offer, options, witnesses, kind)

    def _give(self, item: object, tags: object, options: Options, kind: int) -> Receipt:
        name, setup = inputs.name(item, "item"), self._registry.setup
        all_tags = inputs.names(tags, "tags") + setup.item_tags.get(fold(name), [])
        gift = Gift(name, all_tags, setup.calendar)
        return self._offer(gift, options, self._find_witnesses(options), kind)

    def _perform(self, deed: object, details: object, options: Options, kind: int) -> Receipt:
        witnesses = self._find_witnesses(options)
        verdict = Verdict(self._read().tables, inputs.text(deed, "deed", inputs.MAX_NAME))
        verdict.add_deed(deed, details)
        return with_ids(self._offer(verdict, options, witnesses, kind), self._link)

    def _apply_changes(
        self, changes: object, reason: object, options: Options, kind: int
    ) -> Receipt:
        witnesses = self._find_witnesses(options)
        verdict = Verdict(self._read().tables, inputs.text(reason, "reason"))
        verdict.add_changes(changes)
        if not verdict.changes:
            return with_ids(self._do_nothing(verdict.reason, options, kind), self._link)
        return with_ids(self._offer(verdict, options, witnesses, kind), self._link)

    def _do_nothing(self, reason: str, options: Options, kind: int) -> Receipt:
        """A deed of 0 leaves a receipt only if it marks an event as done."""
        nothing = exchange.Nothing("deed", reason)
        if options.seen_by is not None:
            self._find_witnesses(options)
        if options.once:
            return self._offer(nothing, options, None, kind)
        return nothing.new_receipt(self._read())


def _change(receipt: Receipt) -> float:
    """The real change of a plain deed's one axis."""
    if receipt.more is None:
        return to_float(receipt.base_amount)
    return to_float(change_of(receipt, receipt.base_axis))
