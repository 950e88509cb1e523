"""The weeks and years that gift limits and birthdays go by."""

from __future__ import annotations


class Calendar:
    def __init__(self) -> None:
        self.days_per_week: int = 7
        self.days_per_year: int = 112
        self.first_day: int = 1

    def day_of_year(self, day: int) -> int:
        """From 1."""
        return (day + self.first_day - 1) % self.days_per_year + 1
