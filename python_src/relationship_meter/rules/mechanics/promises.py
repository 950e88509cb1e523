"""Promises: each is kept by its due day, or breaks as the next day passes."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from ..base import inputs, numerals, shapes
from ..base.errors import RelationshipError, show, unknown_name
from ..base.units import to_float, to_units
from ..model.mechanic import NEVER, Mechanic
from ..model.receipt import Receipt
from ..model.signal import CastSignal
from ..model.state import State
from ..model.tables import AxisAmount
from . import deeds, ended_promises, exchange, options
from .exchange import Offer
from .options import Options

if TYPE_CHECKING:
    from ..definitions.renames import Renames

MAX_HELD: Final = 256
SAVED_KEYS: Final = (
    *("key", "due", "kept", "kept_deed", "broken", "broken_deed"),
    *("by_waiting", "unlimited"),
)


class Promise:
    """`kept` and `broken` are each a deed's name, an amount, or None for the profile's own."""

    __slots__ = ("broken", "due", "is_by_waiting", "is_unlimited", "kept", "key")

    def __init__(
        self, key: str, due: int, kept: str | int | None, broken: str | int | None
    ) -> None:
        self.key: str = key
        # The last day on which it can be kept, or the day on which waiting keeps it.
        self.due: int = due
        self.kept: str | int | None = kept
        self.broken: str | int | None = broken
        self.is_by_waiting: bool = False
        self.is_unlimited: bool = False

    def ends_on(self) -> int:
        return self.due if self.is_by_waiting else self.due + 1

    def moved(self, days: int) -> Promise:
        twin = Promise(self.key, self.due + days, self.kept, self.broken)
        twin.is_by_waiting, twin.is_unlimited = self.is_by_waiting, self.is_unlimited
        return twin

    def write(self) -> dict[str, Any]:
        data: dict[str, Any] = {"key": self.key, "due": numerals.write_whole(self.due)}
        for name, outcome in (("kept", self.kept), ("broken", self.broken)):
            if isinstance(outcome, str):
                data[f"{name}_deed"] = outcome
            elif outcome is not None:
                data[name] = numerals.write_amount(outcome)
        flags = {"by_waiting": self.is_by_waiting, "unlimited": self.is_unlimited}
        return data | shapes.without_defaults(flags)


class Promises(Mechanic):
    __slots__ = ("held",)
    KEYS = ("promises",)
    SIGNALS = (
        CastSignal("promises_changed", "`get_promises` has changed, if only in the days left."),
        CastSignal("promise_ended", "A promise was kept or broken.", key=str, kept=bool),
    )

    def __init__(self, held: tuple[Promise, ...] = ()) -> None:
        # The soonest first.
        self.held: tuple[Promise, ...] = held

    def write(self) -> dict[str, Any]:
        return {"promises": [promise.write() for promise in self.held]}

    def read(self, data: dict[str, Any]) -> None:
        self.held = _in_order(shapes.required(data, "promises", _read_promises))

    def rename(self, renames: Renames) -> None:
        for promise in self.held:
            if isinstance(promise.kept, str):
                promise.kept = renames.name("deeds", promise.kept)
            if isinstance(promise.broken, str):
                promise.broken = renames.name("deeds", promise.broken)

    def move_dates(self, days: int) -> Mechanic:
        return Promises(tuple([promise.moved(days) for promise in self.held]))

    def needs_days(self) -> bool:
        return True

    def days_to_due(self, state: State) -> int:
        return max(min([each.ends_on() - state.day for each in self.held], default=NEVER), 1)

    def days_to_deed(self, state: State) -> int:
        return self.days_to_due(state)

    def pass_days(self, state: State, days: int) -> None:
        state.tell_once("promises_changed")
        for promise in self.held:
            if promise.ends_on() <= state.day:
                ending = Ending(promise, promise.is_by_waiting)
                overnight = ending.options(False)
                state.outbox.share(ending.carry_out(state, overnight), overnight.is_unlimited)


class Ending(Offer):
    """Keeping or breaking one. It ends even if a hook refuses what it gives or costs."""

    def __init__(self, promise: Promise, is_kept: bool) -> None:
        super().__init__("promise", f"{'kept' if is_kept else 'broken'}:{promise.key}")
        self._promise: Promise = promise
        self._is_kept: bool = is_kept

    def options(self, is_in_person: bool) -> Options:
        """Breaking one is no contact, and uses none of the day's counts."""
        if not self._is_kept:
            return options.OVERNIGHT
        return Options(is_in_person, self._promise.is_unlimited)

    def carry_out(self, state: State, options: Options) -> Receipt:
        key = self._promise.key
        cancel(state, key)
        ended_promises.note(state, key, self._is_kept, state.day)
        state.tell("promise_ended", key, self._is_kept)
        verdict = deeds.Verdict(state.tables, self.reason, self.kind)
        outcome = _outcome(state, self._promise, self._is_kept)
        if isinstance(outcome, str):
            verdict.add_deed(outcome)
        elif outcome:
            verdict.changes.append(AxisAmount(state.tables.main, outcome))
        return exchange.run(state, verdict, options)


