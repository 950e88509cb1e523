"""Notices when a resource that a meter already uses has been edited.

An array can be edited in place, which no setter sees. So a resource whose array was only handed
out is a suspect too, and each suspect is compared with its old content before the rules next run.
"""

from collections.abc import Callable
from typing import Protocol

from gdbind import defer


class Suspect(Protocol):
    def reread(self) -> bool:
        """Read the properties again, and say whether they have changed."""


class Edits:
    def __init__(self) -> None:
        self.suspects: set[Suspect] = set()
        self.revision = 0
        """Goes up with each real edit. What was built from resources before it is out of date."""
        self.listeners: list[Callable[[], None]] = []

    def suspect(self, resource: Suspect) -> None:
        if not self.suspects:
            defer(self.review)
        self.suspects.add(resource)

    def review(self) -> None:
        changed = False
        while self.suspects:
            changed |= self.suspects.pop().reread()
        if changed:
            self.revision += 1
            for listener in self.listeners:
                listener()


edits = Edits()
