"""What a world knows of the game's own Python files, and how an error in one is shown."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, NamedTuple

from ..base.errors import RelationshipError

MODULE_PREFIX: Final = "script:"
"""A script's `__name__` starts with it, which tells its frames from ours in a traceback."""


class RunningScript(NamedTuple):
    path: str
    read_file: Callable[[str], bytes]


class Scripts:
    def __init__(self) -> None:
        # An engine sets these. It reads paths such as res://, and has its own place for printing.
        self.read_file: Callable[[str], bytes] | None = None
        self.print_line: Callable[[str], None] | None = None
        # Those whose `setup` is under way, outermost first.
        self.running: list[RunningScript] = []
        # By path: what removes the hooks and listeners that the file's last load added.
        self.undo: dict[str, Callable[[], None]] = {}

    def forget_all(self) -> None:
        while self.undo:
            self.undo.popitem()[1]()


def place_of(error: BaseException) -> str:
    """The last line of a script that the error passed, as "FILE:LINE", or else ""."""
    place, trace = "", error.__traceback__
    while trace is not None:
        if str(trace.tb_frame.f_globals.get("__name__")).startswith(MODULE_PREFIX):
            place = f"{trace.tb_frame.f_code.co_filename}:{trace.tb_lineno}"
        trace = trace.tb_next
    return place


def describe(error: BaseException) -> str:
    """A sentence such as "res://rules.py:7: KeyError: 'bram'." """
    kind = "" if isinstance(error, RelationshipError) else type(error).__name__
    text = ": ".join([part for part in (place_of(error), kind, str(error)) if part])
    return text if text.endswith((".", "?", "!")) else f"{text}."
