"""Why a value is what it is: lines that add up to it."""

from __future__ import annotations

from typing import Any, Final

from ..base.units import to_float
from ..model.ledger import Reason, merge_smallest, reason_of
from ..model.state import State
from ..model.tables import AxisRule
from . import ceiling, promotions, tiers

_WORDED_BY_THE_GAME: Final = ("gift", "reaction", "evaluation")


class _Line:
    """`amount` is weighted, and not yet divided by the total weight."""

    def __init__(self, kind: str, reason: str, amount: int, days_left: int = -1) -> None:
        self.kind: str = kind
        self.reason: str = reason
        self.amount: int = amount
        self.days_left: int = days_left

    def to_dict(self) -> dict[str, Any]:
        return {
            "reason": self.reason,
            "amount": to_float(self.amount),
            "days_left": self.days_left,
            "kind": self.kind,
        }


def explain(state: State, axis: AxisRule | None) -> list[dict[str, Any]]:
    """Of one axis, or of the score."""
    scored = state.tables.scored
    weights = {each.name: each.weight for each in scored} if axis is None else {axis.name: 1}
    lines = [*_earned(state, weights), *_on_top(state, weights)]
    lines = sorted([line for line in lines if line.amount], key=_largest_first)
    divisor = sum(weights.values())
    amounts = [line.amount // divisor for line in lines]
    if lines:  # What dividing rounds away goes to the largest.
        amounts[0] += _weigh(state, state.effective, weights) // divisor - sum(amounts)
    for line, amount in zip(lines, amounts, strict=True):
        line.amount = amount
    return [line.to_dict() for line in sorted(lines, key=_largest_first) if line.amount]


def _earned(state: State, weights: dict[str, int]) -> list[_Line]:
    reasons: dict[Reason, int] = {}
    for receipt in state.history():
        for name, _, amount in receipt.entries:
            _add(reasons, reason_of(receipt), amount * weights.get(name, 0))
    if state.ledger is not None:
        for name, amounts in state.ledger.reasons.items():
            for reason, amount in amounts.items():
                _add(reasons, reason, amount * weights.get(name, 0))
    # One text of the game's is one line. Older saves do not say which of their deeds were gifts.
    for kind, text in sorted(reasons):
        if kind in _WORDED_BY_THE_GAME:
            reasons[kind, text] += reasons.pop(("deed", text), 0)
    reasons = {reason: amount for reason, amount in reasons.items() if amount}
    merge_smallest(reasons, ("", ""))
    starts = state.starts() if state.ledger is None else state.ledger.starts
    for name, weight in weights.items():
        _add(reasons, ("start", "start"), starts.get(name, 0) * weight)
        if state.spare is not None and name in state.spare.values:
            value = state.values[state.tables.axis_by_name[name].index]
            _add(reasons, ("range", "range"), (value - state.spare.values[name]) * weight)
    _add(reasons, ("fade", "fade"), _weigh(state, state.values, weights) - sum(reasons.values()))
    return [_Line(reason[0], reason[1], amount) for reason, amount in reasons.items()]


def _on_top(state: State, weights: dict[str, int]) -> list[_Line]:
    tables, totals = state.tables, state.values.copy()
    lines: list[_Line] = []
    for layer in tiers.layers_of(state):
        if layer.axis in weights:
            amount = layer.amount_on(state.day)
            totals[tables.axis_by_name[layer.axis].index] += amount
            weighted = amount * weights[layer.axis]
            last = lines[-1] if lines else None
            if last and layer.kind == "sway" == last.kind and layer.reason == last.reason:
                last.amount += weighted  # One faction's sway lies on every scored axis.
            else:
                lines.append(_Line(layer.kind, layer.reason, weighted, layer.days_left(state.day)))
    in_range = _weigh(state, tiers.within_range(tables, totals), weights)
    lines.append(_Line("range", "range", in_range - _weigh(state, totals, weights)))
    limit, barrier = ceiling.in_force(state), promotions.barrier(state)
    awaits_promotion = barrier is not None and (limit is None or limit.index >= barrier.index)
    cause = "promotion" if awaits_promotion else "ceiling"
    lines.append(_Line(cause, cause, _weigh(state, state.effective, weights) - in_range))
    return lines


def _add(reasons: dict[Reason, int], reason: Reason, amount: int) -> None:
    reasons[reason] = reasons.get(reason, 0) + amount


def _weigh(state: State, values: list[int], weights: dict[str, int]) -> int:
    return sum([values[axis.index] * weights.get(axis.name, 0) for axis in state.tables.axes])


def _largest_first(line: _Line) -> tuple[int, str, str]:
    return -abs(line.amount), line.reason, line.kind
