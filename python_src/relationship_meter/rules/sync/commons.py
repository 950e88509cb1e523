"""What is the same for every player: the day, the set-up, stances, retirements and data."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final, TypeVar

from ..base import inputs, json_values, shapes
from ..base.shapes import required
from ..model import calendar
from ..runtime.context import WorldSetup
from ..runtime.registry import Registry
from ..saves import cast_entries

_KEYS: Final = ("day", "fading", "item_tags", "stances", "retired", "data", *calendar.FIELDS)

_T = TypeVar("_T")


class CommonsWriter:
    """Writes again only the characters and the data that have changed."""

    def __init__(self, world: Registry) -> None:
        self._world = world
        self._stances: dict[str, Any] = {}
        self._retired: dict[str, bool] = {}
        self._data: tuple[object, dict[str, str]] = (None, {})

    def note_character(self, name: str) -> None:
        character = self._world.existing(name)
        stances = cast_entries.write_stances(character.stances) if character else {}
        self._stances = _with(self._stances, name, stances)
        self._retired = _with(self._retired, name, bool(character and character.is_retired))

    def write(self) -> dict[str, Any]:
        setup, play = self._world.setup, self._world.play
        if self._data[0] is not play.data:
            self._data = play.data, json_values.write(play.data)
        return {
            "day": play.day,
            "fading": setup.fade_enabled,
            "stances": self._stances,
            "retired": self._retired,
            "data": self._data[1],
            **{field: getattr(setup.calendar, field) for field in calendar.FIELDS},
            "item_tags": setup.item_tags.copy(),
        }


class Commons:
    """As read from a message, and checked."""

    def __init__(self, value: object) -> None:
        self.written = data = shapes.section(value, _KEYS)
        self.day = required(data, "day", lambda day: inputs.whole(day, "", 0))
        self.stances = required(data, "stances", _each(cast_entries.read_stances))
        self.retired = required(data, "retired", _each(shapes.flag))
        self.data = required(data, "data", json_values.read)
        self.setup = WorldSetup()
        self.setup.fade_enabled = required(data, "fading", shapes.flag)
        self.setup.item_tags = required(data, "item_tags", _each(shapes.names))
        for field, least in calendar.FIELDS.items():
            number = required(data, field, lambda n: inputs.whole(n, "", least))  # noqa: B023
            setattr(self.setup.calendar, field, number)


def _with(entries: dict[str, Any], name: str, entry: object) -> dict[str, Any]:
    """A new dictionary if it differs, since the last one written is compared with the next."""
    if entries.get(name) == (entry or None):
        return entries
    return shapes.without_defaults({**entries, name: entry})


def _each(read: Callable[[Any], _T]) -> Callable[[object], dict[str, _T]]:
    """Unlike `shapes.by_name` it takes any number of entries, as the server does."""

    def read_entries(value: object) -> dict[str, _T]:
        entries = shapes.dictionary(value)
        return {key: required(entries, key, read) for key in entries}

    return read_entries
