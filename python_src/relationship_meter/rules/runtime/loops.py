"""Tells a loop of signal handlers from a long or wide chain that will end."""

from __future__ import annotations

from typing import Final

_BUDGET: Final = 10_000
_BUDGET_PER_SIGNAL: Final = 8
_MOST_SIGNALS: Final = 5_000_000


class _Cause:
    """A signal whose handler caused more."""

    def __init__(self, identity: object, parent: _Cause | None) -> None:
        self.identity: object = identity
        self.parent: _Cause | None = parent


class LoopWatch:
    """Only signals that come of an earlier one like themselves count towards a loop."""

    def __init__(self, first_signals: int) -> None:
        # What caused each signal in the queue.
        self._causes: list[_Cause | None] = [None] * first_signals
        self._have_caused: set[object] = set()
        self._circular: int = 0

    def is_loop(self, position: int, identity: object, queued: int) -> bool:
        """Note that the signal at `position` has made the queue that long."""
        parent, caused = self._causes[position], queued - len(self._causes)
        self._causes += [_Cause(identity, parent)] * caused
        if identity in self._have_caused:
            while parent is not None and parent.identity != identity:
                parent = parent.parent
            if parent is not None:
                self._circular += caused
        self._have_caused.add(identity)
        budget = _BUDGET + _BUDGET_PER_SIGNAL * (queued - self._circular)
        return self._circular > budget or queued > _MOST_SIGNALS
