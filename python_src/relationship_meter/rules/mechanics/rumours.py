"""Rumours: fading modifiers that can be passed on, and disproved."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Final

from ..base import inputs
from ..model.state import State
from ..model.tables import AxisAmount, Tables
from . import conversion, modifiers, options
from .modifiers import Modifier

OPTIONS: Final = ("days", "retell", "reason", "target_id")


class Rumour:
    """A rumour, as one character tells it to another."""

    def __init__(self, key: str, given: Mapping[str, object]) -> None:
        self.key: str = key
        # What it takes from the teller, by axis.
        self.amounts: dict[str, int] = {}
        self.days: int = options.whole(given, "days", 14, 1, modifiers.MAX_DAYS)
        self.retell: float = inputs.fraction(given.get("retell", 0.5), "retell")
        self.reason: str = options.name(given, "reason", key)
        self.teller: str = ""


def has_heard(state: State, key: str) -> bool:
    """Whether it has ever heard this rumour, even if that was dismissed since."""
    return any(each.key == key and each.is_rumour() for each in modifiers.held(state))


def believed(state: State) -> list[Modifier]:
    return [each for each in modifiers.active(state) if each.is_rumour()]


def has_room(state: State, amounts: list[AxisAmount]) -> bool:
    return len(modifiers.held(state)) + len(amounts) <= modifiers.MAX_HELD


def hear(state: State, rumour: Rumour, amounts: list[AxisAmount]) -> None:
    """`amounts` are for the hearer's own axes."""
    held = modifiers.held(state)
    for each in amounts:
        heard = Modifier(rumour.key, each.axis.name, each.amount, state.day, rumour.days)
        heard.kind, heard.reason, heard.fades = modifiers.RUMOUR, rumour.reason, True
        heard.retell, heard.teller = rumour.retell, rumour.teller
        held.append(heard)
    modifiers.hold(state, held)


def to_tell(state: State, teller: str) -> list[Rumour]:
    """Each rumour that it believes, at today's strength."""
    told: dict[str, Rumour] = {}
    for each in believed(state):
        rumour = told.get(each.key)
        if rumour is None:
            rumour = told[each.key] = Rumour(each.key, {})
            rumour.retell, rumour.reason, rumour.teller = each.retell, each.reason, teller
        rumour.days = max(each.days_left(state.day), 1)
        amount = each.amount_on(state.day)
        rumour.amounts[each.axis] = rumour.amounts.get(each.axis, 0) + amount
    return list(told.values())


def retold(rumour: Rumour, teller: Tables, hearer: Tables) -> list[AxisAmount]:
    """A rumour that moves none of the hearer's axes is still heard."""
    amounts = conversion.convert(rumour.amounts, teller, hearer, rumour.retell, False)
    return amounts or [AxisAmount(hearer.main, 0)]


def disprove(state: State, key: str) -> None:
    held = modifiers.held(state)
    modifiers.hold(state, [each for each in held if each.key != key or not each.is_rumour()])
