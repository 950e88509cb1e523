"""Reading and replacing files, so that a crash or a power cut leaves each one whole."""

from __future__ import annotations

import errno
import os
import re
import stat
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import BinaryIO, Final

BLOCK_SIZE: Final = 2**19
"""As much as one step of a save lays out, reads or writes."""

_RETRY_PAUSES: Final = (0.01, 0.03, 0.1, 0.3) if os.name == "nt" else ()
"""On Windows a virus scanner or a cloud folder holds a new file for a moment, and renames fail."""
_ABANDONED_AFTER_SECONDS: Final = 600
"""A younger draft may be another process's save, still under way."""


def read(path: str, check_size: Callable[[int], None]) -> bytes:
    with _open(path, check_size) as file:
        return file.read()


def read_blocks(path: str, check_size: Callable[[int], None]) -> Iterator[bytes]:
    with _open(path, check_size) as file:
        while block := file.read(BLOCK_SIZE):
            yield block


def in_blocks(pieces: Iterable[bytes]) -> Iterator[bytes]:
    """The same bytes, cut so that all but the last have `BLOCK_SIZE`."""
    waiting: list[bytes] = []
    size = 0
    for piece in pieces:
        waiting.append(piece)
        size += len(piece)
        if size >= BLOCK_SIZE:
            joined, whole = b"".join(waiting), size - size % BLOCK_SIZE
            for start in range(0, whole, BLOCK_SIZE):
                yield joined[start : start + BLOCK_SIZE]
            waiting, size = [joined[whole:]], size - whole
    if size:
        yield b"".join(waiting)


class Drafts:
    """New contents for files beside `path`, all safe on disk before any takes its place."""

    def __init__(self, path: str, flushes_each_block: bool) -> None:
        self._path: str = path
        # It takes longer in all, but each wait for the disk is short.
        self._flushes_each_block: bool = flushes_each_block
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

    def write(self, target: str, blocks: list[bytes]) -> Iterator[None]:
        """It takes a step for each block."""
        # A name of its own, so that two writers can never mix their bytes. Threads share a
        # process id, and so can containers.
        draft = f"{self._path}.{os.getpid()}-{int.from_bytes(os.urandom(6))}.tmp"
        self._drafts.append(draft)
        with open(draft, "wb") as file:
            with suppress(OSError):  # Keep the old file's permissions.
                os.chmod(draft, stat.S_IMODE(os.stat(self._path).st_mode) | stat.S_IWUSR)
            for count, block in enumerate(blocks, 1):
                file.write(block)
                file.flush()
                if self._flushes_each_block or count == len(blocks):
                    os.fsync(file.fileno())
                yield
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


def _open(path: str, check_size: Callable[[int], None]) -> BinaryIO:
    status = os.stat(path)
    # Opening a pipe or a device could wait for ever.
    if not stat.S_ISREG(status.st_mode):
        raise OSError(errno.EISDIR, "It is a folder or a device, not a file")
    check_size(status.st_size)
    return open(path, "rb")


def _replace(source: str, target: str) -> None:
    for pause in _RETRY_PAUSES:
        try:
            return os.replace(source, target)
        except PermissionError:
            time.sleep(pause)
    return os.replace(source, target)
