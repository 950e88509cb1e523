"""What a relationship is worth in a fight: bonuses, and which orders are followed."""

from __future__ import annotations

from typing import Any

from ..base.units import scale, to_units
from ..model.state import State


def bonus(state: State) -> dict[str, Any]:
    mode = state.tables.mode
    buff = _from_middle(state, mode.buff_axis, mode.buff_divisor)
    initiative = _from_middle(state, mode.initiative_axis, mode.initiative_divisor)
    return {"buff": buff, "initiative": scale(1, initiative)}


def follows_order(state: State, danger: float) -> bool:
    mode = state.tables.mode
    axis = state.tables.axis_by_name.get(mode.order_axis)
    needed = to_units(mode.order_base + mode.order_per_danger * danger)
    return axis is not None and state.effective[axis.index] >= needed


def _from_middle(state: State, axis_name: str, divisor: float) -> float:
    axis = state.tables.axis_by_name.get(axis_name)
    if axis is None:
        return 0.0
    return (2 * state.effective[axis.index] - axis.minimum - axis.maximum) / (2 * to_units(divisor))
