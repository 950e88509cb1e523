"""What is read from the axes: the score, the tier, gates and milestones."""

from __future__ import annotations

from ..model.state import State
from ..model.tables import SCORE, LineRule


def refresh(state: State) -> None:
    """Bring the score, tier, gates and milestones up to date with the values."""
    tables = state.tables
    score = state.score = tables.weigh(state.values) // tables.total_weight
    # The outermost latch that is set implies the inner ones, so its index is all the state.
    tiers = tables.tiers
    index = state.tier
    while score > tiers[index].high:
        index += 1
    while score < tiers[index].low:
        index -= 1
    state.tier = index
    if tables.has_lines:
        _refresh_lines(state)


def _refresh_lines(state: State) -> None:
    for gate in state.tables.gates:
        past = _distance_past(state, gate)
        if gate.name not in state.open_gates:
            if past >= 0:
                state.open_gates = tuple(sorted([*state.open_gates, gate.name]))
        elif past < -gate.gap:
            state.open_gates = tuple([name for name in state.open_gates if name != gate.name])
    for milestone in state.tables.milestones:
        if _distance_past(state, milestone) >= 0 and milestone.name not in state.reached:
            state.reached = tuple(sorted([*state.reached, milestone.name]))


def _distance_past(state: State, line: LineRule) -> int:
    value = state.score if line.axis == SCORE else state.values[line.axis]
    return value * line.sign - line.at
