"""The signals that there are, and who listens to them."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, TypeAlias

from ..base import inputs
from ..definitions.settings import Settings
from ..mechanics import catalogue
from ..model.receipt import Receipt
from ..model.signal import CastSignal, Signal

Sink: TypeAlias = Callable[[str, tuple[object, ...]], None]

DECLARED: Final[list[Signal]] = [
    CastSignal(
        "tier_changed",
        "The character's feeling has really changed.\n\n"
        "It fires once for a call, however many tiers were jumped, and never on starting or "
        "loading.",
        old_tier=str,
        new_tier=str,
    ),
    CastSignal("value_changed", "`value` has moved.", old_value=float, new_value=float),
    Signal("axis_changed", "One axis has moved.", axis=str, old_value=float, new_value=float),
    CastSignal(
        "gift_received",
        "A gift was accepted. `change` is what it really did to the main axis.",
        item=str,
        reaction=str,
        change=float,
    ),
    CastSignal(
        "milestone_reached",
        "One of the profile's milestones was reached. Each fires once ever.",
        milestone=str,
    ),
    CastSignal(
        "gate_changed", "One of the profile's gates has opened or closed.", gate=str, open=bool
    ),
    Signal(
        "became_jealous",
        "A jealous character saw warmth shown to the character `other_id`.",
        other_id=str,
    ),
    CastSignal(
        "witnessed",
        "The character saw a wrong done to `other_id`. The receipt is of its own change.",
        other_id=str,
        receipt=Receipt,
    ),
    Signal(
        "receipt_issued",
        "There is a new receipt, even for a gain that was cut to nothing: see `get_history`.",
        receipt=Receipt,
    ),
    CastSignal("mode_changed", "Another mode is in force: see `set_mode`.", mode=str),
    *catalogue.SIGNALS,
    Signal(
        "state_loaded",
        "A save was loaded, or a new game began. Read everything again: no other signal fires.",
    ),
    Signal(
        "rules_changed",
        "The meter has other rules, or shows another relationship. Redraw what depends on them.",
    ),
]
"""A relationship's signals. Each fires before the call that caused it returns."""
METER_SIGNALS: Final[tuple[str, ...]] = tuple([each.name for each in DECLARED])
CAST_SIGNALS: Final[tuple[str, ...]] = tuple(
    [each.name for each in DECLARED if isinstance(each, CastSignal)]
)
PAIR_SIGNALS: Final = {
    "tier_changed": "pair_tier_changed",
    "milestone_reached": "pair_milestone_reached",
    "receipt_issued": "receipt_issued",
}
"""Those that the world repeats for every target, with both ids first, and their names there."""
WORLD_SIGNALS: Final = (
    *CAST_SIGNALS,
    *PAIR_SIGNALS.values(),
    *("rumour_heard", "state_loaded", "days_passed"),
)


class Listener:
    """One connection to a relationship or a world. `disconnect()` ends it."""

    __slots__ = ("last_heard", "peers", "settings", "sink", "wanted")

    def __init__(self, sink: Sink, peers: list[Listener]) -> None:
        self.sink: Sink | None = sink
        self.peers: list[Listener] = peers
        # One signal. If empty, it is all but `days_passed`, which in an engine is the clock's.
        self.wanted: str = ""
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
    listener.wanted = name
    return listener
