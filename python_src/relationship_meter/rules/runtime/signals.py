"""Listeners, and the one queue that delivers every signal of a world in order."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, TypeAlias

from ..base import inputs
from ..definitions.settings import Settings
from ..mechanics import catalogue
from .loops import LoopWatch

Sink: TypeAlias = Callable[[str, tuple[object, ...]], None]

CAST_SIGNALS: Final = (
    *("tier_changed", "value_changed", "gate_changed", "gift_received", "milestone_reached"),
    *("mode_changed", "witnessed"),
    *catalogue.WORLD_SIGNALS,
)
"""The signals that the world repeats for its target, with the character's id first."""
PAIR_SIGNALS: Final = {
    "tier_changed": "pair_tier_changed",
    "milestone_reached": "pair_milestone_reached",
    "receipt_issued": "receipt_issued",
}
"""Those that it repeats for every target, with both ids first, and their names there."""
METER_SIGNALS: Final = (
    *CAST_SIGNALS,
    *("axis_changed", "became_jealous", "receipt_issued", "rules_changed", "state_loaded"),
    *catalogue.SIGNALS,
)
WORLD_SIGNALS: Final = (
    *CAST_SIGNALS,
    *PAIR_SIGNALS.values(),
    *("rumour_heard", "state_loaded", "days_passed"),
)
_EVERY_SIGNAL: Final = frozenset((*METER_SIGNALS, *WORLD_SIGNALS))


class Listener:
    """One connection to a relationship or a world. `disconnect()` ends it."""

    __slots__ = ("last_heard", "peers", "settings", "sink", "wanted")

    def __init__(self, sink: Sink, peers: list[Listener]) -> None:
        self.sink: Sink | None = sink
        self.peers: list[Listener] = peers
        self.wanted: frozenset[str] = _EVERY_SIGNAL
        self.last_heard: str = ""
        # A live view's rules.
        self.settings: Settings | None = None
        peers.append(self)

    @property
    def overrode(self) -> bool:
        """Internal: whether this live view displaces another's different rules."""
        own: Settings | None = None
        for peer in reversed(self.peers):
            if peer is self:
                own = self.settings
            elif own is not None and peer.settings is not None:
                # Where a view starts and how far it sees are its own business.
                fields = ("starting_value", "starting_values", "witness_radius")
                alike = {field: getattr(own, field) for field in fields}
                return peer.settings is not own and peer.settings.replace(**alike) != own
        return False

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
        # Those who listen to the world as a whole.
        self.of_world: list[Listener] = []
        self._position: int = 0
        self._delivering: bool = False
        self._on_runaway: Callable[[str], None] = on_runaway
        # Says whether a sink has anyone behind it for a signal. Most of a node's have nobody.
        self.is_heard: Callable[[Sink, str], object] | None = None

    def reaches(self, listener: Listener, name: str) -> bool:
        wanted = listener.wanted
        if listener.sink is None or not (wanted is _EVERY_SIGNAL or name in wanted):
            return False
        if self.is_heard is None or name is listener.last_heard:
            return True
        # Only a yes can be remembered: an engine does not say when something connects, and a
        # signal sent after its last listener has left does no harm.
        if self.is_heard(listener.sink, name) is not True:
            return False
        listener.last_heard = name
        return True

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
            self._position, self._delivering = 0, False
        if runaway:
            self._on_runaway(
                f"Signal handlers keep causing more signals (the last was {runaway}), so the rest "
                "were dropped. Make the handler stop changing the relationship that it listens to."
            )

    def drop_all(self) -> None:
        """What has not been delivered is of a game that is over."""
        for position in range(self._position, len(self.waiting)):
            self.waiting[position] = _DROPPED

    def drop_about(self, own: list[Listener], character: str, target: str, usual: str) -> None:
        """The same for one relationship. `usual` is the world's target."""
        for position in range(self._position, len(self.waiting)):
            listener, name, arguments = self.waiting[position]
            is_about = listener.peers is own
            if listener.peers is self.of_world and character and arguments[:1] == (character,):
                is_pair = name in PAIR_SIGNALS.values()
                is_about = target == (arguments[1] if is_pair else usual)
            if is_about:
                self.waiting[position] = _DROPPED

    def _drain(self) -> str:
        """Return the name of the signal at which a runaway loop was stopped, if one was."""
        waiting = self.waiting
        queued = len(waiting)
        watch: LoopWatch | None = None
        failure: Exception | None = None
        runaway = ""
        while self._position < queued and not runaway:
            listener, name, arguments = waiting[self._position]
            self._position += 1
            sink = listener.sink
            if sink is not None:
                try:
                    sink(name, arguments)
                except Exception as error:
                    if failure is None:
                        failure = error
            if len(waiting) != queued:
                watch = watch or LoopWatch(queued)
                queued = len(waiting)
                is_of_one = listener.peers is self.of_world and name != "days_passed"
                identity = name, id(listener.peers), arguments[:1] if is_of_one else ()
                if watch.is_loop(self._position - 1, identity, queued):
                    runaway = name
        if failure is not None:
            raise failure
        return runaway


def _nobody() -> Listener:
    listener = Listener(print, [])
    listener.disconnect()
    return listener


_DROPPED: Final[tuple[Listener, str, tuple[object, ...]]] = (_nobody(), "", ())
