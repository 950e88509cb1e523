"""Passing days: fade, absence, and the drift of mood."""

from __future__ import annotations

from ..model.state import State
from . import exchange, mood, rifts, tiers


def pass_days(state: State, days: int, fading: bool) -> None:
    """Equal to passing the days one by one, in time that does not grow with their number."""
    last_day = state.day + days
    state.gained = None
    state.returned_after = 0
    if state.contacted:
        state.contacted = False
        state.day += 1
    if fading:
        while state.day < last_day:
            left = last_day - state.day
            _fade(state, 1 if left == 1 else _steady_days(state, left))
    state.day = last_day
    if state.mood is not None:
        mood.drift(state, days * mood.EXCHANGES_PER_DAY)
        if state.rift is not None:
            rifts.cool(state, state.rift)


def _steady_days(state: State, most: int) -> int:
    """How many days go by before any axis changes its slope.

    Over such a stretch the score moves one way, so no tier, gate or milestone can be missed.
    """
    span = most
    for axis in state.tables.fading:
        distance = abs(state.values[axis.index] - axis.decay_target)
        if state.idle_days < axis.grace_days:
            span = min(span, axis.grace_days - state.idle_days)
        elif distance:
            span = min(span, distance // axis.decay)
    if state.tables.absence_days and not state.away:
        # The day that the absence is charged stands alone.
        span = min(span, state.tables.absence_days - 1 - state.idle_days)
    return max(span, 1)


def _fade(state: State, days: int) -> None:
    tables = state.tables
    moved = False
    for axis in tables.fading:
        distance = axis.decay_target - state.values[axis.index]
        if distance == 0 or state.idle_days < axis.grace_days:
            continue
        reach = axis.decay * days
        step = min(distance, reach) if distance > 0 else max(distance, -reach)
        state.move(axis.index, step)
        if state.rift is not None:
            rifts.recover(state.rift, axis.name, step)
        moved = True
    state.day += days
    state.idle_days += days
    if moved:
        tiers.settle(state)
    if not state.away and 0 < tables.absence_days <= state.idle_days:
        state.away = True
        exchange.charge(state, tables.profile.absence_changes, "absence")
