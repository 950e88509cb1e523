"""The ceiling: a tier that gains cannot leave upwards. The story and the mode can each set one."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..base import shapes
from ..model.mechanic import Mechanic
from ..model.signal import CastSignal
from ..model.state import State
from ..model.tables import AxisRule, Tables, TierRule

if TYPE_CHECKING:
    from ..definitions.renames import Renames


class Ceiling(Mechanic):
    __slots__ = ("tier",)
    KEYS = ("ceiling",)
    SIGNALS = (CastSignal("ceiling_changed", "A ceiling was set or lifted: see `get_standing`."),)

    def __init__(self, tier: str = "") -> None:
        self.tier: str = tier

    def write(self) -> dict[str, Any]:
        return {"ceiling": self.tier}

    def read(self, data: dict[str, Any]) -> None:
        self.tier = shapes.required(data, "ceiling", shapes.words)

    def rename(self, renames: Renames) -> None:
        self.tier = renames.name("tiers", self.tier)


def in_force(state: State, also: str = "") -> TierRule | None:
    """The lowest of the story's, the mode's and `also`."""
    by_name, story = state.tables.tier_by_name, state.find(Ceiling)
    lowest = state.tables.ceiling
    if story is not None:
        lowest = _lower(lowest, by_name.get(story.tier))
    return _lower(lowest, by_name.get(also)) if also else lowest


def name(state: State) -> str:
    tier = in_force(state)
    return "" if tier is None else tier.name


def put(state: State, tier: str) -> None:
    before = name(state)
    if tier:
        state.put(Ceiling(tier))
    else:
        state.drop(Ceiling)
    if name(state) != before:
        state.tell_once("ceiling_changed")


def allowed(tables: Tables, highest: int, values: list[int], axis: AxisRule, gain: int) -> int:
    """As much of the gain as leaves the score at most `highest`."""
    if not axis.weight:
        return gain
    room = highest * tables.total_weight - tables.weigh(values)
    # Rounding up lets the score, which is rounded down, reach `highest` exactly.
    return min(gain, max(-(-room // axis.weight), 0))


def _lower(one: TierRule | None, other: TierRule | None) -> TierRule | None:
    return other if one is None or (other is not None and other.index < one.index) else one
