"""A save file that is under way. `save_file` is one that is finished at once."""

from __future__ import annotations

import atexit
import math
import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Final

from ..base import inputs
from ..base.errors import RelationshipError
from ..runtime.registry import Registry
from ..runtime.signals import SAVE_FINISHED
from ..runtime.transaction import check_outside_hooks
from . import writing
from .errors import SaveError, failed_save
from .held_world import HeldWorld

SLICE_SECONDS: Final = 0.003

OnEnd = Callable[[SaveError | None], None]

_unfinished: Final[list[BackgroundSave]] = []
"""Those of every world, oldest first."""


class BackgroundSave:
    """What `World.save_file_in_background` gives. Call `advance` each frame until it is True."""

    def __init__(
        self, registry: Registry, name: str, label: str, on_end: OnEnd | None, is_sliced: bool
    ) -> None:
        self._registry, self._label, self._on_end = registry, label, on_end
        self._path = os.path.realpath(name)
        self._process = os.getpid()
        self._error: SaveError | None = None
        self._world = HeldWorld(registry)
        self._steps = writing.steps(self._world, self._path, is_sliced)
        _unfinished.append(self)

    @property
    def is_finished(self) -> bool:
        """Whether it has ended, well or badly."""
        return self not in _unfinished

    def advance(self, seconds: float = SLICE_SECONDS) -> bool:
        """Works for about that long, and returns whether the file is saved.

        If the save has failed, it raises the `SaveError`.
        """
        self._work_and_raise(inputs.number(seconds, "seconds"))
        return self.is_finished

    def finish(self) -> None:
        """Does all that is left. If the save has failed, it raises the `SaveError`."""
        self._work_and_raise(math.inf)

    def _work_and_raise(self, seconds: float) -> None:
        check_may_save(self._registry, self._label)
        self._work(seconds)
        if self._error is not None:
            raise self._error

    def _work(self, seconds: float) -> None:
        """It takes at least one step. A failure is announced, and not raised."""
        if self.is_finished:
            return
        deadline = time.perf_counter() + seconds
        try:
            for _ in self._steps:
                if time.perf_counter() >= deadline:
                    return
        except (OSError, SaveError) as error:
            self._error = failed_save(error, self._label)
        except BaseException:
            self._error = SaveError(f"The save of {self._label} was interrupted.", "cannot_write")
            self._close()
            raise
        self._close()
        self._announce()

    def _close(self) -> None:
        _unfinished.remove(self)
        self._steps.close()
        self._world.release()

    def _announce(self) -> None:
        """An engine tells its own listeners, once a browser has really stored the file."""
        queue = self._registry.queue
        with signals_held(self._registry):
            queue.post(self._registry.listeners, SAVE_FINISHED, (self._label, self._error))
            if self._on_end is not None:
                self._on_end(self._error)


def check_may_save(registry: Registry, label: str) -> None:
    check_outside_hooks(registry)
    if registry.previewed is not None:
        raise SaveError(
            f"Could not save {label}: a preview cannot take back a file. Save outside the preview.",
            "cannot_write",
        )


def has_any(registry: Registry) -> bool:
    return bool(_of(registry))


def advance_oldest(registry: Registry) -> None:
    for save in _of(registry)[:1]:
        save._work(SLICE_SECONDS)


def finish_all(registry: Registry, *names: str) -> None:
    """Finish this world's saves to these files, or else all of them."""
    paths = [os.path.realpath(name) for name in names]
    with signals_held(registry):
        for save in _of(registry):
            if save._path in paths or not paths:
                check_may_save(registry, save._label)
                save._work(math.inf)


@contextmanager
def signals_held(registry: Registry) -> Iterator[None]:
    registry.queue.holds += 1
    try:
        yield
    finally:
        registry.queue.holds -= 1
        registry.queue.deliver()


def _of(registry: Registry) -> list[BackgroundSave]:
    return [save for save in list(_unfinished) if save._registry is registry]


@atexit.register
def _finish_at_exit() -> None:
    """A forked child leaves its parent's saves alone."""
    failures = []
    for save in [each for each in _unfinished if each._process == os.getpid()]:
        try:
            save.finish()
        except RelationshipError as error:
            failures.append(error)
    if failures:
        raise failures[0]
