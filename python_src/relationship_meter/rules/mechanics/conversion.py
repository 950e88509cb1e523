"""The one conversion for every amount that travels from one character to another."""

from __future__ import annotations

from ..base.units import scale
from ..model.tables import AxisAmount, AxisRule, Tables, losses_first


def convert(
    amounts: dict[str, int], source: Tables, target: Tables, part: float, adds_up: bool
) -> list[AxisAmount]:
    """That part of each amount, as the same share of the other character's range.

    An amount goes to the axis of its own name, or else to the main one. An axis of weight 0
    reaches only its namesake. Amounts that meet are added if `adds_up`; if not, the largest counts.
    """
    converted: dict[str, AxisAmount] = {}
    for name, amount in amounts.items():
        origin = source.axis_by_name.get(name)
        if origin is None or not (origin.has_weight or name in target.axis_by_name):
            continue
        axis = target.axis_by_name.get(name, target.main)
        suited = scale(amount, part * (_width(axis) / _width(origin)))
        met = converted.get(axis.name)
        if met is not None and adds_up:
            met.amount += suited
        elif met is None or abs(suited) > abs(met.amount):
            converted[axis.name] = AxisAmount(axis, suited)
    return sorted(converted.values(), key=losses_first)


def convert_main(amount: int, source: Tables, target: Tables) -> int:
    """From one main axis to the other."""
    return scale(amount, _width(target.main) / _width(source.main))


def convert_score(amount: int, source: Tables, target: Tables, part: float) -> list[AxisAmount]:
    """What moves the other character's score by that part of the same share of its range."""
    low, high = source.score_bounds()
    width = max(high - low, 1)
    return [
        AxisAmount(axis, scale(amount, part * (_width(axis) / width))) for axis in target.scored
    ]


def share_of_range(amounts: dict[str, int], tables: Tables) -> float:
    """How good or bad these amounts are in all."""
    return sum([amount / _width(tables.axis_by_name[name]) for name, amount in amounts.items()])


def _width(axis: AxisRule) -> int:
    return axis.maximum - axis.minimum
