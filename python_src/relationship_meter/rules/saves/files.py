"""A world's save file, and its backup.

`label` is how messages name the file, where the caller knows it by another path such as user://.
"""

from __future__ import annotations

import errno
import os
import time
from collections import deque
from collections.abc import Callable
from typing import Any, Final

from ..base import inputs
from ..base.errors import RelationshipError, show
from ..definitions.renames import Renames
from ..runtime.journal import Moment
from ..runtime.registry import Registry
from ..runtime.signals import SAVE_FINISHED
from . import disk, documents, loading, text
from .errors import Cause, SaveError

BACKUP: Final = ".bak"
DAMAGED: Final = ".damaged"

_DENIED: Final = (errno.EACCES, errno.EPERM, errno.EROFS)
_known_good: Final[deque[int]] = deque(maxlen=64)
"""Hashes of contents lately written or read, which need no second reading to be a backup."""


def save_file(registry: Registry, path: object, label: str = "") -> None:
    name = check_path(path)
    label = label or name
    if registry.previewed is not None:
        raise SaveError(
            f"Could not save {label}: a preview cannot take back a file. Save outside the preview.",
            "cannot_write",
        )
    try:
        _save(documents.save_world(registry), name, label)
    except SaveError as error:
        announce_saved(registry, label, error)
        raise
    announce_saved(registry, label, None)


def announce_saved(registry: Registry, label: str, error: SaveError | None) -> None:
    """To Python's listeners. An engine tells its own, once a browser has really stored the file."""
    registry.queue.post(registry.listeners, SAVE_FINISHED, (label, error))
    registry.queue.deliver()


def _save(document: dict[str, Any], name: str, label: str) -> None:
    # The only wall clock in the rules. It labels the file, and nothing in play reads it.
    stamp = {"written_at": time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(time.time()))}
    head = {key: document.pop(key) for key in list(document)[:2]}
    try:
        content = text.encode(head | stamp | document)
        document.clear()
        _write(os.path.realpath(name), content)
    except (OSError, SaveError) as error:
        problem, cause = _explain(error, "cannot_write")
        fix = _fix_for_writing(error) if isinstance(error, OSError) else "Remove some characters."
        message = f"Could not save {label}: {problem} {fix} Any earlier save is unchanged."
        raise SaveError(message, cause) from error
    _known_good.append(hash(content))


def load_file(registry: Registry, path: object, label: str = "") -> None:
    name = check_path(path)
    label = label or name
    try:
        content = disk.read(name, text.check_size)
    except (OSError, SaveError) as error:
        raise _failed_load(error, label, _backup_advice(name, label)) from error
    load_content(registry, content, label, lambda: _backup_advice(name, label))


def load_content(
    registry: Registry, content: bytes, label: str, advice: Callable[[], str] = str
) -> None:
    """Also for a file that only an engine can read, such as one packed into the game."""

    def read(renames: Renames | None) -> Moment:
        try:
            return _read_save(content, renames)
        except SaveError as error:
            raise _failed_load(error, label, advice()) from error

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


def _read_save(content: bytes, renames: Renames | None = None) -> Moment:
    saved = documents.read_world(text.decode(content), renames)
    _known_good.append(hash(content))
    return saved


def _write(path: str, content: bytes) -> None:
    with disk.Drafts(path) as drafts:
        try:
            previous = disk.read(path, text.check_size)
            if hash(previous) not in _known_good:
                _read_save(previous)
        except FileNotFoundError:
            pass
        except SaveError:
            # It must not become the backup, but a person or a newer release may yet read it.
            drafts.move(path, path + DAMAGED)
        else:
            drafts.write(path + BACKUP, previous)
        drafts.write(path, content)
        drafts.commit()


def _explain(error: OSError | SaveError, otherwise: Cause) -> tuple[str, Cause]:
    if isinstance(error, SaveError):
        return str(error), error.cause
    return f"{error.strerror or error}.", "denied" if error.errno in _DENIED else otherwise


def _fix_for_writing(error: OSError) -> str:
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return "Free some space, and save again."
    return "Use a file in a folder that can be written."


def _failed_load(error: OSError | SaveError, label: str, advice: str) -> SaveError:
    is_missing = isinstance(error, (FileNotFoundError, NotADirectoryError))
    problem, cause = _explain(error, "missing" if is_missing else "cannot_read")
    message = f"Could not load {label}: {problem} Nothing in play has changed. {advice}"
    return SaveError(message.rstrip(), cause)


def _backup_advice(name: str, label: str) -> str:
    backup = os.path.realpath(name) + BACKUP
    shown = backup if os.path.islink(name) else label + BACKUP
    if os.path.isfile(backup):
        return f"The save before it is in the backup, {shown}: load that instead."
    return f"There is no backup ({shown})."
