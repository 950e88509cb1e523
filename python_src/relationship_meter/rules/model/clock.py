"""Turns a game's own idea of time into whole days that pass."""

from __future__ import annotations

_ROUNDING = 1e-9


class ClockState:
    """What a world remembers of its clock, across scenes and in a save."""

    __slots__ = ("is_from_save", "progress", "reading")

    def __init__(self) -> None:
        self.progress = 0.0
        """How much of today a clock that keeps time has run, from 0 to below 1."""
        self.reading: int | None = None
        """The game's running day count, when it was last known."""
        self.is_from_save = False
        """Whether `reading` was loaded, and the game has given none since."""

    def copy(self) -> ClockState:
        twin = ClockState()
        twin.progress, twin.reading = self.progress, self.reading
        twin.is_from_save = self.is_from_save
        return twin

    def note(self, reading: int) -> None:
        self.reading, self.is_from_save = reading, False

    def run(self, fraction_of_day: float) -> int:
        """Let time run, and return how many days it completed."""
        total = self.progress + fraction_of_day
        days = int(total + _ROUNDING)
        self.progress = max(total - days, 0.0)
        return days


class Baseline:
    """Where a game's running day count stood, so that only its rises pass days."""

    __slots__ = ("_saved", "reading")

    def __init__(self, reading: int | None = None, saved: int | None = None) -> None:
        """`saved` is the count in a save just loaded, which the game may be about to restore."""
        self.reading = reading
        self._saved = None if reading is None else saved

    def days_to(self, reading: int) -> int:
        """Move to a new reading. The first one, a repeat and a lower one pass no day."""
        passed = [
            reading - start
            for start in (self.reading, self._saved)
            if start is not None and start <= reading
        ]
        self.reading, self._saved = reading, None
        return min(passed, default=0)
