"""Where every change begins and ends."""

from __future__ import annotations

from typing import Final

from ..model.state import Outbox, State
from .change_signals import Before
from .context import Context
from .link import Link
from .signals import CAST_SIGNALS, Listener

_REPEATED: Final = frozenset(CAST_SIGNALS)


class Transaction(Outbox):
    """`touch` each relationship just before changing it, and `commit` once all are changed.

    Touching one queues the signals of the one before. No code of the game runs until the commit,
    so one of these serves a whole world.
    """

    def __init__(self, context: Context) -> None:
        self._context: Context = context
        self._link: Link | None = None
        self._before: Before = Before()
        self._is_heard: bool = False
        self._is_in_cast: bool = False

    def touch(self, link: Link) -> State:
        if self._link is not None:
            self._finish(self._link)
        context, state = self._context, link.state
        self._link, state.outbox = link, self
        link.count_revision()
        self._before.tier = state.tier_name()
        self._is_in_cast = link.character_id != "" and link.target_id == context.target
        self._is_heard = len(link.listeners) > 0 or (
            self._is_in_cast and len(context.listeners) > 0
        )
        if self._is_heard:
            self._before.note(state, self._any_hears(link.listeners, "axis_changed"))
        return state

    def tell(self, signal: str, arguments: tuple[object, ...]) -> None:
        """Queue a signal of the relationship last touched."""
        link, queue = self._link, self._context.queue
        if link is None or not self._is_heard:
            return
        queue.post(link.listeners, signal, arguments)
        if self._is_in_cast and signal in _REPEATED:
            for listener in self._context.listeners:
                if queue.reaches(listener, signal):
                    queue.waiting.append((listener, signal, (link.character_id, *arguments)))

    def close(self) -> None:
        """End the change, for a caller that has more to do before `queue.deliver`."""
        if self._link is not None:
            self._finish(self._link)

    def commit(self) -> None:
        self.close()
        self._context.queue.deliver()

    def _finish(self, link: Link) -> None:
        state, opening = link.state, self._context.opening_tiers
        if self._is_heard:
            self._before.compare(state, self)
        if opening is not None and state.tier_name() != self._before.tier:
            opening.setdefault(link, self._before.tier)
        self._link = state.outbox = None

    def _any_hears(self, listeners: list[Listener], signal: str) -> bool:
        for listener in listeners:  # noqa: SIM110 (compiled, a generator is far slower)
            if self._context.queue.reaches(listener, signal):
                return True
        return False
