"""The weeks and years that gift limits and birthdays go by."""

from __future__ import annotations

from typing import Final

FIELDS: Final = {"days_per_week": 1, "days_per_year": 1, "first_day": 1, "week_starts_on": 0}
"""Each field of a calendar, with the least that it can be."""


class Calendar:
    def __init__(self) -> None:
        self.days_per_week: int = 7
        self.days_per_year: int = 112
        self.first_day: int = 1
        self.week_starts_on: int = 0

    def copy(self) -> Calendar:
        twin = Calendar()
        for field in FIELDS:
            setattr(twin, field, getattr(self, field))
        return twin

    def week_of(self, day: int) -> int:
        return (day - self.week_starts_on) // self.days_per_week

    def day_of_year(self, day: int) -> int:
        """From 1."""
        return (day + self.first_day - 1) % self.days_per_year + 1
