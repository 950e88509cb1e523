"""Listeners, and the one queue that delivers every signal of a world in order."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, TypeAlias

from ..base import inputs
from ..definitions.settings import Settings
from ..mechanics import catalogue

Sink: TypeAlias = Callable[[str, tuple[object, ...]], None]

CAST_SIGNALS: Final = (
    *("tier_changed", "value_changed", "gate_changed", "gift_received", "milestone_reached"),
    *catalogue.WORLD_SIGNALS,
)
"""The signals that the world repeats, with the character's id first."""
METER_SIGNALS: Final = (
    *CAST_SIGNALS,
    *("axis_changed", "became_jealous", "state_loaded"),
    *catalogue.SIGNALS,
)
WORLD_SIGNALS: Final = (*CAST_SIGNALS, "state_loaded", "days_passed")
_EVERY_SIGNAL: Final = frozenset((*METER_SIGNALS, *WORLD_SIGNALS))

# A loop shows as signals caused by signals caused by signals. Honest chains that deep are short.
_SUSPECT_DEPTH: Final = 4
_SUSPECT_BUDGET: Final = 10_000
_TOTAL_BUDGET: Final = 1_000_000
_BUDGET_PER_SIGNAL: Final = 8


class Listener:
    """One connection to a relationship or a world. `disconnect()` ends it."""

    __slots__ = ("overrode", "peers", "settings", "sink", "wanted")

    def __init__(self, sink: Sink, peers: list[Listener]) -> None:
        self.sink: Sink | None = sink
        self.peers: list[Listener] = peers
        self.wanted: frozenset[str] = _EVERY_SIGNAL
        # A live view's rules, and whether they displaced different rules of another live view.
        self.settings: Settings | None = None
        self.overrode: bool = False
        peers.append(self)

    def disconnect(self) -> None:
        """Stop listening. Signals already queued for it are dropped."""
        if self.sink is not None:
            self.sink = None
            self.peers.remove(self)


def connect(
    peers: list[Listener], known: tuple[str, ...], signal: object, callback: Callable[..., object]
) -> Listener:
    """Add a plain-Python callback for one signal."""
    name = inputs.one_of(signal, "signal", known)
    inputs.callback(callback)

    def sink(_name: str, arguments: tuple[object, ...]) -> None:
        callback(*arguments)

    listener = Listener(sink, peers)
    listener.wanted = frozenset((name,))
    return listener


class SignalQueue:
    """Calls post their signals here, and deliver them once all state is final.

    A call made by a handler only posts: the outermost call is still delivering, and gets to them.
    """

    def __init__(self, on_runaway: Callable[[str], None]) -> None:
        self.waiting: list[tuple[Listener, str, tuple[object, ...]]] = []
        self._delivering: bool = False
        self._on_runaway: Callable[[str], None] = on_runaway
        # Says whether a sink has anyone behind it for a signal. Most of a node's have nobody.
        self.is_heard: Callable[[Sink, str], object] | None = None

    def reaches(self, listener: Listener, name: str) -> bool:
        wanted = listener.wanted
        if listener.sink is None or not (wanted is _EVERY_SIGNAL or name in wanted):
            return False
        return self.is_heard is None or self.is_heard(listener.sink, name) is True

    def post(self, listeners: list[Listener], name: str, arguments: tuple[object, ...]) -> None:
        for listener in listeners:
            if self.reaches(listener, name):
                self.waiting.append((listener, name, arguments))

    def deliver(self) -> None:
        """Deliver everything. A callback's exception is raised once the others have heard."""
        if self._delivering or not self.waiting:
            return
        self._delivering = True
        try:
            runaway = self._drain()
        finally:
            self.waiting.clear()
            self._delivering = False
        if runaway:
            self._on_runaway(
                f"Signal handlers keep causing more signals (the last was {runaway}), so the rest "
                "were dropped. Make the handler stop changing the relationship that it listens to."
            )

    def _drain(self) -> str:
        """Return the name of the signal at which a runaway loop was stopped, if one was."""
        waiting = self.waiting
        slack = _BUDGET_PER_SIGNAL * len(waiting)
        limit = _TOTAL_BUDGET + slack
        failure: Exception | None = None
        position = depth = depth_ends_at = 0
        name = ""
        while position < len(waiting) <= limit:
            if position == depth_ends_at:
                depth += 1
                depth_ends_at = len(waiting)
                if depth == _SUSPECT_DEPTH:
                    limit = min(limit, depth_ends_at + _SUSPECT_BUDGET + slack)
            listener, name, arguments = waiting[position]
            position += 1
            sink = listener.sink
            if sink is not None:
                try:
                    sink(name, arguments)
                except Exception as error:
                    if failure is None:
                        failure = error
        if failure is not None:
            raise failure
        return name if position < len(waiting) else ""
