"""Reading and replacing files, so that a crash or a power cut leaves each one whole."""

from __future__ import annotations

import errno
import os
import re
import stat
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Final

_RETRY_PAUSES: Final = (0.01, 0.03, 0.1, 0.3) if os.name == "nt" else ()
"""On Windows a virus scanner or a cloud folder holds a new file for a moment, and renames fail."""
_ABANDONED_AFTER_SECONDS: Final = 600
"""A younger draft may be another process's save, still under way."""


def read(path: str, check_size: Callable[[int], None]) -> bytes:
    status = os.stat(path)
    # Opening a pipe or a device could wait for ever.
    if not stat.S_ISREG(status.st_mode):
        raise OSError(errno.EISDIR, "It is a folder or a device, not a file")
    check_size(status.st_size)
    with open(path, "rb") as file:
        return file.read()


class Drafts:
    """New contents for files beside `path`, all safe on disk before any takes its place."""

    def __init__(self, path: str) -> None:
        self._path: str = path
        self._folder: str = os.path.dirname(path)
        self._moves: list[tuple[str, str]] = []
        self._drafts: list[str] = []

    def __enter__(self) -> Drafts:
        os.makedirs(self._folder, exist_ok=True)
        self._sweep()
        return self

    def __exit__(self, *_: object) -> None:
        for draft in self._drafts:
            with suppress(OSError):
                os.remove(draft)

    def write(self, target: str, content: bytes) -> None:
        # A name of its own, so that two writers can never mix their bytes. Threads share a
        # process id, and so can containers.
        draft = f"{self._path}.{os.getpid()}-{int.from_bytes(os.urandom(6))}.tmp"
        self._drafts.append(draft)
        with open(draft, "wb") as file:
            with suppress(OSError):  # A save that was private stays so.
                os.chmod(draft, stat.S_IMODE(os.stat(self._path).st_mode) | stat.S_IWUSR)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        self.move(draft, target)

    def move(self, source: str, target: str) -> None:
        self._moves.append((source, target))

    def commit(self) -> None:
        for source, target in self._moves:
            _replace(source, target)
        self._drafts.clear()
        # This makes the renames outlast a power cut, on the systems that can open a folder.
        with suppress(OSError):
            folder = os.open(self._folder, os.O_RDONLY)
            try:
                os.fsync(folder)
            finally:
                os.close(folder)

    def _sweep(self) -> None:
        """Remove the drafts that a crash left."""
        pattern = re.compile(re.escape(os.path.basename(self._path)) + r"\.\d+(-\d+)+\.tmp")
        with suppress(OSError):
            for name in filter(pattern.fullmatch, os.listdir(self._folder)):
                draft = os.path.join(self._folder, name)
                if time.time() - os.path.getmtime(draft) > _ABANDONED_AFTER_SECONDS:
                    os.remove(draft)


def _replace(source: str, target: str) -> None:
    for pause in _RETRY_PAUSES:
        try:
            return os.replace(source, target)
        except PermissionError:
            time.sleep(pause)
    return os.replace(source, target)
