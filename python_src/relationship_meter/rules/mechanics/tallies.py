"""How often a gift or deed has been given. Counts age by date, so a day costs them nothing."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from ..base import numerals, shapes
from ..base.errors import RelationshipError
from ..base.hints import mypyc_attr
from ..model.calendar import Calendar
from ..model.mechanic import Mechanic
from ..model.state import State

if TYPE_CHECKING:
    from ..definitions.renames import Renames

MAX_ITEMS: Final = 128
"""How many different gifts are remembered as repeats."""
ALL_GIFTS: Final = "gifts"
ITEM_PREFIX: Final = "gift:"
_DEED_PREFIX: Final = "deed:"


@mypyc_attr(acyclic=True, free_list_len=1)
class Tally:
    """How often one gift or named deed has been given, as it stood on `day`. Never changed."""

    __slots__ = ("day", "repeats", "this_day", "this_week")

    def __init__(self, day: int, this_day: int, this_week: int, repeats: int) -> None:
        self.day: int = day
        self.this_day: int = this_day
        self.this_week: int = this_week
        self.repeats: int = repeats

    def row(self, key: str) -> list[object]:
        counts = self.day, self.this_day, self.this_week, self.repeats
        return [key, *[numerals.write_whole(each) for each in counts]]


@mypyc_attr(acyclic=True)
class Tallies(Mechanic):
    __slots__ = ("by_key",)
    KEYS = ("tallies",)

    def __init__(self) -> None:
        # Keyed "gifts", "gift:<item>" and "deed:<name>"; least recently used first.
        self.by_key: dict[str, Tally] = {}

    def write(self) -> dict[str, Any]:
        """A list, since the order says which to forget first, and Godot's JSON sorts keys."""
        return {"tallies": [tally.row(key) for key, tally in self.by_key.items()]}

    def read(self, data: dict[str, Any]) -> None:
        self.by_key = shapes.required(data, "tallies", _read_rows)

    def rename(self, renames: Renames) -> None:
        deeds = [key for key in self.by_key if key.startswith(_DEED_PREFIX)]
        names = renames.names("deeds", [key.removeprefix(_DEED_PREFIX) for key in deeds])
        new_keys = {key: _DEED_PREFIX + name for key, name in zip(deeds, names, strict=True)}
        self.by_key = {new_keys.get(key, key): tally for key, tally in self.by_key.items()}

    def move_dates(self, days: int) -> Mechanic:
        twin = Tallies()
        for key, old in self.by_key.items():
            twin.by_key[key] = Tally(old.day + days, old.this_day, old.this_week, old.repeats)
        return twin

    def is_lasting(self, state: State) -> bool:
        return any(_repeats(state, tally) for tally in self.by_key.values())


def today(state: State, key: str) -> int:
    tally = _find(state, key)
    return tally.this_day if tally is not None and tally.day == state.day else 0


def deeds_today(state: State) -> dict[str, int]:
    counts = {
        name: today(state, rule.repeat_key) for name, rule in state.tables.deed_by_name.items()
    }
    return {name: count for name, count in counts.items() if count}


def this_week(state: State, key: str, calendar: Calendar) -> int:
    tally = _find(state, key)
    if tally is None or calendar.week_of(tally.day) != calendar.week_of(state.day):
        return 0
    return tally.this_week


def count(state: State, key: str, week_count: int = 0) -> float:
    """Count one more, and return what its gains are multiplied by for being a repeat."""
    old, new = state.find(Tallies), Tallies()
    if old is not None:
        new.by_key = old.by_key.copy()
    state.put(new)
    by_key = new.by_key
    last = by_key.pop(key, None)
    this_day = repeats = 0
    if last is None:
        _make_room(state, by_key)
    else:
        this_day, repeats = last.this_day if last.day == state.day else 0, _repeats(state, last)
    by_key[key] = Tally(state.day, this_day + 1, week_count, repeats + 1)
    factor: float = state.tables.repeat_factor**repeats
    return factor


def _repeats(state: State, tally: Tally) -> int:
    elapsed = state.day - tally.day
    if elapsed <= 0:
        return tally.repeats
    recovery = state.tables.repeat_recovery_days
    return max(tally.repeats - elapsed // recovery, 0) if recovery else 0


def _find(state: State, key: str) -> Tally | None:
    tallies = state.find(Tallies)
    return None if tallies is None else tallies.by_key.get(key)


def _make_room(state: State, tallies: dict[str, Tally]) -> None:
    """Item ids are the only keys that a profile does not bound. The least repeated one goes."""
    if len(tallies) >= MAX_ITEMS:
        items = [key for key in tallies if key.startswith(ITEM_PREFIX)]
        if len(items) >= MAX_ITEMS:
            repeats = [_repeats(state, tallies[key]) for key in items]
            del tallies[items[repeats.index(min(repeats))]]


def _read_rows(value: object) -> dict[str, Tally]:
    rows = shapes.list_of(_read_row)(value)
    shapes.check_unique([key for key, _ in rows])
    return dict(rows)


def _read_row(value: object) -> tuple[str, Tally]:
    row = shapes.sequence(value)
    if len(row) != 5:
        raise RelationshipError(
            f" has {len(row)} entries. Use [what, day, that day, that week, repeats]."
        )
    day = shapes.at(row, 1, numerals.whole)
    counts = [shapes.at(row, index, numerals.count) for index in range(2, 5)]
    return shapes.at(row, 0, shapes.words), Tally(day, *counts)
