"""What is the same for every player: the day, the calendar, fading, item tags and stances."""

from __future__ import annotations

from typing import Any, Final

from ..base import inputs, shapes
from ..base.shapes import required
from ..model.calendar import Calendar
from ..runtime.registry import Registry, Stance

_CALENDAR: Final = ("days_per_week", "days_per_year", "first_day")
_KEYS: Final = ("day", "fading", "item_tags", "stances", *_CALENDAR)


def write(world: Registry) -> dict[str, Any]:
    stances = {
        name: {other: [each.share, each.ceiling] for other, each in towards.items()}
        for name, towards in world.stances.items()
    }
    data = {"day": world.today, "fading": world.fading, "stances": stances}
    calendar = {key: getattr(world.calendar, key) for key in _CALENDAR}
    return {**data, **calendar, "item_tags": world.item_tags.copy()}


class Commons:
    """As read from a message, and checked."""

    def __init__(self, value: object) -> None:
        self.data = data = shapes.section(value, _KEYS)
        self.day = required(data, "day", lambda day: inputs.whole(day, "", 0))
        self._fading = required(data, "fading", shapes.flag)
        self._item_tags = required(data, "item_tags", shapes.by_name(shapes.names))
        self._stances = required(data, "stances", shapes.by_name(shapes.by_name(_read_stance)))
        self._calendar = Calendar()
        for key in _CALENDAR:
            setattr(self._calendar, key, required(data, key, lambda n: inputs.whole(n, "", 1)))

    def install(self, world: Registry) -> None:
        world.today, world.fading, world.calendar = self.day, self._fading, self._calendar
        world.item_tags, world.stances = self._item_tags, self._stances


def _read_stance(value: object) -> Stance:
    row = shapes.sequence(value)
    if len(row) != 2 or not -1 <= inputs.number(row[0], "[0]") <= 1:
        raise shapes.refuse(value, "Use [a share from -1 to 1, a tier].")
    return Stance(float(row[0]), shapes.at(row, 1, shapes.words))
