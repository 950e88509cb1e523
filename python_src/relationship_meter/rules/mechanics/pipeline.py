"""The one path that every change takes.

Base amount, taste, scale, traits, mode, modifiers, repeats, hooks, rift, daily limit, ceiling,
promotion, range. Each step that alters the amount writes a line on the receipt, so the lines add up
to the change.
"""

from __future__ import annotations

from typing import Final

from ..base.hints import mypyc_attr
from ..base.units import scale
from ..model.receipt import Receipt, add_note, offered, totals
from ..model.state import State
from ..model.tables import NO_LIMIT, AxisRule
from . import ceiling, modifiers, promotions
from .options import USUAL, Options
from .rifts import Rift


@mypyc_attr(acyclic=True, free_list_len=1)
class Treatment:
    """What sets one offer apart from a plain deed."""

    def __init__(self, options: Options) -> None:
        self.scale: float = options.scale
        self.is_unlimited: bool = options.is_unlimited
        self.step: int = options.step
        # A tier that this gain cannot leave upwards, beside the relationship's own ceiling.
        self.ceiling: str = ""
        self.trait_scale: float = 1.0
        self.mode_scale: float = 1.0
        self.repeat_scale: float = 1.0
        # It gives back what a rift took: no scale, rift or daily limit touches it.
        self.is_refund: bool = False
        # It is a cost of time or forgetting: a locked axis pays it too, and no hook runs.
        self.is_cost: bool = False


PLAIN: Final = Treatment(USUAL)
COST: Final = Treatment(USUAL)
COST.is_cost = True
REFUND: Final = Treatment(USUAL)
REFUND.is_refund = True


def offer(state: State, receipt: Receipt, axis: AxisRule, amount: int, treatment: Treatment) -> int:
    """Offer `amount` to one axis, and return its real change."""
    if treatment.step:  # Cut here as well as in `carry`, since factions take a share of the offer.
        amount = _within_step(
            receipt, axis, amount, offered(receipt).get(axis.name, 0), treatment.step
        )
    receipt.add(axis.name, "repair" if treatment.is_refund else "base", amount)
    return carry(state, receipt, axis, amount, treatment)


def carry(state: State, receipt: Receipt, axis: AxisRule, amount: int, treatment: Treatment) -> int:
    """Take an amount that is already on the receipt through the steps after taste."""
    if not treatment.is_refund:
        amount = _scaled(state, receipt, axis, amount, treatment)
    if treatment.step:
        kept = _within_step(
            receipt, axis, amount, totals(receipt)[axis.name] - amount, treatment.step
        )
        amount = adjust(receipt, axis, "step", amount, kept)
    is_locked = state.tier < axis.moves_from_tier and not treatment.is_refund
    if state.outbox.has_hooks() and not (treatment.is_cost or is_locked):
        amount = state.outbox.run_hooks(receipt, axis.name, amount)
    is_gain = amount > 0 and not treatment.is_refund
    if is_gain and axis.blocked_by_rift and state.find(Rift) is not None:
        amount = adjust(receipt, axis, "rift", amount, 0)
    limited = is_gain and not treatment.is_unlimited
    if limited:
        left = gain_left(state, axis)
        if left != NO_LIMIT and amount > left:
            amount = adjust(receipt, axis, "daily_limit", amount, left)
    if amount > 0:
        amount = _under_limits(state, receipt, axis, amount, treatment.ceiling)
    amount = land(state, receipt, axis, amount)
    if limited and amount:
        if state.gained is None:
            state.gained = [0] * len(state.values)
        state.gained[axis.index] = state.gained[axis.index] + amount
    return amount


def _under_limits(state: State, receipt: Receipt, axis: AxisRule, gain: int, also: str) -> int:
    top, barrier = ceiling.in_force(state, also), promotions.barrier(state)
    if top is not None:
        allowed = ceiling.allowed(state.tables, top.ceiling_score, state.values, axis, gain)
        gain = adjust(receipt, axis, "ceiling", gain, allowed)
    if barrier is not None:
        allowed = ceiling.allowed(state.tables, barrier.line, state.values, axis, gain)
        gain = adjust(receipt, axis, "promotion", gain, allowed)
    return gain


def land(state: State, receipt: Receipt, axis: AxisRule, amount: int) -> int:
    """The last step: keep within the axis's range, and move it."""
    value = state.values[axis.index]
    if value + amount > axis.maximum:
        amount = adjust(receipt, axis, "range", amount, axis.maximum - value)
    elif value + amount < axis.minimum:
        amount = adjust(receipt, axis, "range", amount, axis.minimum - value)
    if amount:
        state.move(axis.index, amount)
        receipt.has_moved = True
    return amount


def adjust(receipt: Receipt, axis: AxisRule, cause: str, old: int, new: int) -> int:
    """Write the line that takes an amount from `old` to `new`, and return `new`."""
    if new != old:
        receipt.add(axis.name, cause, new - old)
    return new


def gain_left(state: State, axis: AxisRule) -> int:
    """What is left of today's allowance, or NO_LIMIT."""
    if state.gained is None or axis.gain_limit == NO_LIMIT:
        return axis.gain_limit
    left = axis.gain_limit - state.gained[axis.index]
    return left if left > 0 else 0


def _within_step(receipt: Receipt, axis: AxisRule, amount: int, so_far: int, step: int) -> int:
    """The part of `amount` that can be added to `so_far` without going more than `step` from 0."""
    kept = min(amount, max(step - so_far, 0)) if amount > 0 else max(amount, min(-step - so_far, 0))
    if kept != amount:
        add_note(receipt, f"step:{axis.name}")
    return kept


def _scaled(
    state: State, receipt: Receipt, axis: AxisRule, amount: int, treatment: Treatment
) -> int:
    if treatment.scale != 1.0:
        amount = adjust(receipt, axis, "scale", amount, scale(amount, treatment.scale))
    if treatment.trait_scale != 1.0:
        amount = adjust(receipt, axis, "traits", amount, scale(amount, treatment.trait_scale))
    if state.tier < axis.moves_from_tier and not treatment.is_cost:
        return adjust(receipt, axis, "mode", amount, 0)
    factor = treatment.mode_scale * (axis.gain_scale if amount > 0 else axis.loss_scale)
    if factor != 1.0:
        if amount > 0 and axis.gain_scale != 1.0 and state.tables.mode.gain_note:
            add_note(receipt, state.tables.mode.gain_note)
        amount = adjust(receipt, axis, "mode", amount, scale(amount, factor))
    if amount > 0 and state.mechanics:
        boost = modifiers.gain_scale(state)
        if boost != 1.0:
            amount = adjust(receipt, axis, "modifier", amount, scale(amount, boost))
    if treatment.repeat_scale != 1.0 and amount > 0:
        amount = adjust(receipt, axis, "repeat", amount, scale(amount, treatment.repeat_scale))
    return amount
