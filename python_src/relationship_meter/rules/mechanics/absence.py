"""Absence: a stretch without contact that the character notices, and the return from it."""

from __future__ import annotations

from typing import Any

from ..base import numerals, shapes
from ..model.mechanic import NEVER, Mechanic
from ..model.signal import Signal
from ..model.state import State
from . import exchange


class Absence(Mechanic):
    __slots__ = ("is_away", "returned_after")
    KEYS = ("away", "returned_after")
    SIGNALS = (
        Signal(
            "target_returned",
            "The first contact after an absence, in a profile that notices absences.",
            days_away=int,
        ),
    )

    def __init__(self, is_away: bool = False, returned_after: int = 0) -> None:
        self.is_away: bool = is_away
        # The length of the absence that ended today.
        self.returned_after: int = returned_after

    def copy(self) -> Absence:
        return Absence(self.is_away, self.returned_after)

    def write(self) -> dict[str, Any]:
        return {"away": self.is_away, "returned_after": numerals.write_whole(self.returned_after)}

    def read(self, data: dict[str, Any]) -> None:
        self.is_away = shapes.optional(data, "away", shapes.flag, False) and "has_met" in data
        self.returned_after = shapes.optional(data, "returned_after", numerals.count, 0)

    def on_contact(self, state: State) -> None:
        if self.is_away:
            self.is_away, self.returned_after = False, state.idle_days

    def is_lasting(self, state: State) -> bool:
        return False

    def needs_days(self) -> bool:
        return not self.is_away or self.returned_after > 0

    def is_compared(self) -> bool:
        return self.is_away

    def announce_first(self, before: Any, state: State) -> None:
        if not self.is_away:
            state.tell("target_returned", self.returned_after)

    def pass_days(self, state: State, days: int) -> None:
        self.returned_after = 0
        if not self.is_away:
            state.drop(Absence)


def is_away(state: State) -> bool:
    absence = state.find(Absence)
    return absence is not None and absence.is_away


def returned_after(state: State) -> int:
    absence = state.find(Absence)
    return 0 if absence is None else absence.returned_after


def idle_days_left(state: State) -> int:
    """How many more days without contact make an absence. Nobody misses a stranger."""
    days = state.tables.absence_days if state.has_met else 0
    return days - state.idle_days if days and not is_away(state) else NEVER


def notice(state: State) -> None:
    if idle_days_left(state) <= 0:
        state.need(Absence).is_away = True
        exchange.charge(state, state.tables.profile.absence_changes, "absence")
