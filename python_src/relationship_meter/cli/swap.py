"""Replaces a whole folder so that an interruption loses neither the old one nor the new one."""

import contextlib
import os
import shutil
import stat
import time
from pathlib import Path

from relationship_meter.cli.console import CommandError
from relationship_meter.cli.files import Contents, mirror

# Windows refuses to rename a folder while a file in it is open, as a virus scanner has new ones.
_RETRY_PAUSES = (0.1, 0.4, 1.5, 3.0, 5.0) if os.name == "nt" else ()


def rename_folder(source: Path, target: Path) -> None:
    for pause in _RETRY_PAUSES:
        with contextlib.suppress(PermissionError):
            source.rename(target)
            return
        time.sleep(pause)
    source.rename(target)


def replace_folder(folder: Path, contents: Contents) -> None:
    new, old = _spares(folder)
    try:
        settle(folder)
        try:
            mirror(contents, new)
            if folder.exists():
                rename_folder(folder, old)
            rename_folder(new, folder)
        finally:
            settle(folder)
    except PermissionError as error:
        raise CommandError(
            f"{folder} cannot be replaced ({error.strerror}), and is as it was. Close Godot and "
            f"whatever else has it open, make {folder.parent} writable, and run this again."
        ) from error


def settle(folder: Path) -> None:
    """Undo a swap that stopped halfway, in this run or an earlier one, and clear up."""
    new, old = _spares(folder)
    if old.is_dir() and not folder.exists():
        rename_folder(old, folder)
    _remove(new)
    _remove(old)


def _spares(folder: Path) -> tuple[Path, Path]:
    # Godot ignores folders whose names start with a dot.
    return folder.with_name(f".{folder.name}.new"), folder.with_name(f".{folder.name}.old")


def _remove(folder: Path) -> None:
    """Remove a folder, also one that version control or an archive has made read-only."""
    for path in (folder, *folder.rglob("*")):
        if not path.is_symlink():
            with contextlib.suppress(OSError):
                path.chmod(path.stat().st_mode | stat.S_IWUSR)
    shutil.rmtree(folder, ignore_errors=True)
