"""Turns the difference that a change made to one state into its signals."""

from __future__ import annotations

from ..base.units import to_float
from ..definitions.settings import DEFAULT_SETTINGS, Settings
from ..model.state import Mechanic, Outbox, State
from ..model.tables import Tables, tables_for


class Before:
    """How a state stood. One serves a whole world, so that no change has to make its own."""

    def __init__(self) -> None:
        self.tables: Tables = tables_for(DEFAULT_SETTINGS)
        self.tier: str = ""
        self._settings: Settings = DEFAULT_SETTINGS
        self._values: list[int] | None = None
        self._score: int = 0
        self._open_gates: tuple[str, ...] = ()
        self._reached: tuple[str, ...] = ()
        self._mechanics: dict[type[Mechanic], Mechanic] | None = None

    def note(self, state: State, with_axes: bool) -> None:
        self.tables, self._settings, self._score = state.tables, state.settings, state.score
        self._values = state.felt.copy() if with_axes else None
        self._open_gates, self._reached = state.open_gates, state.reached
        self._mechanics = None
        for mechanic in state.mechanics:
            if mechanic.is_compared():
                if self._mechanics is None:
                    self._mechanics = {}
                self._mechanics[type(mechanic)] = mechanic.copy()

    def compare(self, state: State, outbox: Outbox) -> None:
        if self._mechanics is not None:
            for mechanic in state.mechanics:
                if type(mechanic) in self._mechanics:
                    mechanic.announce_first(self._mechanics[type(mechanic)], state)
        if self._values is not None:
            self._compare_axes(state, self._values, outbox)
        if state.score != self._score:
            outbox.tell("value_changed", (to_float(self._score), to_float(state.score)))
        tier = state.tier_name()
        if tier != self.tier:
            outbox.tell("tier_changed", (self.tier, tier))
        if state.open_gates is not self._open_gates or state.reached is not self._reached:
            self._compare_lines(state, outbox)
        if state.mechanics or self._mechanics is not None:
            self._compare_mechanics(state, self._mechanics or {})
        if state.tables is not self.tables or state.settings is not self._settings:
            self._compare_rules(state, outbox)

    def _compare_rules(self, state: State, outbox: Outbox) -> None:
        if state.tables.mode.name != self.tables.mode.name:
            outbox.tell("mode_changed", (state.tables.mode.name,))
        if state.tables.mode.ceiling != self.tables.mode.ceiling:
            outbox.tell_once("ceiling_changed")
        if state.tables.mode != self.tables.mode or state.settings != self._settings:
            outbox.tell_once("rules_changed")

    def _compare_axes(self, state: State, old_values: list[int], outbox: Outbox) -> None:
        same_rules = state.tables is self.tables
        for axis in state.tables.axes:
            before = axis if same_rules else self.tables.axis_by_name.get(axis.name)
            if before is None:
                continue
            old, new = old_values[before.index], state.felt[axis.index]
            if old != new:
                outbox.tell("axis_changed", (axis.name, to_float(old), to_float(new)))

    def _compare_lines(self, state: State, outbox: Outbox) -> None:
        was_open, is_open = set(self._open_gates), set(state.open_gates)
        for gate in self.tables.gates:
            if gate.name in was_open and gate.name not in is_open:
                outbox.tell("gate_changed", (gate.name, False))
        for gate in state.tables.gates:
            if gate.name in is_open and gate.name not in was_open:
                outbox.tell("gate_changed", (gate.name, True))
        fresh = set(state.reached).difference(self._reached)
        for milestone in state.tables.milestones:
            if milestone.name in fresh:
                outbox.tell("milestone_reached", (milestone.name,))

    def _compare_mechanics(self, state: State, noted: dict[type[Mechanic], Mechanic]) -> None:
        for kind, before in noted.items():
            if state.find(kind) is None:
                kind().announce(before, state)
        for mechanic in reversed(state.mechanics):
            if mechanic.is_compared():
                mechanic.announce(noted.get(type(mechanic)) or type(mechanic)(), state)
