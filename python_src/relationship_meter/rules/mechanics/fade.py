"""Passing days: fade, and a stop wherever a mechanic has something due."""

from __future__ import annotations

from ..model.mechanic import NEVER
from ..model.state import State
from ..model.tables import AxisRule
from . import absence, tiers


def pass_days(state: State, days: int, fading: bool) -> None:
    """Equal to passing the days one by one, in time that does not grow with their number."""
    while days:
        span = 1 if days == 1 else min(days, days_to_due(state))
        _pass_span(state, span, fading)
        for mechanic in state.mechanics:
            mechanic.pass_days(state, span)
        days -= span


def days_to_due(state: State) -> int:
    span = NEVER
    for mechanic in state.mechanics:
        span = min(span, mechanic.days_to_due(state))
    return span


def can_fade(state: State) -> bool:
    """Whether days without contact would move it, now or after a while."""
    for axis in state.tables.fading:
        if state.values[axis.index] != axis.decay_target and not _is_held(state, state.values):
            return True
    return absence.idle_days_left(state) != NEVER


def needs_days(state: State, fades: bool) -> bool:
    """Whether days can change anything in it but its counts of days. A day has just passed."""
    if (fades and can_fade(state)) or state.gained is not None:
        return True
    for mechanic in state.mechanics:  # noqa: SIM110 (compiled, a generator is far slower)
        if mechanic.needs_days():
            return True
    return False


def _pass_span(state: State, days: int, fading: bool) -> None:
    last_day = state.day + days
    state.gained = None
    if state.contact_day == state.day:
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
    # The day on which an absence is charged must be a step of its own.
    span = min(most, absence.idle_days_left(state) - 1)
    if _is_held(state, state.values):
        return max(span, 1)
    moving = 0
    for axis in state.tables.fading:
        distance = abs(state.values[axis.index] - axis.decay_target)
        if state.idle_days < axis.grace_days:
            span = min(span, axis.grace_days - state.idle_days)
        elif distance:
            span = min(span, distance // axis.decay)
            moving += 1
    # Under modifiers, the range or the ceiling can bend one axis's slope and not another's.
    if span <= 1 or (moving > 1 and state.effective is not state.values):
        return 1
    return _days_to_a_line(state, span)


def _days_to_a_line(state: State, most: int) -> int:
    """Stop where fade stops, and at each milestone, as they are taken in the order reached."""
    if not _crosses_a_line(state, most):
        return most
    least = 1
    while least < most:
        middle = (least + most) // 2
        if _crosses_a_line(state, middle):
            most = middle
        else:
            least = middle + 1
    return most


def _crosses_a_line(state: State, days: int) -> bool:
    values = state.values.copy()
    for axis in state.tables.fading:
        values[axis.index] += _step(state, axis, days)
    return _is_held(state, values) or len(tiers.fresh_milestones(state, values)) > 0


def _is_held(state: State, values: list[int]) -> bool:
    tables = state.tables
    return tables.ceiling is not None and tables.score(values) >= tables.holds_from


def _step(state: State, axis: AxisRule, days: int) -> int:
    if state.idle_days < axis.grace_days:
        return 0
    distance = axis.decay_target - state.values[axis.index]
    reach = axis.decay if days == 1 else axis.decay * days
    return min(distance, reach) if distance > 0 else max(distance, -reach)


def _fade(state: State, days: int) -> None:
    tables = state.tables
    moved = False
    if not _is_held(state, state.values):
        for axis in tables.fading:
            step = _step(state, axis, days)
            if step:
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
