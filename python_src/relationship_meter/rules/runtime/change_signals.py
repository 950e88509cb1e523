"""Turns the difference that a change made to one state into its signals."""

from __future__ import annotations

from ..base.units import to_float
from ..definitions.settings import DEFAULT_SETTINGS, Settings
from ..model.state import Mechanic, Outbox, State
from ..model.tables import Tables, tables_for


class Before:
    """How a state stood. One serves a whole world, so that no change has to make its own."""

    def __init__(self) -> None:
        self._tables: Tables = tables_for(DEFAULT_SETTINGS)
        self._tier: int = 0
        self._settings: Settings = DEFAULT_SETTINGS
        self._values: list[int] | None = None
        self._score: int = 0
        self._open_gates: tuple[str, ...] = ()
        self._reached: tuple[str, ...] = ()
        self._mechanics: list[Mechanic] = []

    def note(self, state: State, with_axes: bool) -> None:
        self._tables = state.tables
        self._settings = state.settings
        self._score, self._tier = state.score, state.tier
        self._values = state.felt.copy() if with_axes else None
        self._open_gates = state.open_gates
        self._reached = state.reached
        if self._mechanics:
            self._mechanics.clear()
        for mechanic in state.mechanics:
            if mechanic.is_compared():
                self._mechanics.append(mechanic.copy())

    def tier_name(self) -> str:
        return self._tables.tiers[self._tier].name

    def compare(self, state: State, outbox: Outbox) -> None:
        for before in self._mechanics:
            mechanic = state.find(type(before))
            if mechanic is not None:
                mechanic.announce_first(before, state)
        if self._values is not None:
            self._compare_axes(state, self._values, outbox)
        if state.score != self._score and outbox.may_hear("value_changed"):
            outbox.tell("value_changed", (to_float(self._score), to_float(state.score)))
        may_differ = state.tier != self._tier or state.tables is not self._tables
        if may_differ and state.tier_name() != self.tier_name():
            outbox.tell("tier_changed", (self.tier_name(), state.tier_name()))
        if state.open_gates is not self._open_gates or state.reached is not self._reached:
            self._compare_lines(state, outbox)
        if state.mechanics or self._mechanics:
            self._compare_mechanics(state)
        if state.tables is not self._tables or state.settings is not self._settings:
            self._compare_rules(state, outbox)

    def _compare_rules(self, state: State, outbox: Outbox) -> None:
        if state.tables.mode.name != self._tables.mode.name:
            outbox.tell("mode_changed", (state.tables.mode.name,))
        if state.tables.mode.ceiling != self._tables.mode.ceiling:
            outbox.tell_once("ceiling_changed")
        if state.tables.mode != self._tables.mode or state.settings != self._settings:
            outbox.tell_once("rules_changed")

    def _compare_axes(self, state: State, old_values: list[int], outbox: Outbox) -> None:
        same_rules = state.tables is self._tables
        for axis in state.tables.axes:
            before = axis if same_rules else self._tables.axis_by_name.get(axis.name)
            if before is None:
                continue
            old, new = old_values[before.index], state.felt[axis.index]
            if old != new:
                outbox.tell("axis_changed", (axis.name, to_float(old), to_float(new)))

    def _compare_lines(self, state: State, outbox: Outbox) -> None:
        was_open, is_open = set(self._open_gates), set(state.open_gates)
        for gate in self._tables.gates:
            if gate.name in was_open and gate.name not in is_open:
                outbox.tell("gate_changed", (gate.name, False))
        for gate in state.tables.gates:
            if gate.name in is_open and gate.name not in was_open:
                outbox.tell("gate_changed", (gate.name, True))
        fresh = set(state.reached).difference(self._reached)
        for milestone in state.tables.milestones:
            if milestone.name in fresh:
                outbox.tell("milestone_reached", (milestone.name,))

    def _compare_mechanics(self, state: State) -> None:
        for before in self._mechanics:
            if state.find(type(before)) is None:
                type(before)().announce(before, state)
        for mechanic in reversed(state.mechanics):
            if mechanic.is_compared():
                mechanic.announce(self._noted(type(mechanic)), state)

    def _noted(self, kind: type[Mechanic]) -> Mechanic:
        for before in self._mechanics:
            if type(before) is kind:
                return before
        return kind()
