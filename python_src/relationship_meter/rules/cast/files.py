"""A sheet's file, and those beside it."""

from __future__ import annotations

import errno
import os

from ..base.errors import RelationshipError
from ..saves import disk
from ..saves.errors import Cause, SaveError
from .doubts import misspelt_ids
from .findings import UnreadableError
from .profiles import ReadFile
from .sheet import Sheet, read_sheet
from .table import check_size


def files_beside(sheet_path: str) -> ReadFile:
    """Reads from the disk. Outside Godot, res:// is the project that the sheet is in."""

    def read(path: str) -> bytes:
        if path.startswith("res://"):
            path = os.path.join(_project_of(sheet_path), path.removeprefix("res://"))
        return disk.read(path, check_size)

    return read


def open_sheet(path: str, read_file: ReadFile, days_per_year: int) -> Sheet:
    try:
        content = read_file(path)
    except OSError as error:
        cause: Cause = "missing" if error.errno == errno.ENOENT else "cannot_read"
        raise SaveError(f"Could not load the cast {path}: {error.strerror}.", cause) from None
    except UnreadableError as error:
        raise SaveError(f"Could not load the cast {path}: {error}", "too_large") from None
    sheet = read_sheet(content, path, read_file, days_per_year)
    sheet.warnings += misspelt_ids(sheet)
    return sheet


def _project_of(path: str) -> str:
    folder = os.path.dirname(os.path.abspath(path))
    while not os.path.isfile(os.path.join(folder, "project.godot")):
        if folder == os.path.dirname(folder):
            raise RelationshipError(
                "The sheet is in no Godot project, so res:// leads nowhere. "
                "Write the path from the sheet's folder."
            )
        folder = os.path.dirname(folder)
    return folder