def held(state: State) -> tuple[Promise, ...]:
    promises = state.find(Promises)
    return () if promises is None else promises.held


def describe(state: State, promise: Promise) -> dict[str, Any]:
    described: dict[str, Any] = {"key": promise.key, "days_left": promise.due - state.day}
    for name, is_kept in (("kept", True), ("broken", False)):
        outcome = _outcome(state, promise, is_kept)
        described[name] = outcome if isinstance(outcome, str) else to_float(outcome)
    return described | {"by_waiting": promise.is_by_waiting, "unlimited": promise.is_unlimited}


def find(state: State, key: str) -> Promise:
    by_key = {promise.key: promise for promise in held(state)}
    if key not in by_key:
        none = "None is open: ask has_promise first, as it may have ended."
        raise RelationshipError(unknown_name("promise", key, by_key, none))
    return by_key[key]


def draft(state: State, key: str, days: object, given: dict[str, object]) -> Promise:
    """Check a new promise. Nothing changes."""
    options.check_names(given, ("kept", "broken", "by_waiting", "unlimited"))
    if any(promise.key == key for promise in held(state)):
        raise RelationshipError(
            f"The promise {show(key)} is already made. Ask has_promise first, or use another key."
        )
    if len(held(state)) >= MAX_HELD:
        raise RelationshipError(f"A relationship holds {MAX_HELD} promises. Keep one first.")
    due = state.day + inputs.days(days, state.day)
    promise = Promise(key, due, _given(state, given, "kept"), _given(state, given, "broken"))
    promise.is_by_waiting = options.flag(given, "by_waiting", False)
    promise.is_unlimited = options.flag(given, "unlimited", False)
    return promise


def make(state: State, promise: Promise) -> None:
    exchange.contact(state)
    state.put(Promises(_in_order([*held(state), promise])))
    state.tell_once("promises_changed")


def cancel(state: State, key: str) -> None:
    rest = tuple([each for each in held(state) if each.key != key])
    if rest:
        state.put(Promises(rest))
    else:
        state.drop(Promises)
    state.tell_once("promises_changed")


def _outcome(state: State, promise: Promise, is_kept: bool) -> str | int:
    """A deed that the profile has since lost gives way to the profile's own."""
    tables, own = state.tables, promise.kept if is_kept else promise.broken
    if isinstance(own, int) or (own is not None and own in tables.deed_by_name):
        return own
    usual = "keep_promise" if is_kept else "break_promise"
    if usual in tables.deed_by_name:
        return usual
    return to_units(tables.profile.gift_liked if is_kept else tables.profile.gift_hated)


def _given(state: State, given: dict[str, object], key: str) -> str | int | None:
    if key not in given:
        return None
    if isinstance(given[key], str):
        return inputs.lookup(given[key], "deed", state.tables.deed_by_name).name
    return to_units(inputs.number(given[key], key))


def _due(promise: Promise) -> int:
    return promise.due


def _in_order(promises: list[Promise]) -> tuple[Promise, ...]:
    return tuple(sorted(promises, key=_due))


def _read_promises(value: object) -> list[Promise]:
    promises = shapes.list_of(_read_promise, MAX_HELD)(value)
    shapes.check_unique([promise.key for promise in promises])
    return promises


def _read_promise(value: object) -> Promise:
    data = shapes.section(value, SAVED_KEYS)
    key, due = (
        shapes.required(data, "key", shapes.name),
        shapes.required(data, "due", numerals.whole),
    )
    promise = Promise(key, due, _read_outcome(data, "kept"), _read_outcome(data, "broken"))
    promise.is_by_waiting = shapes.optional(data, "by_waiting", shapes.flag, False)
    promise.is_unlimited = shapes.optional(data, "unlimited", shapes.flag, False)
    return promise


def _read_outcome(data: dict[str, Any], key: str) -> str | int | None:
    if key not in data:
        return shapes.optional(data, f"{key}_deed", shapes.name, None)
    if f"{key}_deed" in data:
        raise RelationshipError(f" has both {key} and {key}_deed. Keep one of the two.")
    return shapes.required(data, key, numerals.amount)
