"""The rules in a save: each distinct profile, personality and set of settings, once."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, Final, TypeVar

from ..base import inputs, numerals, shapes
from ..base.errors import RelationshipError
from ..base.record import Field, Record
from ..definitions.overrides import Overrides
from ..definitions.personality import Personality
from ..definitions.profile import Profile
from ..definitions.settings import Settings
from ..model.tables import shared_tables

KEYS: Final = ("profiles", "personalities", "rules")

_R = TypeVar("_R", bound=Record)
_T = TypeVar("_T")
_Reader = Callable[[Any], object]
_PLAIN_READERS: Final[dict[str, _Reader]] = {
    "float": numerals.real,
    "int": numerals.whole,
    "bool": shapes.flag,
    "str": shapes.words,
    "amounts": shapes.by_name(numerals.real),
}


class Rulebook:
    """Numbers the rules as they are met."""

    def __init__(self) -> None:
        self._numbers: dict[type[Record], dict[Record, int]] = {}
        self._written: dict[type[Record], list[object]] = {
            Profile: [],
            Personality: [],
            Settings: [],
        }

    def number(self, record: Record) -> int:
        """A personality comes after the one that it inherits."""
        numbers = self._numbers.setdefault(type(record), {})
        if record not in numbers:
            entry = self._with_numbers(_changed_fields(record))
            numbers[record] = len(numbers)
            self._written[type(record)].append(entry)
        return numbers[record]

    def write_overrides(self, overrides: Overrides) -> dict[str, Any]:
        """Unlike a record's, a field is written even at its default."""
        fields = self._with_numbers(overrides.fields)
        if overrides.personality:
            fields["personality"] = self._with_numbers(overrides.personality)
        return fields

    def write(self) -> dict[str, Any]:
        return dict(zip(KEYS, self._written.values(), strict=True))

    def _with_numbers(self, fields: dict[str, Any]) -> dict[str, Any]:
        return {
            field: self.number(part) if isinstance(part, Record) else _write(part)
            for field, part in fields.items()
        }


class SavedRules:
    """The rules of a save, read and checked."""

    def __init__(self, data: dict[str, Any], limit: int, version: int) -> None:
        def fill(
            key: str, cls: type[_R], records: list[_R], references: dict[str, _Reader]
        ) -> None:
            readers = _readers(cls) | references

            def read_one(value: object) -> None:
                records.append(_read_record(cls, readers, _as_now(cls, value, version)))

            shapes.required(data, key, shapes.list_of(read_one, limit))

        profiles: list[Profile] = []
        personalities: list[Personality] = []
        self.settings: list[Settings] = []
        self._personality = entry_of(personalities, "personalities")
        fill("profiles", Profile, profiles, {})
        # The equal one already in play, so that comparing each character's rules with it is quick.
        self._profile = entry_of([shared_tables(each, "").profile for each in profiles], "profiles")
        fill("personalities", Personality, personalities, {"inherits": self._personality})
        references: dict[str, _Reader] = {
            "profile": self._profile,
            "personality": self._personality,
        }
        fill("rules", Settings, self.settings, references)

    def read_overrides(self, value: object) -> Overrides:
        def read_personality(part: object) -> object:
            return _read_fields(
                _readers(Personality) | {"inherits": _or_null(self._personality)}, part
            )

        references: dict[str, _Reader] = {"profile": _or_null(self._profile)}
        fields = _read_fields(
            _readers(Settings) | references | {"personality": read_personality}, value
        )
        try:
            return Overrides.of_fields(fields)
        except RelationshipError as error:
            raise shapes.inside(": ", error) from None


def _as_now(cls: type[Record], value: object, version: int) -> object:
    """Before format 3, a `starting_value` beside a profile did nothing, and could be anything."""
    if version < 3 and cls is Settings and type(value) is dict and "profile" in value:
        return {field: each for field, each in value.items() if field != "starting_value"}
    return value


def _or_null(read: _Reader) -> _Reader:
    return lambda value: None if value is None else read(value)


def entry_of(entries: Sequence[_T], key: str) -> Callable[[Any], _T]:
    def read_entry(value: object) -> _T:
        index = numerals.count(value)
        if index >= len(entries):
            fix = f"Use a position in {key}, counting from 0; it has {len(entries)} entries."
            raise shapes.refuse(value, fix)
        return entries[index]

    return read_entry


def _changed_fields(record: Record) -> dict[str, Any]:
    cls = type(record)
    fields = ((field, getattr(record, field)) for field in cls.FIELDS)
    return {field: value for field, value in fields if value != getattr(cls, field)}


def _write(value: object) -> object:
    if value is None or isinstance(value, (str, bool)):
        return value
    if isinstance(value, float):
        return numerals.write_real(value)
    if isinstance(value, int):
        return numerals.write_whole(value)
    if isinstance(value, tuple):
        return [_write(each) for each in value]
    fields = _changed_fields(value) if isinstance(value, Record) else value
    assert isinstance(fields, Mapping)
    return {key: _write(each) for key, each in fields.items()}


def _read_fields(readers: dict[str, _Reader], value: object) -> dict[str, object]:
    data = shapes.section(value, readers)
    return {field: shapes.required(data, field, readers[field]) for field in data}


def _read_record(cls: type[_R], readers: dict[str, _Reader], value: object) -> _R:
    fields = _read_fields(readers, value)
    try:
        return cls.from_dict(fields)
    except RelationshipError as error:
        raise shapes.inside(": ", error) from None


def _readers(cls: type[Record]) -> dict[str, _Reader]:
    """A reader for each field but the optional records, which a save refers to by number."""
    return {name: _reader(field) for name, field in cls.FIELDS.items() if not field.is_optional}


def _reader(field: Field) -> _Reader:
    if field.kind == "list":
        return shapes.list_of(_reader(field.member), inputs.MAX_ITEMS)
    if field.kind == "record":
        return partial(_read_record, field.record, _readers(field.record))
    return _PLAIN_READERS[field.kind]
