"""Story beats, promotions, milestones, data, modifiers and promises."""

from __future__ import annotations

from typing import Any

from ..base import inputs, json_values
from ..base.argument_types import Number, Text, Whole
from ..base.units import to_units
from ..mechanics import (
    data,
    modifiers,
    promises,
    promotions,
    rule_switch,
    story_beats,
    tiers,
)
from ..mechanics.options import USUAL
from ..model.receipt import Receipt
from ..runtime import cast_changes, leanings
from ..runtime import days as world_days
from ..runtime.announcer import with_ids
from ..runtime.character import PROVISIONAL
from ..runtime.transaction import DATA, PLAY, Transaction
from .relationship_deeds import RelationshipDeeds


class RelationshipStory(RelationshipDeeds):
    __slots__ = ()

    def advance_days(self, days: Number) -> None:
        """Passes whole days for this relationship alone. A `RelationshipClock` does so for all."""
        count = inputs.days(days, self._read().day)
        if count:
            world_days.pass_days_alone(self._registry, self._current(), count)
            self._registry.lacks_clock = False

    def set_value(self, value: Number) -> None:
        """Sets the score for a story beat. It skips the daily limit, and is not contact."""
        score = to_units(inputs.number(value, "value"))
        with Transaction(self._registry):
            story_beats.set_score(self._open(), score)

    def set_axis(self, axis: Text, value: Number) -> None:
        """Sets one axis for a story beat. It skips the daily limit, and is not contact."""
        rule = inputs.lookup(axis, "axis", self._read().tables.axis_by_name)
        target = to_units(inputs.number(value, "value"))
        with Transaction(self._registry):
            story_beats.set_axes(self._open(), [rule], [target])

    def set_ceiling(self, tier: Text) -> None:
        """Stops gains short of the next tier above `tier`, until `""` lifts the ceiling.

        It is for a friendship that waits on a quest, and it is saved.

        Autoload: set_ceiling.
        """
        name = inputs.text(tier, "tier")
        if name:
            self._tier_index(name)
        with Transaction(self._registry):
            tiers.set_ceiling(self._open(), name)

    def get_mode(self) -> str:
        """The mode in force, or `""` if the profile has none.

        Autoload: get_mode.
        """
        return self._read().tables.mode.name

    def set_mode(self, mode: Text) -> None:
        """Changes the mode as part of the story, such as to `married`.

        It is saved, outlasts the character's scene, and outranks the mode of the scene and of the
        declaration, until a reset or until you pass `""`.

        Autoload: set_mode.
        """
        name = inputs.text(mode, "mode")
        if name:
            inputs.lookup(name, "mode", self._read().tables.mode_by_name)
        with Transaction(self._registry):
            rule_switch.set_mode(self._open(), name)
            leanings.note_rules(self._registry, self._link)

    def start_over(self) -> None:
        """Resets this one relationship, as a new game would. Only `state_loaded` fires."""
        cast_changes.start_over(self._registry, self._current())

    def get_promotion(self) -> str:
        """The tier that waits for `promote`, or `""`. Only a tier with `needs_promotion` waits.

        Nothing waits while the character is retired.

        Autoload: get_promotion.
        """
        return "" if self._current().character.is_retired else promotions.waiting(self._read())

    def promote(self) -> str:
        """Enters the tier that waits, and returns its name, or `""` if none waits.

        From then on it is an ordinary tier, which can be lost and entered again.

        Autoload: promote.
        """
        with Transaction(self._registry):
            tier = self.get_promotion()
            if tier:
                tiers.promote(self._open())
        return tier

    def get_waiting_milestones(self) -> list[str]:
        """The milestones that are reached and not yet taken, oldest first.

        None waits while the character is retired.

        Autoload: get_waiting_milestones.
        """
        return (
            [] if self._current().character.is_retired else tiers.waiting_milestones(self._read())
        )

    def take_milestone(self, milestone: Text = "") -> str:
        """Takes the oldest milestone that waits, or the one named, and returns its name.

        It returns `""` if there is none, or if that one does not wait. So a heart event can wait
        for its place and time.

        Autoload: take_milestone.
        """
        name, waiting = inputs.text(milestone, "milestone"), self.get_waiting_milestones()
        if name:
            inputs.lookup(name, "milestone", self._read().tables.milestone_by_name)
            waiting = [name] if name in waiting else []
        with Transaction(self._registry):
            if waiting:
                tiers.take_milestone(self._open(), waiting[0])
        return waiting[0] if waiting else ""

    # The game's own data

    def get_data(self, key: Text, default: object = None) -> object:
        """A copy of the value that `set_data` has kept under `key`, or else `default`.

        Autoload: get_data.
        """
        return json_values.entry(data.entries(self._read()), key, default)

    def set_data(self, key: Text, value: object) -> None:
        """Keeps a JSON value with this relationship. A null removes the key.

        It is saved, previewed and restored with the relationship, and hooks can read and change it.

        Autoload: set_data.
        """
        entries = json_values.with_entry(data.entries(self._read()), key, value)
        with Transaction(self._registry, DATA):
            if entries or data.entries(self._read()):
                data.put(self._open(), entries)

    # Modifiers

    def add_modifier(self, key: Text, amount: Number, **options: object) -> None:
        """Lays `amount` on top of what was earned, as for a charm or a grudge. It is not contact.

        The options:
        - `days` is how long it lasts. 0, the default, is until it is removed.
        - `fades`, if true, shrinks it evenly over those days.
        - `stacks` is how many of this key can be held, by default 1. One more replaces the oldest.
        - `axis` is where the amount lies, by default on the main axis.
        - `reason` is what `explain` calls it, by default the key.
        - `gain_scale` multiplies every gain while it lasts.

        Autoload: add_modifier.
        """
        name, number = inputs.name(key, "key"), inputs.number(amount, "amount")
        held = modifiers.with_new(self._read(), name, number, options)
        with Transaction(self._registry):
            modifiers.hold(self._open(PROVISIONAL), held)

    def remove_modifier(self, key: Text) -> bool:
        """Ends every modifier with this key, a rumour too, and returns whether there was one.

        Autoload: remove_modifier.
        """
        name = inputs.name(key, "key")
        if name not in [each.key for each in modifiers.active(self._read())]:
            return False
        with Transaction(self._registry):
            modifiers.remove(self._open(PROVISIONAL), name)
        return True

    def get_modifiers(self) -> list[dict[str, Any]]:
        """Each modifier and rumour, oldest first.

        One has `key`, `reason`, `axis`, `amount` (as it is today), `days_left` (-1 if it does not
        end), `fades`, `gain_scale`, `is_rumour` and `teller_id`.
        """
        state = self._read()
        return [modifier.to_dict(state.day) for modifier in modifiers.active(state)]

    # Promises

    def make_promise(self, key: Text, days: Whole, **options: object) -> None:
        """Promises something. It can be kept until `days` have passed, and breaks on the next.

        Making it is contact. The options:
        - `kept` and `broken` are each an amount or a deed's name. They default to the profile's
          `keep_promise` and `break_promise` deeds, or else to what a liked and a hated gift give.
        - `by_waiting`, if true, keeps it as soon as its days have passed, as for staying away.
        - `unlimited`, if true, lets its reward pass the daily limit.

        Autoload: make_promise.
        """
        promise = promises.draft(self._read(), inputs.name(key, "key"), days, options)
        self._link.character.check_active("promises")
        with Transaction(self._registry):
            promises.make(self._open(), promise)

    def keep_promise(self, key: Text) -> Receipt:
        """Keeps an open promise, and returns the receipt, whose reason is `kept:` and the key.

        Autoload: keep_promise.
        """
        return self._end_promise(key, True)

    def break_promise(self, key: Text) -> Receipt:
        """Breaks an open promise now, at its usual cost, and returns the receipt.

        Autoload: break_promise.
        """
        return self._end_promise(key, False)

    def cancel_promise(self, key: Text) -> None:
        """Calls off an open promise, at no cost. Only `promises_changed` fires.

        Autoload: cancel_promise.
        """
        promise = promises.find(self._read(), inputs.name(key, "key"))
        with Transaction(self._registry):
            promises.cancel(self._open(), promise.key)

    def has_promise(self, key: Text) -> bool:
        """Whether this promise is made, and neither kept nor broken yet.

        Autoload: has_promise.
        """
        return inputs.name(key, "key") in [each.key for each in promises.held(self._read())]

    def get_promises(self) -> list[dict[str, Any]]:
        """Each open promise's `key`, `days_left` (0 on its last day) and options, soonest first."""
        state = self._read()
        return [promises.describe(state, promise) for promise in promises.held(state)]

    def _end_promise(self, key: object, is_kept: bool) -> Receipt:
        witnesses = self._find_witnesses(USUAL)
        ending = promises.Ending(promises.find(self._read(), inputs.name(key, "key")), is_kept)
        return with_ids(self._offer(ending, ending.options(True), witnesses, PLAY), self._link)
