"""Rumours: fading modifiers that can be passed on, and disproved."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Final

from ..base import inputs
from ..base.units import scale
from ..model.state import State
from . import modifiers, options
from .modifiers import Modifier

OPTIONS: Final = ("days", "retell", "reason", "target_id")


class Rumour:
    """One as it is told. `amounts` are by axis; "" or one that the hearer lacks is its main."""

    def __init__(self, key: str, amounts: dict[str, int], given: Mapping[str, object]) -> None:
        self.key: str = key
        self.amounts: dict[str, int] = amounts
        self.days: int = options.whole(given, "days", 14, 1, modifiers.MAX_DAYS)
        self.retell: float = round(inputs.fraction(given.get("retell", 0.5), "retell"), 6)
        self.reason: str = options.name(given, "reason", key)
        self.teller: str = ""


def has_heard(state: State, key: str) -> bool:
    """Also if it was dismissed since."""
    return any(each.key == key and each.is_rumour() for each in modifiers.held(state))


def believed(state: State) -> list[Modifier]:
    return [each for each in modifiers.active(state) if each.is_rumour()]


def has_room(state: State, rumour: Rumour) -> bool:
    return len(modifiers.held(state)) + len(rumour.amounts) <= modifiers.MAX_HELD


def hear(state: State, rumour: Rumour) -> None:
    tables, held = state.tables, modifiers.held(state)
    for name, amount in rumour.amounts.items():
        axis = tables.axis_by_name.get(name, tables.main)
        heard = Modifier(rumour.key, axis.name, amount, state.day, rumour.days)
        heard.reason, heard.fades = rumour.reason, True
        heard.retell, heard.teller = rumour.retell, rumour.teller
        held.append(heard)
    modifiers.hold(state, held)


def to_tell(state: State, teller: str) -> list[Rumour]:
    """Each that it believes, as its hearer would get it."""
    told: dict[str, Rumour] = {}
    for each in believed(state):
        rumour = told.get(each.key)
        if rumour is None:
            rumour = told[each.key] = Rumour(each.key, {}, {})
            rumour.retell, rumour.reason, rumour.teller = each.retell, each.reason, teller
        rumour.days = max(each.days_left(state.day), 1)
        amount = scale(each.amount_on(state.day), each.retell)
        rumour.amounts[each.axis] = rumour.amounts.get(each.axis, 0) + amount
    return list(told.values())


def disprove(state: State, key: str) -> None:
    held = modifiers.held(state)
    modifiers.hold(state, [each for each in held if each.key != key or not each.is_rumour()])
