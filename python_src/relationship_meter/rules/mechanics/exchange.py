"""An exchange: one accepted deed, gift or evaluation, and what happens around it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Final

from ..base.units import to_units
from ..model.receipt import Receipt, add_note
from ..model.state import State
from ..model.tables import AxisRule
from . import mood, once, pipeline, tiers
from .options import USUAL, Options
from .pipeline import Terms

HISTORY_LENGTH: Final = 20


def contact(state: State) -> None:
    state.contacted = state.has_met = True
    for mechanic in state.mechanics:
        mechanic.on_contact(state)
    state.idle_days = 0


def new_receipt(state: State, reason: str) -> Receipt:
    return Receipt(reason, state.day, state.tier_name())


def begin(state: State, reason: str, options: Options) -> Receipt:
    if options.is_contact:
        contact(state)
    for mechanic in state.mechanics:
        mechanic.before_exchange(state)
    return new_receipt(state, reason)


def finish(state: State, receipt: Receipt, options: Options) -> Receipt:
    if options.once:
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
    history = state.history
    if history is None:
        state.history = [receipt]
    else:
        if len(history) >= HISTORY_LENGTH:
            _make_room(state, history)
        history.append(receipt)
    if not receipt.has_moved:
        state.has_idle_receipt = True
    if state.outbox is not None:
        state.outbox.issue(receipt)
    return receipt


def _make_room(state: State, history: list[Receipt]) -> None:
    """One that changed nothing goes first, so that idle clicks push out nothing that matters."""
    if state.has_idle_receipt:
        idle = [index for index in range(len(history)) if not history[index].has_moved]
        state.has_idle_receipt = len(idle) > 1
        del history[idle[0]]
    else:
        state.need_ledger().take_in(history.pop(0))


def turn_away(state: State, reason: str, options: Options) -> Receipt:
    """Start the receipt of something past its count: contact, but no exchange."""
    if options.is_contact:
        contact(state)
    return new_receipt(state, reason)


def repeated(state: State, reason: str, options: Options) -> Receipt | None:
    """The receipt of an event that counts once, if it already has."""
    if not (options.once and once.has_done(state, options.once)):
        return None
    receipt = new_receipt(state, reason)
    add_note(receipt, once.ALREADY_DONE)
    return record(state, receipt)


def nothing(state: State, reason: str, options: Options) -> Receipt:
    """A deed of 0 is no contact. It leaves a receipt only if it marks an event as done."""
    repeat = repeated(state, reason, options)
    if repeat is not None:
        return repeat
    receipt = new_receipt(state, reason)
    if not options.once:
        return receipt
    once.mark(state, options.once)
    return record(state, receipt)


def unnamed(state: State, receipt: Receipt, axis: AxisRule, amount: int, terms: Terms) -> int:
    """Offer an amount that belongs to no named deed or gift."""
    mood.feel(state, axis, amount, terms.scale)
    return pipeline.offer(state, receipt, axis, amount, terms)


def plain_deed(state: State, amount: int, reason: str, options: Options) -> Receipt:
    repeat = repeated(state, reason, options)
    if repeat is not None:
        return repeat
    receipt = begin(state, reason, options)
    terms = pipeline.PLAIN if options is USUAL else Terms(options)
    unnamed(state, receipt, state.tables.main, amount, terms)
    return finish(state, receipt, options)


def charge(state: State, costs: Mapping[str, float], reason: str) -> None:
    """Pay a cost of time or forgetting, which is neither contact nor an exchange."""
    if costs:
        receipt = new_receipt(state, reason)
        for axis in state.tables.axes:
            if axis.name in costs:
                pipeline.offer(state, receipt, axis, to_units(costs[axis.name]), pipeline.COST)
        record(state, receipt)


def set_axes(state: State, axes: list[AxisRule], targets: list[int]) -> None:
    """Put axes where a story wants them. Only their range can stand in the way."""
    receipt = new_receipt(state, "set")
    for axis, target in zip(axes, targets, strict=True):
        amount = target - state.values[axis.index]
        if amount:
            receipt.add(axis.name, "set", amount)
            gain = pipeline.land(state, receipt, axis, amount)
            for mechanic in state.mechanics:
                mechanic.on_rise(axis.name, gain)
    if receipt.entries:
        record(state, receipt)


def set_score(state: State, score: int) -> None:
    """Move the scored axes by equal amounts, as far as each can go, until the score is `score`."""
    tables = state.tables
    targets = [state.values[axis.index] for axis in tables.scored]
    missing = score * tables.total_weight - tables.weigh(state.values)
    while not -tables.total_weight < missing <= 0:
        free = [
            slot
            for slot, axis in enumerate(tables.scored)
            if targets[slot] != (axis.maximum if missing > 0 else axis.minimum)
        ]
        if not free:
            break
        # Rounding up leaves the total at or just above the mark, where the score floors to it.
        step = -(-missing // sum([tables.scored[slot].weight for slot in free]))
        for slot in free:
            axis = tables.scored[slot]
            moved = min(max(targets[slot] + step, axis.minimum), axis.maximum)
            missing -= (moved - targets[slot]) * axis.weight
            targets[slot] = moved
    set_axes(state, tables.scored, targets)
