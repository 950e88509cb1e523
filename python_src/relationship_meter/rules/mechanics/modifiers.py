"""Modifiers: amounts that lie on top of what was earned, for some days or until removed."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from ..base import inputs, numerals, shapes
from ..base.errors import RelationshipError, show
from ..base.shapes import optional, required
from ..base.units import to_float, to_units
from ..model.layer import Layer
from ..model.mechanic import NEVER, Mechanic
from ..model.signal import CastSignal
from ..model.state import State
from . import options, tiers

if TYPE_CHECKING:
    from ..definitions.renames import Renames

MAX_HELD: Final = 256
MAX_DAYS: Final = 100_000
_OPTIONS: Final = ("days", "fades", "stacks", "axis", "reason", "gain_scale")
SAVED_KEYS: Final = (
    *("key", "axis", "amount", "reason", "from_day", "days", "fades", "gain_scale"),
    *("retell", "teller", "dismissed"),
)
RUMOUR: Final = "rumour"


class Modifier(Layer):
    __slots__ = ("days", "dismissed", "fades", "from_day", "gain_scale", "key", "retell", "teller")

    def __init__(self, key: str, axis: str, amount: int, from_day: int, days: int) -> None:
        super().__init__("modifier", key, axis, amount)
        self.key: str = key
        self.from_day: int = from_day
        # 0 is until removed.
        self.days: int = days
        self.fades: bool = False
        self.gain_scale: float = 1.0
        # A rumour has the share that is passed on, and who told it. One that was removed stays,
        # dismissed, so that it is not heard again.
        self.retell: float = 0.0
        self.teller: str = ""
        self.dismissed: bool = False

    def moved(self, days: int) -> Modifier:
        twin = Modifier(self.key, self.axis, self.amount, self.from_day + days, self.days)
        twin.kind, twin.reason, twin.fades = self.kind, self.reason, self.fades
        twin.gain_scale, twin.retell = self.gain_scale, self.retell
        twin.teller, twin.dismissed = self.teller, self.dismissed
        return twin

    def identity(self) -> str:
        return f"{self.kind} {self.key} {self.axis} {self.amount}"

    def is_rumour(self) -> bool:
        return self.kind == RUMOUR

    def days_left(self, day: int) -> int:
        """-1 if it does not end."""
        return max(self.from_day + self.days - day, 0) if self.days else -1

    def amount_on(self, day: int) -> int:
        left = self.days_left(day)
        if left == 0:
            return 0
        if not self.fades:
            return self.amount
        size = abs(self.amount) * min(left, self.days) // self.days
        return size if self.amount > 0 else -size

    def to_dict(self, day: int) -> dict[str, Any]:
        return {
            "key": self.key,
            "reason": self.reason,
            "axis": self.axis,
            "amount": to_float(self.amount_on(day)),
            "days_left": self.days_left(day),
            "fades": self.fades,
            "gain_scale": self.gain_scale,
            "is_rumour": self.is_rumour(),
            "teller_id": self.teller,
        }

    def write(self) -> dict[str, Any]:
        data: dict[str, Any] = {"key": self.key, "axis": self.axis}
        data["amount"] = numerals.write_amount(self.amount)
        data["from_day"] = numerals.write_whole(self.from_day)
        if self.gain_scale != 1.0:
            data["gain_scale"] = numerals.write_real(self.gain_scale)
        if self.is_rumour():
            data["retell"] = numerals.write_real(self.retell)
        reason = "" if self.reason == self.key else self.reason
        rest = {"reason": reason, "days": self.days, "fades": self.fades, "teller": self.teller}
        return data | shapes.without_defaults({**rest, "dismissed": self.dismissed})


class Modifiers(Mechanic):
    __slots__ = ("held",)
    KEYS = ("modifiers",)
    SIGNALS = (
        CastSignal("modifiers_changed", "`get_modifiers` has changed."),
        CastSignal("modifier_ended", "A modifier has run out, or was removed.", key=str),
    )

    def __init__(self, held: tuple[Modifier, ...] = ()) -> None:
        # Oldest first.
        self.held: tuple[Modifier, ...] = held

    def write(self) -> dict[str, Any]:
        return {"modifiers": [modifier.write() for modifier in self.held]}

    def read(self, data: dict[str, Any]) -> None:
        self.held = tuple(required(data, "modifiers", shapes.list_of(_read_modifier, MAX_HELD)))

    def rename(self, renames: Renames) -> None:
        for modifier in self.held:
            modifier.axis = renames.name("axes", modifier.axis)
            modifier.teller = renames.name("characters", modifier.teller)

    def move_dates(self, days: int) -> Mechanic:
        return Modifiers(tuple([modifier.moved(days) for modifier in self.held]))

    def layers(self) -> tuple[Layer, ...]:
        return self.held

    def needs_days(self) -> bool:
        return any(modifier.days for modifier in self.held)

    def days_to_due(self, state: State) -> int:
        """A modifier's last day is a step of its own, and so is each day of one that fades."""
        span = NEVER
        for modifier in self.held:
            if modifier.days:
                span = min(span, 1 if modifier.fades else modifier.days_left(state.day) - 1)
        return max(span, 1)

    def pass_days(self, state: State, days: int) -> None:
        if self.needs_days():
            hold(state, [each for each in self.held if each.days_left(state.day) != 0])


