"""A world's save file, and its backup.

`label` is how messages name the file, where the caller knows it by another path such as user://.
"""

from __future__ import annotations

import os
from collections.abc import Callable

from ..base import inputs
from ..base.errors import RelationshipError, show
from ..definitions.renames import Renames
from ..runtime.journal import Moment
from ..runtime.registry import Registry
from . import background, backups, disk, documents, loading, text
from .background import BackgroundSave, OnEnd
from .errors import SaveError, failed_load


def save_file(registry: Registry, path: object, label: str = "") -> None:
    with background.signals_held(registry):
        _begin_save(registry, path, label, None, is_sliced=False).finish()


def save_file_in_background(
    registry: Registry, path: object, label: str = "", on_end: OnEnd | None = None
) -> BackgroundSave:
    with background.signals_held(registry):
        return _begin_save(registry, path, label, on_end, is_sliced=True)


def load_file(registry: Registry, path: object, label: str = "") -> None:
    name = check_path(path)
    label = label or name
    background.finish_all(registry, name, name.removesuffix(backups.SUFFIX))
    try:
        content = disk.read(name, text.check_size)
    except (OSError, SaveError) as error:
        raise failed_load(error, label, _backup_advice(name, label)) from error
    load_content(registry, content, label, lambda: _backup_advice(name, label))


def load_content(
    registry: Registry, content: bytes, label: str, advice: Callable[[], str] = str
) -> None:
    """Also for a file that only an engine can read, such as one packed into the game."""

    def read(renames: Renames | None) -> Moment:
        try:
            return _read_save(content, renames)
        except SaveError as error:
            raise failed_load(error, label, advice()) from error

    loading.load(registry, read)


def check_path(path: object, schemes: tuple[str, ...] = ()) -> str:
    try:
        name = inputs.name(_spelt(path), "path", inputs.MAX_TEXT)
    except RelationshipError as error:
        raise SaveError(str(error), "bad_path") from None
    if "://" in name and not name.startswith(schemes):
        choices = " or ".join([*schemes, "a path of the file system"])
        raise SaveError(f"path is {show(name)}. Use {choices}.", "bad_path")
    if name.endswith(("/", os.sep)):
        raise SaveError(f"path is {show(name)}, a folder. Add a file's name.", "bad_path")
    return name


def _spelt(path: object) -> object:
    return os.fspath(path) if isinstance(path, os.PathLike) else path


def _begin_save(
    registry: Registry, path: object, label: str, on_end: OnEnd | None, is_sliced: bool
) -> BackgroundSave:
    """Hold the signals around it, or an earlier save's handlers would run before this begins."""
    name = check_path(path)
    background.check_may_save(registry, label or name)
    background.finish_all(registry, name, name.removesuffix(backups.SUFFIX))
    return BackgroundSave(registry, name, label or name, on_end, is_sliced)


def _read_save(content: bytes, renames: Renames | None) -> Moment:
    saved = documents.read_world(text.decode(content), renames)
    backups.note_good(disk.in_blocks([content]))
    return saved


def _backup_advice(name: str, label: str) -> str:
    backup = os.path.realpath(name) + backups.SUFFIX
    shown = backup if os.path.islink(name) else label + backups.SUFFIX
    if os.path.isfile(backup):
        return f"The save before it is in the backup, {shown}: load that instead."
    return f"There is no backup ({shown})."
