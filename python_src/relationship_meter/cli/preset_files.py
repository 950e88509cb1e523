"""Writes the addon's preset resources from the presets in Python.

Run `python -m relationship_meter.cli.preset_files FOLDER` after changing a preset.
"""

import sys
from collections.abc import Mapping
from pathlib import Path

from relationship_meter.rules.base.record import Record
from relationship_meter.rules.definitions import presets
from relationship_meter.rules.definitions.profile import Profile


def resource_text(profile: Profile) -> str:
    """The profile as a Godot text resource."""
    parts: list[str] = []
    properties = _properties(profile, parts)
    header = '[gd_resource type="RelationshipProfile" format=3]\n'
    return "\n".join([header, *parts, f"[resource]\n{properties}"])


def _properties(record: Record, parts: list[str]) -> str:
    """Like Godot, leaves out what has its default value. Adds sub-resources to `parts`."""
    lines = [f"resource_name = {_literal(record.to_dict()['name'], parts)}\n"]
    for field in record.FIELDS:
        value = getattr(record, field)
        if value != getattr(type(record), field):
            lines.append(f"{field} = {_literal(value, parts)}\n")
    return "".join(lines)


def _literal(value: object, parts: list[str]) -> str:
    if isinstance(value, str):
        return '"' + value.replace("\\", "\\\\").replace('"', '\\"') + '"'
    if isinstance(value, Record):
        kind = type(value).__name__
        part_id = f"{kind}_{value.to_dict()['name']}"
        header = f'[sub_resource type="Relationship{kind}" id="{part_id}"]'
        parts.append(f"{header}\n{_properties(value, parts)}")
        return f'SubResource("{part_id}")'
    if isinstance(value, Mapping):
        entries = ",\n".join(f"{_literal(key, parts)}: {value[key]!r}" for key in sorted(value))
        return f"Dictionary[String, float]({{\n{entries}\n}})"
    if isinstance(value, tuple):
        items = ", ".join(_literal(each, parts) for each in value)
        if isinstance(value[0], Record):
            return f"Array[Relationship{type(value[0]).__name__}]([{items}])"
        return f"PackedStringArray({items})"
    return repr(value).lower()


def write_presets(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name in presets.NAMES:
        text = resource_text(presets.named(name))
        (folder / f"{name}.tres").write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    write_presets(Path(sys.argv[1]))
