"""What a `Relationship` holds, and how its methods reach it."""

from __future__ import annotations

from ..base.errors import RelationshipError
from ..mechanics import options as deed_options
from ..mechanics.exchange import Offer
from ..mechanics.options import DEED_OPTIONS, Options
from ..model.receipt import Receipt
from ..model.state import AWAKE, State
from ..runtime import lookup, spread, witnesses
from ..runtime.character import STORED, UNSTORED, Link
from ..runtime.registry import Registry
from ..runtime.transaction import TRIAL, Transaction


class RelationshipBase:
    __slots__ = ("_link", "_registry")

    def __init__(self, registry: Registry, link: Link) -> None:
        self._registry: Registry = registry
        self._link: Link = link

    def _current(self) -> Link:
        """A load, a removal or a first change can put another link in the place of its own."""
        if self._link.stage == UNSTORED:
            self._link = lookup.current(self._registry, self._link)
        return self._link

    def _read(self) -> State:
        link = self._current()
        if link.state.rest_day != AWAKE:
            self._registry.catch_up(link)
        return link.state

    def _open(self, stage: int = STORED) -> State:
        """Inside a transaction: the state, to be changed."""
        return lookup.open_state(self._registry, self._current(), stage)

    def _options(
        self,
        given: dict[str, object],
        seen_by: object = None,
        known: tuple[str, ...] = DEED_OPTIONS,
    ) -> Options:
        return read_options(self._registry, given, seen_by, known)

    def _find_witnesses(self, options: Options) -> list[Link] | None:
        """This can run the game's code, so read no state before it."""
        return witnesses.prepare(self._registry, self._current(), options.seen_by, True)

    def _offer(self, offer: Offer, options: Options, seen: list[Link] | None, kind: int) -> Receipt:
        if options.is_mutual:
            return self._offer_both_ways(offer, options, seen, kind)
        # It is written out, since compiled code is slow to set up a `with`.
        transaction = Transaction(self._registry, kind)
        transaction.begin()
        try:
            receipt = spread.make_offer(self._registry, self._current(), offer, options, seen)
        except BaseException:
            transaction.roll_back()
            raise
        if kind == TRIAL:
            transaction.roll_back()
        else:
            transaction.commit()
        return receipt

    def _offer_both_ways(
        self, offer: Offer, options: Options, seen: list[Link] | None, kind: int
    ) -> Receipt:
        registry = self._registry
        witnesses.expect(registry, self._link.target_id)
        other = spread.other_side(registry, self._current())
        seen_back = witnesses.prepare(registry, other, options.seen_by, True)
        with Transaction(registry, kind):
            link = self._current()
            back = offer.given_back(
                link.state.tables, spread.other_side(registry, link).state.tables
            )
            receipt = spread.make_offer(registry, link, offer, options, seen)
            if not link.character.is_retired:
                spread.make_offer(
                    registry, spread.other_side(registry, link), back, options, seen_back
                )
        return receipt


def read_options(
    registry: Registry, given: dict[str, object], seen_by: object, known: tuple[str, ...]
) -> Options:
    options = deed_options.of_deed(given, seen_by, known)
    if options.seen_by is not None:
        options.seen_by = [_as_witness(registry, each) for each in options.seen_by]
    return options


def _as_witness(registry: Registry, entry: object) -> object:
    if not isinstance(entry, RelationshipBase):
        return entry
    if entry._registry is not registry:
        raise RelationshipError(
            "An entry of seen_by is a relationship of another world. Use one of the same world, or "
            "a character's id."
        )
    return entry._link
