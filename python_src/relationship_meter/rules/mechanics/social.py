"""How a deed reaches beyond the one it was done to: factions, witnesses and jealousy."""

from __future__ import annotations

from typing import Final

from ..base.units import scale
from ..model.receipt import Receipt, offered, totals
from ..model.state import State
from ..model.tables import Change, Tables, losses_first
from . import exchange, mood

_JEALOUS_PLEASURE: Final = -0.3
_JEALOUS_AROUSAL: Final = 0.2
_JEALOUS_DOMINANCE: Final = -0.1


def share(faction: State, receipt: Receipt, part: float, reason: str) -> Receipt | None:
    """Give a faction its part of what a member was offered, as a deed under its own rules."""
    tables = faction.tables
    amounts: dict[str, int] = {}
    for name, units in offered(receipt).items():
        own_name = name if name in tables.axis_by_name else tables.main.name
        amounts[own_name] = amounts.get(own_name, 0) + scale(units, part)
    changes = [Change(tables.axis_by_name[name], n) for name, n in amounts.items() if n]
    if not changes:
        return None
    shared = exchange.begin(faction, reason)
    for change in sorted(changes, key=losses_first):
        exchange.unnamed(faction, shared, change.axis, change.amount)
    return exchange.finish(faction, shared)


class Sight:
    """A deed as others see it. Amounts are shares of each axis's range, to suit any witness."""

    def __init__(self, tables: Tables, receipt: Receipt) -> None:
        changes = _shares(tables, totals(receipt))
        wronged = sum(changes.values()) < 0
        self.losses: dict[str, float] = {k: n for k, n in changes.items() if wronged and n < 0}
        self.is_warm: bool = not wronged and sum(_shares(tables, offered(receipt)).values()) > 0


def _shares(tables: Tables, amounts: dict[str, int]) -> dict[str, float]:
    axes = tables.axis_by_name
    return {name: n / (axes[name].maximum - axes[name].minimum) for name, n in amounts.items()}


def see_wrong(witness: State, sight: Sight, reason: str) -> None:
    """Each loss falls on the axis of that name, or else the main one. It is not contact."""
    tables = witness.tables
    if not tables.profile.witness_share:
        return
    worst: dict[str, float] = {}
    for name, loss in sight.losses.items():
        own_name = name if name in tables.axis_by_name else tables.main.name
        worst[own_name] = min(worst.get(own_name, 0.0), loss)
    receipt = exchange.new_receipt(witness, reason)
    for name, loss in worst.items():
        axis = tables.axis_by_name[name]
        amount = scale(axis.maximum - axis.minimum, loss * tables.profile.witness_share)
        exchange.unnamed(witness, receipt, axis, amount)
    exchange.record(witness, receipt)


def see_warmth(witness: State) -> bool:
    """Sour a jealous character's mood, and say whether the witness is one."""
    if witness.tables.mode.jealous:
        mood.push(witness, _JEALOUS_PLEASURE, _JEALOUS_AROUSAL, _JEALOUS_DOMINANCE)
    return witness.tables.mode.jealous