def held(state: State) -> list[Modifier]:
    """Every modifier, with the rumours that were dismissed."""
    modifiers = state.find(Modifiers)
    return [] if modifiers is None else list(modifiers.held)


def active(state: State) -> list[Modifier]:
    return [modifier for modifier in held(state) if not modifier.dismissed]


def hold(state: State, kept: list[Modifier]) -> None:
    """Make these the modifiers, and tell of each key that is gone."""
    before = active(state)
    if kept:
        state.put(Modifiers(tuple(kept)))
    else:
        state.drop(Modifiers)
    left = {modifier.key for modifier in active(state)}
    for key in dict.fromkeys([modifier.key for modifier in before]):
        if key not in left:
            state.tell("modifier_ended", key)
    if before or left:
        state.tell_once("modifiers_changed")
    tiers.refresh(state)


def with_new(state: State, key: str, amount: float, given: dict[str, object]) -> list[Modifier]:
    """What would be held with one more. It checks the options, and changes nothing."""
    options.check_names(given, _OPTIONS)
    axis = inputs.lookup(
        given.get("axis", state.tables.main.name), "axis", state.tables.axis_by_name
    )
    days = options.whole(given, "days", 0, 0, MAX_DAYS)
    new = Modifier(key, axis.name, to_units(amount), state.day, days)
    new.reason, new.fades = options.name(given, "reason", key), options.flag(given, "fades", False)
    new.gain_scale = options.factor(given, "gain_scale")
    if new.fades and not days:
        raise RelationshipError("fades is true, but days is 0. Give the days that it fades over.")
    stacks = options.whole(given, "stacks", 1, 1, MAX_HELD)
    stack = [each for each in held(state) if each.key == key and not each.is_rumour()]
    replaced = stack[: max(len(stack) + 1 - stacks, 0)]
    kept = [each for each in held(state) if each not in replaced]
    check_room(len(kept) + 1, key)
    return [*kept, new]


def check_room(count: int, key: str) -> None:
    if count > MAX_HELD:
        raise RelationshipError(
            f"There is no room for {show(key)}: a relationship holds {MAX_HELD} modifiers and "
            "rumours. Remove some, or give them fewer days."
        )


def remove(state: State, key: str) -> None:
    kept: list[Modifier] = []
    for modifier in held(state):
        if modifier.key != key:
            kept.append(modifier)
        elif modifier.is_rumour():
            heard = Modifier(key, modifier.axis, 0, modifier.from_day, modifier.days)
            heard.kind, heard.dismissed = RUMOUR, True
            kept.append(heard)
    hold(state, kept)


def gain_scale(state: State) -> float:
    modifiers, product = state.find(Modifiers), 1.0
    if modifiers is not None:
        for modifier in modifiers.held:
            if modifier.days_left(state.day) != 0:
                product = min(product * modifier.gain_scale, options.MAX_FACTOR)
    return product


def _read_modifier(value: object) -> Modifier:
    data = shapes.section(value, SAVED_KEYS)
    key, axis = required(data, "key", shapes.name), required(data, "axis", shapes.name)
    days = optional(data, "days", numerals.count, 0)
    amount = required(data, "amount", numerals.amount)
    modifier = Modifier(key, axis, amount, required(data, "from_day", numerals.whole), days)
    modifier.reason = optional(data, "reason", shapes.name, key)
    modifier.fades = optional(data, "fades", shapes.flag, False)
    if days > MAX_DAYS or (not days and (modifier.fades or "retell" in data)):
        raise shapes.inside(".days", shapes.refuse(days, f"Use a number from 1 to {MAX_DAYS}."))
    modifier.gain_scale = optional(data, "gain_scale", numerals.real_up_to(options.MAX_FACTOR), 1.0)
    if "retell" in data:
        modifier.kind, modifier.retell = RUMOUR, required(data, "retell", numerals.real_up_to(1.0))
    modifier.teller = optional(data, "teller", shapes.name, "")
    modifier.dismissed = optional(data, "dismissed", shapes.flag, False)
    return modifier
