"""The values that a game keeps as its own data: whatever JSON can hold."""

from __future__ import annotations

from typing import Any, Final

from . import inputs, shapes
from .errors import RelationshipError, show

MAX_KEYS: Final = 4096
MAX_DEPTH: Final = 16
MAX_SIZE: Final = 65_536
"""Of one value: each character of a string counts as one, and so does anything else."""


def with_entry(data: dict[str, Any], key: object, value: object) -> dict[str, Any]:
    """A new dictionary that has a checked copy of `value` under `key`. None removes the key."""
    name, changed = inputs.name(key, "key"), data.copy()
    if value is None:
        changed.pop(name, None)
        return changed
    changed[name] = copy(value)
    if len(changed) > MAX_KEYS:
        raise RelationshipError(
            f"There is no room for {show(name)}: data has at most {MAX_KEYS:,} keys. Remove some, "
            "by setting them to null."
        )
    return changed


def entry(data: dict[str, Any], key: object, default: object) -> object:
    """A copy, so that editing it changes nothing in the world."""
    name = inputs.name(key, "key")
    return copy(data[name]) if name in data else default


def copy(value: object, what: str = "value") -> object:
    """Raises for what JSON cannot hold."""
    room = MAX_SIZE

    def copy_part(part: object, where: str, depth: int) -> object:
        nonlocal room
        room -= len(part) if isinstance(part, str) else 1
        if room < 0 or depth > MAX_DEPTH:
            raise RelationshipError(
                f"{what} is too large. Use at most {MAX_SIZE:,} characters and entries, nested at "
                f"most {MAX_DEPTH} deep."
            )
        if part is None or isinstance(part, bool):
            return part
        if isinstance(part, int) and part.bit_length() < 64:
            return int(part)
        if isinstance(part, float):
            return inputs.number(part, where)
        if isinstance(part, str):
            return inputs.text(part, where, MAX_SIZE)
        if isinstance(part, (list, tuple)):
            return [copy_part(each, f"{where}[{i}]", depth + 1) for i, each in enumerate(part)]
        if isinstance(part, dict):
            entries = inputs.mapping(part, where).items()
            return {key: copy_part(each, f"{where}[{key!r}]", depth + 1) for key, each in entries}
        raise RelationshipError(
            f"{where} is {show(part)}. Use what JSON can hold: a bool, a number, a string, a list, "
            "or a dictionary with strings for keys."
        )

    return copy_part(value, what, 0)


def write(data: dict[str, Any]) -> dict[str, str]:
    """Each value is saved as JSON text, which Godot's own formats cannot round or retype."""
    if not data:
        return {}
    import json

    return {key: json.dumps(value, ensure_ascii=False) for key, value in data.items()}


def read(value: object) -> dict[str, Any]:
    data = shapes.by_name(_read_value)(value)
    if len(data) > MAX_KEYS:
        raise RelationshipError(f" has {len(data):,} keys. Use at most {MAX_KEYS:,}.")
    return data


def _read_value(value: object) -> object:
    import json

    text = inputs.text(value, "", inputs.MAX_WHOLE)
    try:
        parsed = json.loads(text)
    except (ValueError, RecursionError):
        parsed = None
    if parsed is None:
        raise shapes.refuse(value, "Use the JSON text of a value other than null.")
    return copy(parsed, "")
