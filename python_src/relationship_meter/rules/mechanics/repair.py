"""What an apology, or the talk that ends a rift, gives back."""

from __future__ import annotations

from ..base.units import scale
from ..definitions.parts import Deed
from ..model.receipt import Receipt
from ..model.state import State
from ..model.tables import AxisAmount
from . import pipeline
from .rifts import Rift


def mend(
    state: State, receipt: Receipt, deed: Deed, changes: list[AxisAmount], rift: Rift, factor: float
) -> None:
    for change in changes:
        amount = rift.refund(
            change.axis.name, scale(change.amount, factor), change.axis.name in deed.restores
        )
        if amount:
            real = pipeline.offer(state, receipt, change.axis, amount, pipeline.REFUND)
            rift.on_rise(change.axis.name, real)
    if deed.rift_role == "apology":
        rift.stage = "cooling"
    else:
        state.drop(Rift)
