"""Starting a relationship under its rules, and moving it to other rules."""

from __future__ import annotations

from ..base.units import to_units
from ..definitions.settings import Settings
from ..model.state import Portable, State, in_order
from ..model.tables import Tables, tables_for
from . import tiers


def start(settings: Settings, day: int) -> State:
    state = State(settings, tables_for(settings), day)
    if settings.profile is None:
        state.values[0] = to_units(settings.starting_value)
    tiers.refresh(state)
    return state


def switch(state: State, settings: Settings) -> None:
    """Apply other settings from now on. What the two profiles name alike carries over."""
    state.settings = settings
    state.follows_clock = settings.follow_clock
    state.has_faction = bool(settings.faction)
    tables = tables_for(settings)
    if tables is not state.tables:
        unpack(state, tables, pack(state))


def pack(state: State) -> Portable:
    """All that depends on the profile, the spare parts too."""
    packed = Portable(state.day)
    for axis in state.tables.axes:
        packed.values[axis.name] = state.values[axis.index]
        if state.trends[axis.index]:
            packed.trends[axis.name] = state.trends[axis.index]
        if state.gained is not None and state.gained[axis.index]:
            packed.gained[axis.name] = state.gained[axis.index]
    packed.tiers, packed.open_gates = (state.tier_name(),), state.open_gates
    packed.mechanics = state.mechanics
    spare = state.spare
    if spare is not None:
        packed.values.update(spare.values)
        packed.trends.update(spare.trends)
        if spare.day == state.day:
            packed.gained.update(spare.gained)
        packed.tiers += spare.tiers
        packed.open_gates = tuple(sorted(packed.open_gates + spare.open_gates))
        packed.mechanics = in_order([*state.mechanics, *spare.mechanics])
    return packed


def unpack(state: State, tables: Tables, packed: Portable) -> None:
    """Take out of `packed` what these tables have a place for, and keep the rest as spare."""
    state.tables = tables
    _unpack_axes(state, packed)
    held = [name for name in packed.tiers if name in tables.tier_by_name]
    state.tier = tables.tier_by_name[held[0]].index if held else tables.base_tier
    packed.tiers = tuple([name for name in packed.tiers if name not in tables.tier_by_name])
    gates = packed.open_gates
    state.open_gates = tuple([name for name in gates if name in tables.gate_by_name])
    packed.open_gates = tuple([name for name in gates if name not in tables.gate_by_name])
    state.mechanics = tuple([each for each in packed.mechanics if each.fits(tables)])
    packed.mechanics = tuple([each for each in packed.mechanics if not each.fits(tables)])
    is_left = packed.values or packed.tiers or packed.open_gates or packed.mechanics
    state.spare = packed if is_left else None
    tiers.refresh(state)


def _unpack_axes(state: State, packed: Portable) -> None:
    axes = state.tables.axes
    state.values = [
        min(max(packed.values.pop(axis.name, axis.start), axis.minimum), axis.maximum)
        for axis in axes
    ]
    state.trends = [packed.trends.pop(axis.name, 0) for axis in axes]
    gained = [packed.gained.pop(axis.name, 0) for axis in axes]
    state.gained = gained if any(gained) else None
