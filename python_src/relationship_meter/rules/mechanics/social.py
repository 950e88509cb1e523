"""How a deed reaches beyond the one it was done to: factions, witnesses and jealousy."""

from __future__ import annotations

from typing import Final

from ..base.units import scale
from ..model.receipt import Receipt, before_range, offered
from ..model.state import State
from ..model.tables import Change, Tables, losses_first
from . import exchange, mood, pipeline
from .options import Options

_JEALOUS_PLEASURE: Final = -0.3
_JEALOUS_AROUSAL: Final = 0.2
_JEALOUS_DOMINANCE: Final = -0.1


def share_of(receipt: Receipt, part: float, tables: Tables) -> list[Change]:
    """A part of what was offered, for another's axes. Those that it lacks go to its main one."""
    amounts: dict[str, int] = {}
    for name, units in offered(receipt).items():
        own_name = name if name in tables.axis_by_name else tables.main.name
        amounts[own_name] = amounts.get(own_name, 0) + scale(units, part)
    changes = [Change(tables.axis_by_name[name], n) for name, n in amounts.items() if n]
    return sorted(changes, key=losses_first)


def take_share(
    state: State, changes: list[Change], reason: str, options: Options, ceiling: str
) -> Receipt:
    """As a deed under its own rules."""
    terms = pipeline.Terms(options)
    terms.ceiling = ceiling
    receipt = exchange.begin(state, reason, options)
    for change in changes:
        exchange.unnamed(state, receipt, change.axis, change.amount, terms)
    return exchange.finish(state, receipt, options)


class Sight:
    """A deed as others see it. Amounts are shares of each axis's range, to suit any witness."""

    def __init__(self, tables: Tables, receipt: Receipt) -> None:
        changes = _shares(tables, before_range(receipt))
        wronged = sum(changes.values()) < 0
        self.losses: dict[str, float] = {k: n for k, n in changes.items() if wronged and n < 0}
        self.is_warm: bool = not wronged and sum(_shares(tables, offered(receipt)).values()) > 0


def _shares(tables: Tables, amounts: dict[str, int]) -> dict[str, float]:
    axes = tables.axis_by_name
    return {name: n / (axes[name].maximum - axes[name].minimum) for name, n in amounts.items()}


def sympathy(opinion: State) -> float:
    """What a witness's feeling about the victim multiplies its loss by: 2, 1 in the middle, -1."""
    low, high = opinion.tables.score_bounds()
    leaning = (2 * opinion.score - low - high) / max(high - low, 1)
    return 1.0 + (leaning if leaning >= 0 else 2.0 * leaning)


def see_wrong(witness: State, sight: Sight, reason: str, side: float) -> Receipt:
    """Each loss falls on the axis of that name, or else the main one. It is not contact."""
    tables = witness.tables
    worst: dict[str, float] = {}
    for name, loss in sight.losses.items():
        own_name = name if name in tables.axis_by_name else tables.main.name
        worst[own_name] = min(worst.get(own_name, 0.0), loss)
    receipt = exchange.new_receipt(witness, reason)
    for name, loss in worst.items():
        axis = tables.axis_by_name[name]
        usual = scale(axis.maximum - axis.minimum, loss * tables.witness_share)
        receipt.add(axis.name, "base", usual)
        amount = pipeline.adjust(receipt, axis, "sides", usual, scale(usual, side))
        mood.feel(witness, axis, amount)
        pipeline.carry(witness, receipt, axis, amount, pipeline.PLAIN)
    return exchange.record(witness, receipt)


def grow_jealous(witness: State) -> None:
    mood.push(witness, _JEALOUS_PLEASURE, _JEALOUS_AROUSAL, _JEALOUS_DOMINANCE)
