"""Why a value is what it is: lines that add up to it."""

from __future__ import annotations

from typing import Any

from ..base.units import to_float
from ..model.ledger import OTHER, merge_smallest
from ..model.state import State
from ..model.tables import AxisRule
from . import modifiers


class _Line:
    """`amount` is weighted, and not yet divided by the total weight."""

    def __init__(self, reason: str, amount: int, days_left: int = -1) -> None:
        self.reason: str = reason
        self.amount: int = amount
        self.days_left: int = days_left


def explain(state: State, axis: AxisRule | None) -> list[dict[str, Any]]:
    """Of one axis, or of the score."""
    scored = state.tables.scored
    weights = {each.name: each.weight for each in scored} if axis is None else {axis.name: 1}
    lines = [*_earned(state, weights), *_on_top(state, weights)]
    lines = sorted([line for line in lines if line.amount], key=_largest_first)
    divisor = sum(weights.values())
    amounts = [line.amount // divisor for line in lines]
    if lines:  # What dividing rounds away goes to the largest.
        amounts[0] += _weigh(state, state.felt, weights) // divisor - sum(amounts)
    for line, amount in zip(lines, amounts, strict=True):
        line.amount = amount
    return [
        {"reason": line.reason, "amount": to_float(line.amount), "days_left": line.days_left}
        for line in sorted(lines, key=_largest_first)
        if line.amount
    ]


def _earned(state: State, weights: dict[str, int]) -> list[_Line]:
    reasons: dict[str, int] = {}
    if state.ledger is not None:
        for name, amounts in state.ledger.reasons().items():
            for reason, amount in amounts.items():
                _add(reasons, reason, amount * weights.get(name, 0))
    for receipt in state.history or ():
        for name, _, amount in receipt.entries:
            _add(reasons, receipt.reason or OTHER, amount * weights.get(name, 0))
    reasons = {reason: amount for reason, amount in reasons.items() if amount}
    merge_smallest(reasons, "")
    starts = state.starts() if state.ledger is None else state.ledger.starts
    for name, weight in weights.items():
        _add(reasons, "start", starts.get(name, 0) * weight)
        if state.spare is not None and name in state.spare.values:
            value = state.values[state.tables.axis_by_name[name].index]
            _add(reasons, "range", (value - state.spare.values[name]) * weight)
    _add(reasons, "fade", _weigh(state, state.values, weights) - sum(reasons.values()))
    return [_Line(reason, amount) for reason, amount in reasons.items()]


def _on_top(state: State, weights: dict[str, int]) -> list[_Line]:
    day = state.day
    lines = [
        _Line(each.reason, each.amount_on(day) * weights.get(each.axis, 0), each.days_left(day))
        for each in modifiers.active(state)
    ]
    unbounded = _weigh(state, state.values, weights) + sum([line.amount for line in lines])
    in_range = _weigh(state, modifiers.within_range(state), weights)
    lines.append(_Line("range", in_range - unbounded))
    lines.append(_Line("ceiling", _weigh(state, state.felt, weights) - in_range))
    return lines


def _add(reasons: dict[str, int], reason: str, amount: int) -> None:
    reasons[reason] = reasons.get(reason, 0) + amount


def _weigh(state: State, values: list[int], weights: dict[str, int]) -> int:
    return sum([values[axis.index] * weights.get(axis.name, 0) for axis in state.tables.axes])


def _largest_first(line: _Line) -> tuple[int, str]:
    return -abs(line.amount), line.reason
