"""The rules in a save: each distinct profile, personality and set of settings, once."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, Final, TypeVar

from ..base import inputs, numerals, shapes
from ..base.errors import RelationshipError
from ..base.record import Field, Record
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
        self._settings: dict[Settings, int] = {}

    def number(self, settings: Settings) -> int:
        return self._settings.setdefault(settings, len(self._settings))

    def write(self) -> dict[str, Any]:
        shared: dict[type[Record], dict[Record, int]] = {Profile: {}, Personality: {}}
        written: dict[type[Record], list[object]] = {Profile: [], Personality: []}

        def with_numbers(record: Record) -> object:
            """A personality comes after the one that it inherits."""
            fields = _changed_fields(record)
            for field, part in fields.items():
                if isinstance(part, Record):
                    kind = record.FIELDS[field].record
                    if part not in shared[kind]:
                        entry = with_numbers(part)
                        shared[kind][part] = len(written[kind])
                        written[kind].append(entry)
                    fields[field] = shared[kind][part]
            return _write(fields)

        rules = [with_numbers(settings) for settings in self._settings]
        return {"profiles": written[Profile], "personalities": written[Personality], "rules": rules}


def read(data: dict[str, Any], limit: int) -> list[Settings]:
    def fill(key: str, cls: type[_R], records: list[_R], references: dict[str, _Reader]) -> None:
        readers = _readers(cls) | references

        def read_one(value: object) -> None:
            records.append(_read_record(cls, readers, value))

        shapes.required(data, key, shapes.list_of(read_one, limit))

    profiles: list[Profile] = []
    personalities: list[Personality] = []
    rules: list[Settings] = []
    personality = entry_of(personalities, "personalities")
    fill("profiles", Profile, profiles, {})
    # The equal one already in play, so that comparing each character's rules with it is quick.
    profiles = [shared_tables(profile, "").profile for profile in profiles]
    fill("personalities", Personality, personalities, {"inherits": personality})
    references = {"profile": entry_of(profiles, "profiles"), "personality": personality}
    fill("rules", Settings, rules, {**references})
    return rules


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
    if isinstance(value, (str, bool)):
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


def _read_record(cls: type[_R], readers: dict[str, _Reader], value: object) -> _R:
    data = shapes.section(value, readers)
    fields = {field: shapes.required(data, field, readers[field]) for field in data}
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
