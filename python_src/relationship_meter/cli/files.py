"""File changes that are safe while Godot has the old files open, and if we are interrupted."""

import contextlib
import os
import shutil
from collections.abc import Mapping
from pathlib import Path

#: Files by their path inside some folder: each is another file to copy, or the bytes to write.
Contents = Mapping[str, Path | bytes]


def read(source: Path | bytes) -> bytes:
    return source.read_bytes() if isinstance(source, Path) else source


def files_under(folder: Path) -> dict[str, Path]:
    """Every file below a folder, by relative path, in order."""
    found = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
    return {name: found[name] for name in sorted(found) if found[name].is_file()}


def replace_file(path: Path, data: bytes) -> None:
    """Put a whole new file in place. One that is open or loaded is never written into."""
    if path.is_file() and path.read_bytes() == data:
        return
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    staged = path.with_name(f".{path.name}.{os.getpid()}.new")
    try:
        staged.write_bytes(data)
        if path.exists():
            shutil.copymode(path, staged)
        try:
            staged.replace(path)
        except PermissionError:
            if os.name != "nt" or path.suffix != ".dll":
                raise
            # Windows lets a loaded library be renamed, but not replaced.
            path.rename(staged.with_suffix(".old"))
            staged.replace(path)
    finally:
        staged.unlink(missing_ok=True)


def mirror(contents: Contents, folder: Path) -> None:
    """Make a folder hold just these files."""
    for name, source in contents.items():
        replace_file(folder / name, read(source))
    for name, path in files_under(folder).items():
        if name not in contents:
            with contextlib.suppress(PermissionError):  # Still loaded: it goes next time.
                path.unlink()
