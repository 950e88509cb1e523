"""The signals that there are, and who listens to them."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, TypeAlias

from ..definitions.overrides import Overrides
from ..mechanics import catalogue
from ..model.receipt import Receipt
from ..model.signal import CastSignal, CharacterSignal, Signal, WorldSignal

Sink: TypeAlias = Callable[[str, tuple[object, ...]], None]

_LOADED: Final = (
    "A save was loaded, a snapshot was restored, or a new game began. Read everything again: no "
    "other signal fires."
)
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
        _LOADED,
    ),
    Signal(
        "rules_changed",
        "The meter has other rules, or shows another relationship. Redraw what depends on them.",
    ),
]
"""A relationship's signals. Each fires before the call that caused it returns."""
OF_THE_WORLD: Final[list[Signal]] = [
    CharacterSignal(
        "rumour_heard", "A character has heard a rumour in `gossip`.", key=str, teller_id=str
    ),
    WorldSignal("state_loaded", _LOADED),
    WorldSignal("days_passed", "Days have passed, and every character has signalled.", days=int),
]
PAIR_SIGNALS: Final = {
    "tier_changed": "pair_tier_changed",
    "milestone_reached": "pair_milestone_reached",
    "receipt_issued": "receipt_issued",
}
"""Those that the world repeats for every target, with both ids first, and their names there."""
SAVE_FINISHED: Final = "save_finished"
"""It is no part of play, so it is never previewed or sent. Its error differs in an engine."""

METER_SIGNALS: Final[tuple[str, ...]] = tuple([each.name for each in DECLARED])
CAST_SIGNALS: Final[tuple[str, ...]] = tuple(
    [each.name for each in DECLARED if isinstance(each, CastSignal)]
)
CHARACTER_SIGNALS: Final[tuple[str, ...]] = tuple(
    [each.name for each in OF_THE_WORLD if isinstance(each, CharacterSignal)]
)
WORLD_SIGNALS: Final = (
    *CAST_SIGNALS,
    *PAIR_SIGNALS.values(),
    *[each.name for each in OF_THE_WORLD],
    SAVE_FINISHED,
)


class Listener:
    """One connection to a relationship or a world. `disconnect()` ends it."""

    __slots__ = ("last_heard", "overrides", "peers", "sink", "skipped", "wanted")

    def __init__(self, sink: Sink, peers: list[Listener]) -> None:
        self.sink: Sink | None = sink
        self.peers: list[Listener] = peers
        # The one signal that it hears. If that is empty, it hears all but the skipped ones.
        self.wanted: str = ""
        self.skipped: tuple[str, ...] = ()
        self.last_heard: str = ""
        # For a live meter that sets rules: its properties that are not at their defaults.
        self.overrides: Overrides | None = None
        peers.append(self)

    def disconnect(self) -> None:
        """Stop listening. Signals already queued for it are dropped."""
        if self.sink is not None:
            self.sink = None
            self.peers.remove(self)
