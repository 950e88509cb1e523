"""How often a gift or deed has been given. Counts age by date, so a day costs them nothing."""

from __future__ import annotations

from typing import Final

from ..model.state import State, Tally

MAX_ITEMS: Final = 128
"""How many different gifts are remembered as repeats."""
ITEM_PREFIX: Final = "gift:"


def today(state: State, key: str) -> int:
    tally = _find(state, key)
    return tally.this_day if tally is not None and tally.day == state.day else 0


def this_week(state: State, key: str, days_per_week: int) -> int:
    tally = _find(state, key)
    if tally is None or tally.day // days_per_week != state.day // days_per_week:
        return 0
    return tally.this_week


def count(state: State, key: str, week_count: int = 0) -> float:
    """Count one more, and return what its gains are multiplied by for being a repeat."""
    repeats = _repeats(state, key)
    tally = Tally(state.day, today(state, key) + 1, week_count, repeats + 1)
    if state.tallies is None:
        state.tallies = {}
    if state.tallies.pop(key, None) is None:
        _make_room(state.tallies)
    state.tallies[key] = tally
    factor: float = state.tables.profile.repeat_factor**repeats
    return factor


def _repeats(state: State, key: str) -> int:
    tally = _find(state, key)
    if tally is None:
        return 0
    elapsed = state.day - tally.day
    if elapsed <= 0:
        return tally.repeats
    recovery = state.tables.profile.repeat_recovery_days
    return max(tally.repeats - elapsed // recovery, 0) if recovery else 0


def _find(state: State, key: str) -> Tally | None:
    return None if state.tallies is None else state.tallies.get(key)


def _make_room(tallies: dict[str, Tally]) -> None:
    """Item ids are the only keys that a profile does not bound."""
    if len(tallies) >= MAX_ITEMS:
        items = [key for key in tallies if key.startswith(ITEM_PREFIX)]
        if len(items) >= MAX_ITEMS:
            del tallies[items[0]]
