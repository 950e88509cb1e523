"""The autoload's `load_cast`, and what the editor asks about a cast sheet."""

import errno
from typing import Any

from gdbind import Error, method, singleton
from relationship_meter.nodes.backend.base import BackendBase
from relationship_meter.nodes.game import game
from relationship_meter.nodes.save_outcome import OK, outcome
from relationship_meter.rules.base.errors import RelationshipError

_PROFILE_TEXTS = "res://.godot/relationship_meter/"
"""An export makes every .tres binary. editor/cast/export.gd puts the profiles' text in here."""


class CastSheet(BackendBase):
    @method(fallback=outcome.failed)
    def load_cast(self, path: str) -> Error:
        from relationship_meter.rules.api import casting
        from relationship_meter.rules.saves.files import check_path

        check_path(path, ("user://", "res://"))
        outcome.begin()
        casting.load_cast(game.registry, path, _read)
        if _is_taken_for_a_translation(path):
            game.registry.warn_once(
                f"Godot takes {path} for a translation, and would leave it out of an export. "
                'Select it, and in the Import dock set Import As to "Relationship Cast".'
            )
        return OK

    @method
    def describe_cast(self, path: str, days_per_year: int) -> dict[str, Any]:
        """The sheet's cells, characters, findings and files, for the editor. It declares nobody."""
        from relationship_meter.rules.cast import files, outline

        used: dict[str, None] = {}

        def read(file: str) -> bytes:
            used[file] = None
            return _read(file)

        try:
            found = outline.outline(files.open_sheet(path, read, days_per_year))
        except RelationshipError as error:
            found = outline.unopened(str(error))
        return {**found, "files": list(used)}


def _read(path: str) -> bytes:
    """Through the engine, which also sees into a game's pack."""
    from relationship_meter.rules.cast.table import check_size

    for place in (path, path.replace("res://", _PROFILE_TEXTS)):
        place = singleton("ProjectSettings").call("localize_path", place)
        if _file_access("file_exists", place):
            check_size(_file_access("get_size", place))
            content = _file_access("get_file_as_bytes", place)
            if _file_access("get_open_error") != OK:
                raise OSError(errno.EACCES, "It cannot be opened. Close any program that holds it")
            return bytes.fromhex(content.call("hex_encode"))
    missing = "There is no such file"
    if singleton("OS").call("has_feature", "template") and path.startswith("res://"):
        missing += " in the export"
        if not path.endswith(".tres"):
            missing += ". To have a sheet exported, end its name in .cast.csv or .cast.tsv"
    raise OSError(errno.ENOENT, missing)


def _is_taken_for_a_translation(path: str) -> bool:
    settings = f"{path}.import"
    is_imported = path.startswith("res://") and _file_access("file_exists", settings)
    return is_imported and '"csv_translation"' in _file_access("get_file_as_string", settings)


def _file_access(function: str, *arguments: object) -> Any:
    return singleton("ClassDB").call("class_call_static", "FileAccess", function, *arguments)
