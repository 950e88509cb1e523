"""Story beats: putting a value where the story wants it, past every rule but the range."""

from __future__ import annotations

from ..model.receipt import Receipt
from ..model.state import State
from ..model.tables import AxisRule
from . import exchange, pipeline


def set_axes(state: State, axes: list[AxisRule], targets: list[int]) -> None:
    """Put axes where a story wants them. Only their range can stand in the way."""
    receipt = Receipt("set", "set", state.day, state.tier_name())
    for axis, target in zip(axes, targets, strict=True):
        amount = target - state.values[axis.index]
        if amount:
            receipt.add(axis.name, "set", amount)
            gain = pipeline.land(state, receipt, axis, amount)
            for mechanic in state.mechanics:
                mechanic.on_rise(axis.name, gain)
    if receipt.entries:
        exchange.record(state, receipt)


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
