"""Where every change begins and ends."""

from __future__ import annotations

from typing import Final

from ..model.receipt import Receipt
from ..model.state import Outbox, State
from .change_signals import Before
from .context import Context
from .link import Link
from .signals import CAST_SIGNALS, METER_SIGNALS, PAIR_SIGNALS, Listener

_IN_THE_WORLD: Final[dict[str, tuple[bool, str]]] = {
    name: (name in CAST_SIGNALS, PAIR_SIGNALS.get(name, "")) for name in METER_SIGNALS
}
"""Whether the world repeats a signal for its target, and under which name it does for all."""


class Transaction(Outbox):
    """`touch` each relationship just before changing it, and `commit` once all are changed.

    Touching one queues the signals of the one before. No code of the game runs until the commit,
    so one of these serves a whole world.
    """

    def __init__(self, context: Context) -> None:
        self.link: Link | None = None
        # Deeds that passing days brought, which have yet to reach the factions.
        self.deeds_of_days: list[tuple[Link, Receipt]] = []
        self._context: Context = context
        self._before: Before = Before()
        self._is_heard: bool = False
        # Whether the world's clients, and its listeners, may hear beside the relationship's own.
        self._is_sent: bool = False
        self._is_repeated: bool = False
        self._world_ignores: str = ""
        # Most changes have one receipt, which then needs no list.
        self._receipt: Receipt | None = None
        self._earlier_receipts: list[Receipt] = []
        self._last_signals: list[str] = []

    def touch(self, link: Link) -> State:
        if self.link is not None:
            self._finish(self.link)
        state, context = link.state, self._context
        self.link = link
        state.outbox = self
        link.count_revision()
        self._is_sent = context.clients is not None and context.clients.follows(link.target_id)
        self._is_repeated = len(link.character_id) > 0 and len(context.listeners) > 0
        self._is_heard = self._is_sent or self._is_repeated or len(link.listeners) > 0
        if self._is_heard or context.opening_tiers is not None:
            self._before.note(
                state, self._is_sent or self._any_hears(link.listeners, "axis_changed")
            )
        return state

    def may_hear(self, signal: str) -> bool:
        link = self.link
        if self._is_sent or (link is not None and self._any_hears(link.listeners, signal)):
            return True
        is_repeated = self._is_repeated and signal != self._world_ignores
        return is_repeated and self._any_hears(self._context.listeners, signal)

    def expect_crowd(self) -> None:
        """Ask once, and not for each of them, whether the world hears of their values."""
        if not self._any_hears(self._context.listeners, "value_changed"):
            self._world_ignores = "value_changed"

    def tell(self, signal: str, arguments: tuple[object, ...]) -> None:
        """Queue a signal of the relationship last touched."""
        if self.link is not None and self._is_heard:
            self.post(self.link, signal, arguments)

    def post(self, link: Link, signal: str, arguments: tuple[object, ...]) -> None:
        """Queue a relationship's signal, and the world's forms of it."""
        context = self._context
        if context.clients is not None:
            context.clients.tell(link.character_id, link.target_id, signal, arguments)
        context.queue.post(link.listeners, signal, arguments)
        if not (len(link.character_id) and len(context.listeners)):
            return
        is_repeated, paired = _IN_THE_WORLD[signal]
        if is_repeated and link.target_id == context.target:
            for listener in context.listeners:
                if context.queue.reaches(listener, signal):
                    context.queue.put(listener, signal, (link.character_id, *arguments))
        if len(paired):
            for listener in context.listeners:
                if context.queue.reaches(listener, paired):
                    context.queue.put(
                        listener, paired, (link.character_id, link.target_id, *arguments)
                    )

    def tell_once(self, signal: str) -> None:
        if self._is_heard and signal not in self._last_signals:
            self._last_signals.append(signal)

    def issue(self, receipt: Receipt) -> None:
        if self._is_heard:
            if self._receipt is not None:
                self._earlier_receipts.append(self._receipt)
            self._receipt = receipt

    def share(self, receipt: Receipt) -> None:
        if self.link is not None:
            self.deeds_of_days.append((self.link, receipt))

    def close(self) -> None:
        """End the change, for a caller that has more to do before `queue.deliver`."""
        if self.link is not None:
            self._finish(self.link)
        self._world_ignores = ""

    def commit(self) -> None:
        self.close()
        self._context.queue.deliver()

    def _finish(self, link: Link) -> None:
        state, opening = link.state, self._context.opening_tiers
        if self._is_heard:
            self._before.compare(state, self)
            while self._earlier_receipts:
                self.tell("receipt_issued", (self._earlier_receipts.pop(0),))
            if self._receipt is not None and self.may_hear("receipt_issued"):
                self.post(link, "receipt_issued", (self._receipt,))
            self._receipt = None
            while self._last_signals:
                self.tell(self._last_signals.pop(0), ())
        if opening is not None and state.tier_name() != self._before.tier_name():
            opening.setdefault(link, self._before.tier_name())
        self.link = state.outbox = None

    def _any_hears(self, listeners: list[Listener], signal: str) -> bool:
        for listener in listeners:  # noqa: SIM110 (compiled, a generator is far slower)
            if self._context.queue.reaches(listener, signal):
                return True
        return False
