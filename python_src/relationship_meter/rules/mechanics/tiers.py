"""What is read from the axes: the score, the tier, gates and milestones."""

from __future__ import annotations

from ..model.state import State
from ..model.tables import SCORE, LineRule, Tables


def refresh(state: State) -> None:
    """Bring the score, tier, gates and milestones up to date with the values."""
    tables = state.tables
    felt = state.values
    for mechanic in state.mechanics:
        felt = mechanic.colour(state, felt)
    state.felt = felt
    state.score = tables.score(felt)
    state.tier = held_tier(tables, state.tier, state.score)
    if tables.has_lines:
        state.open_gates = held_gates(tables, state.open_gates, felt)
        fresh = fresh_milestones(state, state.values)
        if fresh:
            state.reached = tuple(sorted([*state.reached, *fresh]))
            state.untaken = (*state.untaken, *fresh)


def held_tier(tables: Tables, index: int, score: int) -> int:
    """The outermost latch that is set implies the inner ones, so its index is all the state."""
    tiers = tables.tiers
    while score > tiers[index].high:
        index += 1
    while score < tiers[index].low:
        index -= 1
    return index


def held_gates(tables: Tables, were_open: tuple[str, ...], values: list[int]) -> tuple[str, ...]:
    """`were_open` itself, unless a gate has moved."""
    if not tables.gates:
        return were_open
    held, score = set(were_open), tables.score(values)
    moved = [
        gate.name
        for gate in tables.gates
        if (gate.name in held)
        != (_distance_past(gate, values, score) >= (-gate.gap if gate.name in held else 0))
    ]
    return tuple(sorted(held.symmetric_difference(moved))) if moved else were_open


def fresh_milestones(state: State, values: list[int]) -> list[str]:
    """Those that these values reach for the first time, nearest first."""
    score = state.tables.score(values)
    past = [m.name for m in state.tables.milestones if _distance_past(m, values, score) >= 0]
    if not past:
        return past
    reached = set(state.reached)
    return [name for name in past if name not in reached]


def next_milestone(state: State) -> str:
    """The oldest that has not been taken, among those that the profile has."""
    for name in state.untaken:
        if name in state.tables.milestone_by_name:
            return name
    return ""


def take_milestone(state: State, name: str) -> None:
    state.untaken = tuple([each for each in state.untaken if each != name])


def _distance_past(line: LineRule, values: list[int], score: int) -> int:
    return (score if line.axis == SCORE else values[line.axis]) * line.sign - line.at
