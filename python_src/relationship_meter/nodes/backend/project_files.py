"""Reads a game's sheets and scripts through the engine, which also sees into a game's pack."""

import errno
from typing import Any

from gdbind import singleton
from relationship_meter.nodes.game import game
from relationship_meter.nodes.save_outcome import OK

_PROFILE_TEXTS = "res://.godot/relationship_meter/"
"""An export makes every .tres binary. editor/cast/export.gd puts the profiles' text in here."""
_SCRIPT_ENDING = "rules.py"
"""editor/script_export.gd exports these."""


def read(path: str) -> bytes:
    from relationship_meter.rules.cast.table import check_size

    for place in map(_localized, (path, path.replace("res://", _PROFILE_TEXTS))):
        if _file_access("file_exists", place):
            check_size(_file_access("get_size", place))
            content = _file_access("get_file_as_bytes", place)
            if _file_access("get_open_error") != OK:
                raise OSError(errno.EACCES, "It cannot be opened. Close any program that holds it")
            return bytes.fromhex(content.call("hex_encode"))
    missing = "There is no such file"
    if _is_exported() and path.startswith("res://"):
        missing += " in the export"
        if path.endswith(".py"):
            missing += f". To have a script exported, end its name in {_SCRIPT_ENDING}"
        elif not path.endswith(".tres"):
            missing += ". To have a sheet exported, end its name in .cast.csv or .cast.tsv"
    raise OSError(errno.ENOENT, missing)


def read_and_warn(path: str) -> bytes:
    """As `read`, with a warning if an export would leave the file out."""
    content, place = read(path), _localized(path)
    if place.startswith("res://") and not _is_exported() and (problem := _export_problem(place)):
        game.registry.warn_once(problem)
    return content


def _export_problem(path: str) -> str:
    if _is_taken_for_a_translation(path):
        return (
            f"Godot takes {path} for a translation, and would leave it out of an export. "
            'Select it, and in the Import dock set Import As to "Relationship Cast".'
        )
    if not path.endswith(".py"):
        return ""
    missing = f"{path} will be missing from an export."
    if not path.endswith(_SCRIPT_ENDING):
        return f"{missing} End its name in {_SCRIPT_ENDING}."
    folder = "res://"
    for name in path.removeprefix(folder).split("/")[:-1]:
        folder += f"{name}/"
        if name.startswith(".") or _file_access("file_exists", f"{folder}.gdignore"):
            return f"{missing} Move it out of {folder}, which Godot ignores."
    return ""


def _is_taken_for_a_translation(path: str) -> bool:
    settings = f"{path}.import"
    is_imported = _file_access("file_exists", settings)
    return is_imported and '"csv_translation"' in _file_access("get_file_as_string", settings)


def _is_exported() -> bool:
    return bool(singleton("OS").call("has_feature", "template"))


def _localized(path: str) -> str:
    return str(singleton("ProjectSettings").call("localize_path", path))


def _file_access(function: str, *arguments: object) -> Any:
    return singleton("ClassDB").call("class_call_static", "FileAccess", function, *arguments)
