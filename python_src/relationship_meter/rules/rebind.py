"""Starting a relationship under its rules, and moving it to other rules."""

from __future__ import annotations

from . import tiers
from .settings import Settings
from .state import State
from .tables import Tables, tables_for
from .units import to_units


def start(settings: Settings, day: int) -> State:
    state = State(settings, tables_for(settings), day)
    if settings.profile is None:
        state.values[0] = to_units(settings.starting_value)
    tiers.settle(state)
    return state


def rebind(state: State, settings: Settings) -> None:
    """Apply other settings from now on. What the two profiles name alike carries over."""
    state.settings = settings
    state.follows_clock = settings.follow_clock
    state.has_faction = bool(settings.faction)
    tables = tables_for(settings)
    if tables is state.tables:
        return
    tier = tables.tier_by_name.get(state.tier_name())
    state.tier = tables.base_tier if tier is None else tier.index
    state.open_gates = tuple([name for name in state.open_gates if name in tables.gate_by_name])
    if not tables.has_mood:
        state.mood = None
    if not any(deed.rift_role for deed in tables.profile.deeds):
        state.rift = None
    _carry_axes(state, tables)
    state.tables = tables
    tiers.settle(state)


def _carry_axes(state: State, tables: Tables) -> None:
    old = state.tables
    known = state.spare_values or {}
    for axis in old.axes:
        known[axis.name] = state.values[axis.index]
    state.values = [
        min(max(known.pop(axis.name, axis.start), axis.minimum), axis.maximum)
        for axis in tables.axes
    ]
    state.spare_values = known or None
    state.trends = _reorder(state.trends, old, tables)
    if state.gained is not None:
        state.gained = _reorder(state.gained, old, tables)


def _reorder(numbers: list[int], old: Tables, new: Tables) -> list[int]:
    by_name = {axis.name: numbers[axis.index] for axis in old.axes}
    return [by_name.get(axis.name, 0) for axis in new.axes]
