"""The ceiling: a tier that gains cannot leave upwards."""

from __future__ import annotations

from typing import Any

from ..base import shapes
from ..model.state import Mechanic, State
from ..model.tables import AxisRule


class Ceiling(Mechanic):
    __slots__ = ("tier",)
    KEYS = ("ceiling",)

    def __init__(self, tier: str = "") -> None:
        self.tier: str = tier

    def copy(self) -> Ceiling:
        return Ceiling(self.tier)

    def write(self) -> dict[str, Any]:
        return {"ceiling": self.tier}

    def read(self, data: dict[str, Any]) -> None:
        self.tier = shapes.required(data, "ceiling", shapes.words)


def name(state: State) -> str:
    ceiling = state.find(Ceiling)
    return "" if ceiling is None else ceiling.tier


def put(state: State, tier: str) -> None:
    if tier:
        state.need(Ceiling).tier = tier
    else:
        state.drop(Ceiling)


def allowed(state: State, axis: AxisRule, gain: int) -> int:
    tables = state.tables
    tier = tables.tier_by_name.get(name(state))
    if tier is None or not axis.weight:
        return gain
    room = tier.high * tables.total_weight - tables.weigh(state.values)
    return min(gain, max(room // axis.weight, 0))
