"""The profiles that a sheet names: presets, and resource files that hold nothing but a profile."""

from __future__ import annotations

import os
from collections.abc import Callable
from typing import Final

from ..base.errors import RelationshipError, show, unknown_name
from ..base.record import Record
from ..definitions import presets
from ..definitions.profile import Profile
from .resource_text import Call, Section, read_sections
from .table import decode

ReadFile = Callable[[str], bytes]
"""Takes a path, which may start with res://. Raises OSError or RelationshipError."""

_MAX_NESTING: Final = 8
ENGINE_PROPERTIES: Final = ("resource_", "metadata/")


def _with_parts(record: type[Record]) -> dict[str, type[Record]]:
    classes = {f"Relationship{record.__name__}": record}
    for field in record.FIELDS.values():
        if field.kind == "list" and field.member.kind == "record":
            classes |= _with_parts(field.member.record)
    return classes


RECORD_BY_CLASS: Final = _with_parts(Profile)


class Profiles:
    """Reads each file once, however many rows name it."""

    def __init__(self, sheet_path: str, read_file: ReadFile) -> None:
        self._sheet_path = sheet_path
        self._read_file = read_file
        self._records: dict[str, Record] = {}

    def named(self, name: str) -> Profile | None:
        """None is classic, whose numbers the sheet can set."""
        preset = "_".join(name.casefold().split())
        if preset in presets.NAMES:
            return None if preset == "classic" else presets.named(preset)
        if not any(mark in name for mark in "./\\"):
            problem = unknown_name("preset", name, presets.NAMES)
            raise RelationshipError(f"{problem} A profile of your own is the path of its .tres.")
        record = self._file(_beside(self._sheet_path, name), 0)
        if not isinstance(record, Profile):
            raise RelationshipError(f"{name} is only a part of a profile. Name the whole one.")
        return record

    def _file(self, path: str, nesting: int) -> Record:
        if not path.casefold().endswith(".tres"):
            raise RelationshipError(
                f"{show(path)} is not a .tres file. A sheet can use only presets, and profiles "
                "saved as .tres files with no script."
            )
        if nesting > _MAX_NESTING:
            raise RelationshipError(f"{path} leads back to itself. Remove that reference.")
        if path not in self._records:
            try:
                sections = read_sections(decode(self._read_file(path)))
                self._records[path] = self._build(sections, path, nesting)
            except OSError as error:
                raise RelationshipError(
                    f"Could not read {path}: {error.strerror}. Check the path."
                ) from None
            except RelationshipError as error:
                raise RelationshipError(f"In {path}: {error}") from None
        return self._records[path]

    def _build(self, sections: list[Section], path: str, nesting: int) -> Record:
        if not sections or (sections[0].tag, sections[-1].tag) != ("gd_resource", "resource"):
            raise RelationshipError("It is not a resource. Save it again from Godot's editor.")
        head, *parts, body = sections
        whole = _class_of(head)
        known: dict[tuple[str, str], Record] = {}
        for part in parts:
            key = str(part.attributes.get("id"))
            if part.tag == "ext_resource":
                other = _beside(path, str(part.attributes.get("path")))
                known["ExtResource", key] = self._file(other, nesting + 1)
            else:
                known["SubResource", key] = _record(_class_of(part), part, known)
        return _record(whole, body, known)


def _beside(file: str, path: str) -> str:
    """A relative path starts at the folder of the file that names it."""
    path = path.replace("\\", "/")
    if "://" in path or os.path.isabs(path):
        return path
    return file.removesuffix(os.path.basename(file)) + path


def _class_of(section: Section) -> type[Record]:
    name = str(section.attributes.get("type"))
    if name not in RECORD_BY_CLASS:
        raise RelationshipError(
            f"It holds a {name}. A sheet can use only a RelationshipProfile with no script."
        )
    return RECORD_BY_CLASS[name]


def _record(record: type[Record], section: Section, known: dict[tuple[str, str], Record]) -> Record:
    def plain(value: object) -> object:
        if isinstance(value, list):
            return [plain(each) for each in value]
        if not isinstance(value, Call):
            return value
        if value.name == "PackedStringArray":
            return value.arguments
        if value.name in ("Array", "Dictionary") and len(value.arguments) == 1:
            return plain(value.arguments[0])
        key = (value.name, "".join(map(str, value.arguments)))
        if key not in known:
            raise RelationshipError(f"{value.name}(...) is no part of a profile. Remove it.")
        return known[key]

    fields = {
        name: plain(value)
        for name, value in section.properties.items()
        if not name.startswith(ENGINE_PROPERTIES) and (name, value) != ("script", None)
    }
    return record.from_dict(fields)
