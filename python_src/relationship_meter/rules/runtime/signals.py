"""The signals that there are, and who listens to them."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, TypeAlias

from ..base import inputs
from ..definitions.settings import Settings
from ..mechanics import catalogue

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
EVERY_SIGNAL: Final = frozenset((*METER_SIGNALS, *WORLD_SIGNALS))


class Listener:
    """One connection to a relationship or a world. `disconnect()` ends it."""

    __slots__ = ("last_heard", "peers", "settings", "sink", "wanted")

    def __init__(self, sink: Sink, peers: list[Listener]) -> None:
        self.sink: Sink | None = sink
        self.peers: list[Listener] = peers
        self.wanted: frozenset[str] = EVERY_SIGNAL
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
