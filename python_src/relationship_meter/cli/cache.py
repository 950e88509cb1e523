"""The user's cache folder, which several checkouts and processes may use at once."""

import hashlib
import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_cache_path

from relationship_meter.cli.console import CommandError, say
from relationship_meter.cli.swap import rename_folder

CACHE_VARIABLE = "RELATIONSHIP_METER_CACHE"


def cache_folder() -> Path:
    chosen = os.environ.get(CACHE_VARIABLE)
    return Path(chosen).resolve() if chosen else user_cache_path("relationship-meter", False)


def digest(*parts: str | Path) -> str:
    """A short key for some text and for the names and contents of some files."""
    total = hashlib.sha256()
    for part in parts:
        data = part.name.encode() + part.read_bytes() if isinstance(part, Path) else part.encode()
        total.update(len(data).to_bytes(8) + data)
    return total.hexdigest()[:16]


@contextmanager
def locked(name: str) -> Iterator[None]:
    """Keep other processes out of the work that goes by this name."""
    folder = cache_folder() / "locks"
    folder.mkdir(parents=True, exist_ok=True)
    lock = FileLock(folder / f"{name}.lock")
    try:
        lock.acquire(timeout=2)
    except Timeout:
        say(f"Waiting for another process to finish {name}...")
        lock.acquire()
    try:
        yield
    finally:
        lock.release()


def cached(name: str, make: Callable[[Path], object]) -> Path:
    """The cache entry of this name. `make` fills an empty folder, kept only if it succeeds."""
    entry = cache_folder() / name
    if entry.is_dir():
        return entry
    with locked(entry.name):
        if not entry.is_dir():
            _fill(entry, make)
    return entry


def _fill(entry: Path, make: Callable[[Path], object]) -> None:
    staging = entry.with_name(entry.name + ".partial")
    # Marks a whole folder that could not be renamed, so that it is not made again.
    finished = entry.with_name(entry.name + ".finished")
    if not (finished.exists() and staging.is_dir()):
        finished.unlink(missing_ok=True)
        shutil.rmtree(staging, ignore_errors=True)
        staging.mkdir(parents=True)
        try:
            make(staging)
        except BaseException:
            shutil.rmtree(staging, ignore_errors=True)
            raise
    try:
        rename_folder(staging, entry)
    except PermissionError as error:
        finished.touch()
        raise CommandError(
            f"{staging} cannot be renamed ({error.strerror}): a virus scanner may have it open. "
            "It is kept, so run this again."
        ) from error
    finished.unlink(missing_ok=True)
