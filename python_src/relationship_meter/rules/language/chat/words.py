"""The character's words, out of all that a model writes. Each letter is read as it arrives."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from .call_filter import CallFilter
from .marker_filter import MarkerFilter

_CONTROLS: Final = dict.fromkeys([*range(9), 11, 12, *range(14, 32), 0xFEFF])


def storable(text: str) -> str:
    """Joins surrogate pairs, and drops lone surrogates and controls, which Godot cannot hold."""
    halves = text.encode("utf-16-le", "surrogatepass")
    return halves.decode("utf-16-le", "ignore").translate(_CONTROLS)


class Words:
    """Reads text that should be only what the character says. `axes` are its profile's."""

    def __init__(self, axes: Sequence[str] = ()) -> None:
        self.markers: MarkerFilter = MarkerFilter()
        self._axes: Sequence[str] = axes
        self._calls: CallFilter = CallFilter(axes)

    @property
    def size(self) -> int:
        return self._calls.size

    @property
    def has_written_call(self) -> bool:
        return self._calls.has_call or self.markers.has_call

    def feed(self, more: str, is_last: bool = False) -> None:
        restarts = self.markers.restarts
        shown = self.markers.feed(more, is_last)
        if self.markers.restarts != restarts:
            self._calls = CallFilter(self._axes)
        self._calls.feed(shown, is_last)

    def text(self) -> str:
        return storable("".join(self._calls.parts)).strip()
