"""The promises that ended lately. They are kept apart, since small deeds soon fill a history."""

from __future__ import annotations

from typing import Any, Final, TypeAlias

from ..base import numerals, shapes
from ..base.errors import RelationshipError
from ..model.mechanic import Mechanic
from ..model.state import State

RECENT_DAYS: Final = 7
MAX_HELD: Final = 20

Ended: TypeAlias = tuple[str, bool, int]
"""A promise's key, whether it was kept, and the day."""


class EndedPromises(Mechanic):
    __slots__ = ("held",)
    KEYS = ("ended_promises",)

    def __init__(self, held: tuple[Ended, ...] = ()) -> None:
        # Oldest first.
        self.held: tuple[Ended, ...] = held

    def write(self) -> dict[str, Any]:
        rows = [[key, is_kept, numerals.write_whole(day)] for key, is_kept, day in self.held]
        return {"ended_promises": rows}

    def read(self, data: dict[str, Any]) -> None:
        self.held = tuple(shapes.required(data, "ended_promises", shapes.list_of(_read, MAX_HELD)))

    def move_dates(self, days: int) -> Mechanic:
        return EndedPromises(tuple([(key, kept, day + days) for key, kept, day in self.held]))

    def is_lasting(self, state: State) -> bool:
        return False


def recent(state: State) -> list[Ended]:
    ended = state.find(EndedPromises)
    return [each for each in (ended.held if ended else ()) if state.day - each[2] <= RECENT_DAYS]


def note(state: State, key: str, is_kept: bool, day: int) -> None:
    held = [*[each for each in recent(state) if each[0] != key], (key, is_kept, day)]
    if len(held) > MAX_HELD:
        # A broken promise is remembered longer than a kept one.
        kept = [each for each in held[:-1] if each[1]]
        held.remove(kept[0] if kept else held[0])
    state.put(EndedPromises(tuple(held)))


def _read(value: object) -> Ended:
    row = shapes.sequence(value)
    if len(row) != 3:
        raise RelationshipError(f" has {len(row)} entries. Use [key, whether it was kept, day].")
    key, is_kept = shapes.at(row, 0, shapes.name), shapes.at(row, 1, shapes.flag)
    return key, is_kept, shapes.at(row, 2, numerals.whole)
