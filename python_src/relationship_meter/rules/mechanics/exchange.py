"""An exchange: one accepted deed, gift or evaluation, and what happens around it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Final

from ..base.hints import mypyc_attr
from ..base.units import to_units
from ..model.receipt import Receipt, add_note
from ..model.state import State
from ..model.tables import AxisRule, Tables
from . import conversion, data, mood, once, pipeline, tiers
from .options import USUAL, Options
from .pipeline import Treatment

RETIRED: Final = "retired"


class RefusalError(Exception):
    """A hook has turned an offer away. The one argument is the hook's name."""


@mypyc_attr(acyclic=True)
class Offer:
    """Something that a character is offered. Making one checks the input and changes nothing."""

    def __init__(self, kind: str, reason: str) -> None:
        self.kind: str = kind
        self.reason: str = reason

    def carry_out(self, state: State, options: Options) -> Receipt:
        raise NotImplementedError

    def new_receipt(self, state: State) -> Receipt:
        return Receipt(self.kind, self.reason, state.day, state.tier_name())

    def turned_away(self, state: State, note: str) -> Receipt:
        """A receipt that has no lines, and says why."""
        receipt = self.new_receipt(state)
        add_note(receipt, note)
        return receipt

    def tags(self) -> list[str]:
        """The tags that hooks are shown."""
        return []

    def given_back(self, source: Tables, target: Tables) -> Offer:
        """The same offer for the other of the two, whose rules are `target`."""
        return self


@mypyc_attr(acyclic=True, free_list_len=1)
class PlainDeed(Offer):
    """An amount for the main axis."""

    def __init__(self, kind: str, reason: str, amount: int) -> None:
        self.kind = kind
        self.reason = reason
        self.amount: int = amount

    def carry_out(self, state: State, options: Options) -> Receipt:
        receipt = begin(state, self, options)
        treatment = pipeline.PLAIN if options is USUAL else Treatment(options)
        unnamed(state, receipt, state.tables.main, self.amount, treatment)
        return finish(state, receipt, options)

    def given_back(self, source: Tables, target: Tables) -> Offer:
        amount = conversion.convert_main(self.amount, source, target)
        return PlainDeed(self.kind, self.reason, amount)


class Reaction(PlainDeed):
    """What a character makes of a choice, by its values."""

    def __init__(self, reason: str, amount: int, tags: list[str]) -> None:
        super().__init__("reaction", reason, amount)
        self._tags: list[str] = tags

    def carry_out(self, state: State, options: Options) -> Receipt:
        receipt = super().carry_out(state, options)
        receipt.reaction = "approves" if self.amount > 0 else "disapproves"
        return receipt

    def tags(self) -> list[str]:
        return self._tags


class Nothing(Offer):
    """A deed of 0. It is no contact, and serves only to mark an event as done."""

    def carry_out(self, state: State, options: Options) -> Receipt:
        once.mark(state, options.once)
        return record(state, self.new_receipt(state))


def run(state: State, offer: Offer, options: Options) -> Receipt:
    """Every offer is made through this."""
    if len(options.once) and once.has_done(state, options.once):
        return record(state, offer.turned_away(state, once.ALREADY_DONE))
    if not state.outbox.has_hooks():
        return offer.carry_out(state, options)
    before = state.outbox.copy_for_refusal(state)
    try:
        return offer.carry_out(state, options)
    except RefusalError as refusal:
        kept_by_hooks = data.entries(state)
        state.copy_from(before)
        data.put(state, kept_by_hooks)
        return turn_away(state, offer, options, refusal.args[0])


def contact(state: State) -> None:
    state.contact_day = state.day
    for mechanic in state.mechanics:
        mechanic.on_contact(state)
    state.idle_days = 0


def begin(state: State, offer: Offer, options: Options) -> Receipt:
    if options.is_contact:
        contact(state)
    for mechanic in state.mechanics:
        mechanic.before_exchange(state)
    return offer.new_receipt(state)


def finish(state: State, receipt: Receipt, options: Options) -> Receipt:
    if len(options.once):
        once.mark(state, options.once)
    if state.tables.has_mood:
        mood.mark_timeline(state)
    for mechanic in state.mechanics:
        mechanic.after_exchange(state, receipt)
    return record(state, receipt)


def record(state: State, receipt: Receipt) -> Receipt:
    """Bring the tier up to date, and put the receipt in the history."""
    tiers.refresh(state)
    receipt.new_tier = state.tier_name()
    state.add_receipt(receipt)
    state.outbox.issue(receipt)
    return receipt


def turn_away(state: State, offer: Offer, options: Options, note: str) -> Receipt:
    """Record a refused offer. It counts as contact, but moves no mood and repairs no rift."""
    if options.is_contact:
        contact(state)
    return record(state, offer.turned_away(state, note))


def unnamed(
    state: State, receipt: Receipt, axis: AxisRule, amount: int, treatment: Treatment
) -> int:
    """Offer an amount that belongs to no named deed or gift."""
    mood.feel(state, axis, amount, treatment.scale)
    return pipeline.offer(state, receipt, axis, amount, treatment)


def charge(state: State, costs: Mapping[str, float], kind: str) -> None:
    """Pay a cost of time or forgetting, which is neither contact nor an exchange."""
    if costs:
        receipt = Receipt(kind, kind, state.day, state.tier_name())
        for axis in state.tables.axes:
            if axis.name in costs:
                pipeline.offer(state, receipt, axis, to_units(costs[axis.name]), pipeline.COST)
        record(state, receipt)
