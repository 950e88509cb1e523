"""Replaces a whole folder so that an interruption leaves the old one or the new one."""

import ctypes
import os
import shutil
import sys
from pathlib import Path

from relationship_meter.cli.files import Contents, mirror

_CURRENT_FOLDER = -100
_EXCHANGE = 2


def replace_folder(folder: Path, contents: Contents) -> None:
    # Godot ignores folders whose names start with a dot.
    new = folder.with_name(f".{folder.name}.new")
    old = folder.with_name(f".{folder.name}.old")
    _settle(folder, new, old)
    try:
        mirror(contents, new)
        if not folder.exists():
            new.rename(folder)
        elif not _exchange(new, folder):
            folder.rename(old)
            new.rename(folder)
    finally:
        _settle(folder, new, old)


def _settle(folder: Path, new: Path, old: Path) -> None:
    """Undo a swap that stopped halfway, in this run or an earlier one, and clear up."""
    if old.is_dir() and not folder.exists():
        old.rename(folder)
    shutil.rmtree(new, ignore_errors=True)
    shutil.rmtree(old, ignore_errors=True)


def _exchange(first: Path, second: Path) -> bool:
    """Swap two folders in one step. False where the system or the disk cannot."""
    if sys.platform == "win32":
        return False
    system = ctypes.CDLL(None)
    one, other = os.fsencode(first), os.fsencode(second)
    if hasattr(system, "renameat2"):
        return not system.renameat2(_CURRENT_FOLDER, one, _CURRENT_FOLDER, other, _EXCHANGE)
    return hasattr(system, "renamex_np") and not system.renamex_np(one, other, _EXCHANGE)
