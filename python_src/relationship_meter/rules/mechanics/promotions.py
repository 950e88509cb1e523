"""Promotions: a tier that is entered only when the game says so, as after a rank-up scene."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..base import shapes
from ..model.mechanic import Mechanic
from ..model.signal import CastSignal
from ..model.state import State
from ..model.tables import TierRule, starting_values

if TYPE_CHECKING:
    from ..definitions.renames import Renames


class Promotions(Mechanic):
    __slots__ = ("granted", "waiting")
    KEYS = ("promoted_to", "waiting_tier")
    SIGNALS = (
        CastSignal(
            "promotion_ready",
            "Gains have reached the line of a tier that needs a promotion. Play its scene, and "
            "call `promote`.",
            tier=str,
        ),
    )

    def __init__(self, granted: tuple[str, ...] = (), waiting: str = "") -> None:
        self.granted: tuple[str, ...] = granted
        self.waiting: str = waiting

    def write(self) -> dict[str, Any]:
        return {"promoted_to": list(self.granted), "waiting_tier": self.waiting}

    def read(self, data: dict[str, Any]) -> None:
        granted: list[str] = shapes.optional(data, "promoted_to", shapes.names, [])
        self.granted = tuple(dict.fromkeys(granted))
        self.waiting = shapes.optional(data, "waiting_tier", shapes.name, "")

    def rename(self, renames: Renames) -> None:
        self.granted = tuple(renames.names("tiers", self.granted))
        self.waiting = renames.name("tiers", self.waiting)

    def is_lasting(self, state: State) -> bool:
        """A tier that the relationship starts in needs no promotion the next time either."""
        tables = state.tables
        start = tables.score(starting_values(state.settings, tables))
        free = [tier.name for tier in tables.tiers if tier.line <= start]
        return any(name not in free for name in self.granted)

    def is_compared(self) -> bool:
        return True

    def announce(self, before: Any, state: State) -> None:
        if self.waiting and self.waiting != before.waiting:
            state.tell("promotion_ready", self.waiting)


def barrier(state: State) -> TierRule | None:
    """The lowest tier that still needs its promotion."""
    if not len(state.tables.tiers_needing_promotion):
        return None
    promotions = state.find(Promotions)
    for tier in state.tables.tiers_needing_promotion:
        if promotions is None or tier.name not in promotions.granted:
            return tier
    return None


def waiting(state: State) -> str:
    promotions, tier = state.find(Promotions), barrier(state)
    if promotions is None or tier is None:
        return ""
    return tier.name if tier.name == promotions.waiting else ""


def refresh(state: State) -> int:
    """Note which tier waits, and return the index of the highest that may be held."""
    tables, old = state.tables, state.find(Promotions) or Promotions()
    # Nobody is sent back out of a tier that they start in, or held before it needed a promotion.
    held = tables.tiers[state.tier]
    if state.beneath:
        held = tables.tier_by_name.get(state.beneath[0].tier, held)
    granted, top, waits = old.granted, len(tables.tiers) - 1, ""
    for tier in tables.tiers_needing_promotion:
        if tier.name in granted:
            continue
        if tier.index <= held.index:
            granted = (*granted, tier.name)
            continue
        # A waiting tier goes on waiting while the score is within that tier's gap.
        line = tier.low if tier.name == old.waiting else tier.line
        top, waits = tier.index - 1, tier.name if tables.score(state.values) >= line else ""
        break
    if not (granted or waits):
        state.drop(Promotions)
    elif granted != old.granted or waits != old.waiting:
        state.put(Promotions(granted, waits))
    return top


def grant(state: State) -> str:
    """Make the tier that waits an ordinary one, and return its name."""
    old = state.need(Promotions)
    state.put(Promotions((*old.granted, old.waiting)))
    return old.waiting
