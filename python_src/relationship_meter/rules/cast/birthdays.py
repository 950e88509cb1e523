"""Birthdays by season, such as Fall 13, whose day of the year depends on the year's length."""

from __future__ import annotations

import re
from typing import Final, NamedTuple

from ..base.errors import RelationshipError, show

_SEASONS: Final = ("spring", "summer", "fall", "winter")
_SEASON: Final = r"(?P<season>spring|summer|fall|autumn|winter)"
_DAY: Final = r"(?P<day>\d{1,9})(?:st|nd|rd|th|\.)?"
_SPELLINGS: Final = (
    re.compile(rf"{_SEASON}[\s,-]*{_DAY}"),
    re.compile(rf"{_DAY}(?:\s+of)?[\s,-]*{_SEASON}"),
)
_DAY_OF_YEAR: Final = re.compile(r"(\d{1,9})(?:[.,]0{1,2})?")


class SeasonalDay(NamedTuple):
    season: int
    day: int

    def __str__(self) -> str:
        return f"{_SEASONS[self.season].capitalize()} {self.day}"

    def of_year(self, days_per_year: int) -> int:
        length, left_over = divmod(days_per_year, len(_SEASONS))
        if left_over:
            raise RelationshipError(
                f"{self} needs four seasons of equal length, and days_per_year is {days_per_year}. "
                "Write the day of the year."
            )
        if not 1 <= self.day <= length:
            raise RelationshipError(
                f"There is no {self}: a season has {length} days. Write a day from 1 to {length}, "
                "or set days_per_year before the sheet is read."
            )
        return self.season * length + self.day


def read(text: str) -> int | SeasonalDay:
    if plain := _DAY_OF_YEAR.fullmatch(text):
        return int(plain[1])
    for spelling in _SPELLINGS:
        if found := spelling.fullmatch(text.casefold()):
            season = _SEASONS.index(found["season"].replace("autumn", "fall"))
            return SeasonalDay(season, int(found["day"]))
    raise RelationshipError(
        f"{show(text)} is not a birthday. Write a day of the year, or a season and a day: Fall 13."
    )
