"""What play has left in a relationship's state."""

from __future__ import annotations

from ..model.state import State
from ..model.tables import starting_values
from .ceiling import Ceiling
from .status import Status


def is_untouched(state: State) -> bool:
    """Whether nothing has happened in it, and it is still at its start."""
    return has_had_only_days(state) and is_at_start(state)


def has_had_only_days(state: State) -> bool:
    if state.has_met or state.last_receipt() is not None:
        return False
    return not any(mechanic.is_lasting(state) for mechanic in state.mechanics)


def is_at_start(state: State) -> bool:
    return state.values == starting_values(state.settings, state.tables)


def holds_only_history(state: State, start: State) -> bool:
    """Whether it would play as `start` does, which is how it began."""
    if state.values != start.values or state.spare is not None or state.tier != start.tier:
        return False
    if state.open_gates != start.open_gates:
        return False
    if state.reached != start.reached or state.untaken != start.untaken:
        return False
    return not any(mechanic.is_lasting(state) for mechanic in state.mechanics)


def placed_names(state: State) -> list[tuple[str, str]]:
    """The names that it holds state for and its rules have, each with its kind."""
    unplaced = unplaced_names(state)
    return [name for name in _names(state) if name not in unplaced]


def unplaced_names(state: State) -> list[tuple[str, str]]:
    """The names that it holds state for and its rules lack, each with its kind."""
    tables = state.tables
    known = {
        "axes": list(tables.axis_by_name),
        "modes": list(tables.mode_by_name),
        "milestones": list(tables.milestone_by_name),
        "tiers": list(tables.tier_by_name),
    }
    return [(kind, name) for kind, name in _names(state) if name not in known[kind]]


def _names(state: State) -> list[tuple[str, str]]:
    axes = [*state.tables.axis_by_name, *(state.spare.values if state.spare else ())]
    names = [("axes", name) for name in dict.fromkeys(axes)]
    names += [("milestones", name) for name in state.reached]
    status, ceiling = state.find(Status), state.find(Ceiling)
    if status is not None:
        names.append(("modes", status.mode))
    if ceiling is not None:
        names.append(("tiers", ceiling.tier))
    return names
