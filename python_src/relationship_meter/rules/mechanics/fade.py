"""Passing days: fade, and a stop wherever a mechanic has something due."""

from __future__ import annotations

from ..model.state import State
from . import absence, tiers


def pass_days(state: State, days: int, fading: bool) -> None:
    """Equal to passing the days one by one, in time that does not grow with their number."""
    while days:
        span = days
        for mechanic in state.mechanics:
            span = min(span, mechanic.days_to_due(state))
        _pass_span(state, span, fading)
        for mechanic in state.mechanics:
            mechanic.pass_days(state, span)
        days -= span


def _pass_span(state: State, days: int, fading: bool) -> None:
    last_day = state.day + days
    state.gained = None
    if state.contacted:
        state.contacted = False
        state.day += 1
    if fading:
        while state.day < last_day:
            left = last_day - state.day
            _fade(state, 1 if left == 1 else _steady_days(state, left))
    state.day = last_day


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
    # The day that an absence is charged stands alone.
    return max(min(span, absence.idle_days_left(state) - 1), 1)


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
        for mechanic in state.mechanics:
            mechanic.on_rise(axis.name, step)
        moved = True
    state.day += days
    state.idle_days += days
    if moved:
        tiers.refresh(state)
    if tables.absence_days:
        absence.notice(state)
