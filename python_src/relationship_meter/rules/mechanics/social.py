"""How a deed reaches beyond the one it was done to: factions, witnesses and jealousy."""

from __future__ import annotations

from typing import Final

from ..base.units import scale
from ..model.receipt import Receipt, as_others_see_it, offered
from ..model.state import State
from ..model.tables import AxisAmount, Tables, losses_first
from . import ceiling, conversion, exchange, mood, pipeline
from .exchange import Offer
from .options import Options

_JEALOUS_PLEASURE: Final = -0.3
_JEALOUS_AROUSAL: Final = 0.2
_JEALOUS_DOMINANCE: Final = -0.1


class Passed(Offer):
    """An offer that comes of a deed done to someone else."""

    def __init__(self, kind: str, reason: str, source_id: str) -> None:
        super().__init__(kind, reason)
        self.source_id: str = source_id

    def new_receipt(self, state: State) -> Receipt:
        receipt = super().new_receipt(state)
        receipt.source_id = self.source_id
        return receipt


class Share(Passed):
    """All that one deed brings to one faction, directly and through stances."""

    def __init__(self, reason: str, source_id: str) -> None:
        super().__init__("share", reason, source_id)
        self.is_contact: bool = False
        # Each way by which the deed came: its amounts, and the tier that they cannot lift past.
        self.parts: list[tuple[list[AxisAmount], str]] = []

    def carry_out(self, state: State, options: Options) -> Receipt:
        treatment = pipeline.Treatment(options)
        amounts = self.parts[0][0]
        if len(self.parts) == 1:
            treatment.ceiling = self.parts[0][1]
        else:
            amounts = self._sum(state)
        receipt = exchange.begin(state, self, options)
        for each in amounts:
            exchange.unnamed(state, receipt, each.axis, each.amount, treatment)
        return exchange.finish(state, receipt, options)

    def _sum(self, state: State) -> list[AxisAmount]:
        """A stance's ceiling holds back only its own part, which is added last."""
        tables, values = state.tables, state.values.copy()
        offered_to: dict[int, None] = {}
        for amounts, tier in sorted(self.parts, key=lambda part: part[1] != ""):
            limit = tables.tier_by_name.get(tier)
            for each in amounts:
                amount = each.amount
                if limit is not None and amount > 0:
                    amount = ceiling.allowed(tables, limit.ceiling_score, values, each.axis, amount)
                values[each.axis.index] += amount
                offered_to[each.axis.index] = None
        sums = [AxisAmount(tables.axes[i], values[i] - state.values[i]) for i in offered_to]
        return sorted(sums, key=losses_first)


def share_of(amounts: dict[str, int], source: Tables, part: float, to: Tables) -> list[AxisAmount]:
    return [each for each in conversion.convert(amounts, source, to, part, True) if each.amount]


class Sight:
    """A deed as others see it."""

    def __init__(self, tables: Tables, receipt: Receipt) -> None:
        self.tables: Tables = tables
        changes = as_others_see_it(receipt)
        is_wrong = conversion.share_of_range(_of_weight(changes, tables), tables) < 0
        self.losses: dict[str, int] = {k: n for k, n in changes.items() if is_wrong and n < 0}
        warmth = conversion.share_of_range(_of_weight(offered(receipt), tables), tables)
        self.is_warm: bool = not is_wrong and warmth > 0

    def losses_for(self, witness: Tables) -> list[AxisAmount]:
        return conversion.convert(self.losses, self.tables, witness, witness.witness_share, False)


def _of_weight(amounts: dict[str, int], tables: Tables) -> dict[str, int]:
    """More fear does not make up for less loyalty. Other axes count only if these are absent."""
    weighty = {name: n for name, n in amounts.items() if tables.axis_by_name[name].has_weight}
    return weighty or amounts


class SeenWrong(Passed):
    """What a witness loses. It is neither contact nor an exchange."""

    def __init__(self, victim_id: str, losses: list[AxisAmount], sympathy: float) -> None:
        super().__init__("witness", f"witnessed:{victim_id}", victim_id)
        self._losses: list[AxisAmount] = losses
        self._sympathy: float = sympathy

    def carry_out(self, state: State, options: Options) -> Receipt:
        receipt = self.new_receipt(state)
        for loss in self._losses:
            receipt.add(loss.axis.name, "base", loss.amount)
            weighed = scale(loss.amount, self._sympathy)
            amount = pipeline.adjust(receipt, loss.axis, "sides", loss.amount, weighed)
            mood.feel(state, loss.axis, amount)
            pipeline.carry(state, receipt, loss.axis, amount, pipeline.PLAIN)
        return exchange.record(state, receipt)


def sympathy(opinion: State) -> float:
    """What a witness's feeling about the victim multiplies its loss by.

    It is 1 at the profile's start, 2 at the top of the range, and -1 at the bottom.
    """
    tables = opinion.tables
    low, high = tables.score_bounds()
    start = tables.score([axis.start for axis in tables.axes])
    if opinion.score >= start:
        return 1.0 + (opinion.score - start) / max(high - start, 1)
    return 1.0 - 2.0 * (start - opinion.score) / (start - low)


def grow_jealous(witness: State) -> None:
    mood.push(witness, _JEALOUS_PLEASURE, _JEALOUS_AROUSAL, _JEALOUS_DOMINANCE)
