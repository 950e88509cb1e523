"""Strict reading of plain data, with errors that name the place.

A reader's message starts where the place ends (" is null. Use a string."), and each container puts
its own step in front as the error passes. So good data pays nothing for it.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from typing import Any, Final, TypeVar

from . import inputs
from .errors import RelationshipError, show, unknown_name

MAX_ENTRIES: Final = 65_536
"""In any one list or dictionary of a relationship. Play stays far below it."""
_MAX_WORDS: Final = 65_536

_T = TypeVar("_T")


class Ambiguous(dict[str, object]):
    """A JSON object that has `key` twice."""

    key: str = ""


def inside(step: str, error: RelationshipError) -> RelationshipError:
    return RelationshipError(f"{step}{error}")


def refuse(value: object, fix: str) -> RelationshipError:
    return RelationshipError(f" is {show(value)}. {fix}")


def dictionary(value: object) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise refuse(value, "Use a dictionary.")
    if isinstance(value, Ambiguous):
        raise RelationshipError(f" has a duplicate key, {show(value.key)}. Keep one of the two.")
    return value


def section(value: object, keys: Collection[str]) -> dict[str, Any]:
    """A dictionary with no keys but these. Skipping a misspelt one would lose what it holds."""
    data = dictionary(value)
    for key in data:
        if key not in keys:
            if not isinstance(key, str):
                raise RelationshipError(f" has {show(key)} for a key. Use a string.")
            raise RelationshipError(f": {unknown_name('key', key[: inputs.MAX_NAME], keys)}")
    return data


def required(data: dict[str, Any], key: str, read: Callable[[Any], _T]) -> _T:
    if key not in data:
        raise RelationshipError(f".{key} is missing. Put it back.")
    try:
        return read(data[key])
    except RelationshipError as error:
        raise inside(f".{key}", error) from None


def optional(data: dict[str, Any], key: str, read: Callable[[Any], _T], default: _T) -> _T:
    return required(data, key, read) if key in data else default


def sequence(value: object, limit: int = MAX_ENTRIES) -> Sequence[Any]:
    if not isinstance(value, (list, tuple)):
        raise refuse(value, "Use a list.")
    if len(value) > limit:
        raise _too_large(len(value), limit)
    return value


def list_of(read: Callable[[Any], _T], limit: int = MAX_ENTRIES) -> Callable[[Any], list[_T]]:
    def read_list(value: object) -> list[_T]:
        members = sequence(value, limit)
        result: list[_T] = []
        try:
            for member in members:
                result.append(read(member))
        except RelationshipError as error:
            raise inside(f"[{len(result)}]", error) from None
        return result

    return read_list


def by_name(read: Callable[[Any], _T]) -> Callable[[Any], dict[str, _T]]:
    def read_entries(value: object) -> dict[str, _T]:
        data = dictionary(value)
        if len(data) > MAX_ENTRIES:
            raise _too_large(len(data), MAX_ENTRIES)
        result: dict[str, _T] = {}
        for key, member in data.items():
            name = inputs.text(key, " has a key that")
            try:
                result[name] = read(member)
            except RelationshipError as error:
                raise inside(f"[{show(name)}]", error) from None
        return result

    return read_entries


def at(row: Sequence[Any], index: int, read: Callable[[Any], _T]) -> _T:
    try:
        return read(row[index])
    except RelationshipError as error:
        raise inside(f"[{index}]", error) from None


def words(value: object) -> str:
    return inputs.text(value, "", _MAX_WORDS)


def name(value: object) -> str:
    return inputs.name(value, "")


def flag(value: object) -> bool:
    return inputs.flag(value, "")


def check_unique(keys: Sequence[object]) -> None:
    if len(keys) < 2:
        return
    seen: set[object] = set()
    for index, key in enumerate(keys):
        if key in seen:
            raise RelationshipError(f"[{index}] repeats {show(key)}. Keep one of the two.")
        seen.add(key)


def without_defaults(entries: dict[str, Any]) -> dict[str, Any]:
    """Leave out what is zero, false or empty, as a reader takes it to be."""
    return {key: value for key, value in entries.items() if value}


def _too_large(size: int, limit: int) -> RelationshipError:
    return RelationshipError(f" has {size:,} entries. Use at most {limit:,}.")


names: Final = list_of(name)
