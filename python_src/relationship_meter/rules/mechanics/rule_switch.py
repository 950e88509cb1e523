"""Starting a relationship under its rules, and moving it to other rules."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeVar

from ..definitions.settings import Settings
from ..model.layer import Layer
from ..model.state import Portable, State, in_order
from ..model.tables import Tables, starting_values, tables_for
from . import status, tiers

_T = TypeVar("_T")


def start(settings: Settings, day: int, leanings: tuple[Layer, ...] = ()) -> State:
    tables = tables_for(settings)
    state = State(settings, tables, day)
    state.values, state.leanings = starting_values(settings, tables), leanings
    # The tier that it starts in needs no promotion.
    top = len(tables.tiers) - 1
    state.tier = tiers.held_tier(tables, state.tier, tables.score(state.values), top)
    tiers.refresh(state)
    return state


def switch(state: State, settings: Settings) -> None:
    """Apply other settings from now on. What the two profiles name alike carries over."""
    tables = status.tables_in_force(tables_for(settings), state.mechanics)
    state.trim_history()  # A ledger that this makes must have the starts of the old rules.
    starts = state.starts()
    state.settings = settings
    state.follows_clock, state.has_faction = settings.follow_clock, bool(settings.shares)
    if tables is not state.tables:
        unpack(state, tables, pack(state))
    # Remember where the axes really started, if the present rules would not say so.
    if state.ledger is None and starts != state.starts():
        state.edit_ledger().starts.update(starts)


def set_mode(state: State, mode: str) -> None:
    """An empty mode goes back to the mode of the settings."""
    if mode:
        state.put(status.Status(mode))
    else:
        state.drop(status.Status)
    switch(state, state.settings)


def move_to_day(state: State, day: int) -> None:
    """Make today another date. The past stays as long ago, and what is due as far off."""
    days = day - state.day
    if not days:
        return
    state.day = day
    if state.has_met:
        state.contact_day += days
    state.mechanics = tuple([each.move_dates(days) for each in state.mechanics])
    receipts = [receipt.copy() for receipt in state.history()]
    for receipt in receipts:
        receipt.day += days
    state.set_history(receipts)


def pack(state: State) -> Portable:
    """All that depends on the profile, the spare parts too."""
    packed = Portable(state.day)
    for axis in state.tables.axes:
        packed.values[axis.name] = state.values[axis.index]
        if state.trend(axis.index):
            packed.trends[axis.name] = state.trend(axis.index)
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
        packed.mechanics = in_order([*state.mechanics, *[each.copy() for each in spare.mechanics]])
    return packed


def unpack(state: State, tables: Tables, packed: Portable) -> None:
    """Take out of `packed` what these tables have a place for, and keep the rest as spare."""
    state.tables = tables
    _unpack_axes(state, packed)
    held = [name for name in packed.tiers if name in tables.tier_by_name]
    state.tier = tables.tier_by_name[held[0]].index if held else tables.base_tier
    packed.tiers = _without(packed.tiers, held)
    state.open_gates = tuple([name for name in packed.open_gates if name in tables.gate_by_name])
    packed.open_gates = _without(packed.open_gates, state.open_gates)
    state.mechanics = tuple([each for each in packed.mechanics if each.fits(tables)])
    packed.mechanics = _without(packed.mechanics, state.mechanics)
    state.spare = None if packed.is_empty() else packed
    state.effective = []  # A change of rules must not set the trends.
    tiers.refresh(state)


def _without(whole: tuple[_T, ...], part: Sequence[_T]) -> tuple[_T, ...]:
    return () if len(part) == len(whole) else tuple([each for each in whole if each not in part])


def _unpack_axes(state: State, packed: Portable) -> None:
    axes = state.tables.axes
    state.values = starting_values(state.settings, state.tables)
    for axis in axes:
        if axis.name in packed.values:
            value = packed.values[axis.name]
            state.values[axis.index] = min(max(value, axis.minimum), axis.maximum)
            # A value outside the new range is kept as spare, until the axis moves.
            if value == state.values[axis.index]:
                del packed.values[axis.name]
        elif state.ledger is not None:
            state.edit_ledger().starts[axis.name] = state.values[axis.index]
    state.trends = 0
    for axis in axes:
        state.set_trend(axis.index, packed.trends.pop(axis.name, 0))
    gained = [packed.gained.pop(axis.name, 0) for axis in axes]
    state.gained = gained if any(gained) else None
