"""Turns the difference that a call made to a relationship into its signals."""

from __future__ import annotations

from ..base.units import to_float
from ..mechanics import mood, rifts
from ..model.state import Mood, State
from ..model.tables import Tables
from .signals import Listener, SignalQueue


class News:
    """Call `watch` before changing a state, and `publish` after.

    No handler runs between the two, so one of these serves a whole world and no call has to
    make its own.
    """

    def __init__(self, queue: SignalQueue, tables: Tables) -> None:
        self._queue: SignalQueue = queue
        self._tables: Tables = tables
        self._values: list[int] | None = None
        self._score: int = 0
        self._open_gates: tuple[str, ...] = ()
        self._reached: tuple[str, ...] = ()
        self._mood: Mood | None = None
        self._rift: str = ""
        self._away: bool = False
        self.old_tier: str = ""

        self._own: list[Listener] = []
        self._cast: list[Listener] = []
        self._character_id: str = ""

    def watch(
        self, state: State, own: list[Listener], cast: list[Listener], character_id: str
    ) -> None:
        """Note how things stand, and who listens: to this relationship, and to the whole cast."""
        self._own, self._cast, self._character_id = own, cast, character_id
        self.old_tier = state.tier_name()
        if len(own) or len(cast):
            self._tables = state.tables
            self._values = None
            for listener in own:
                if self._queue.reaches(listener, "axis_changed"):
                    self._values = state.values.copy()
                    break
            self._score = state.score
            self._open_gates, self._reached = state.open_gates, state.reached
            self._mood = None if state.mood is None else state.mood.copy()
            self._rift = "none" if state.rift is None else state.rift.stage
            self._away = state.away

    def post(self, name: str, arguments: tuple[object, ...]) -> None:
        """Queue a signal that the world repeats for its own listeners."""
        self._queue.post(self._own, name, arguments)
        for listener in self._cast:
            if self._queue.reaches(listener, name):
                self._queue.waiting.append((listener, name, (self._character_id, *arguments)))

    def publish(self, state: State) -> None:
        own = self._own
        if not (len(own) or len(self._cast)):
            return
        if self._away and not state.away:
            self._queue.post(own, "target_returned", (state.returned_after,))
        if self._values is not None:
            self._publish_axes(state, self._values)
        if state.score != self._score:
            self.post("value_changed", (to_float(self._score), to_float(state.score)))
        tier = state.tier_name()
        if tier != self.old_tier:
            self.post("tier_changed", (self.old_tier, tier))
        if state.open_gates is not self._open_gates or state.reached is not self._reached:
            self._publish_lines(state)
        if state.rift is not None or state.mood is not None or state.tables is not self._tables:
            self._publish_feelings(state)
        elif self._rift != "none":
            self._queue.post(own, "rift_changed", ("none",))

    def _publish_axes(self, state: State, old_values: list[int]) -> None:
        same_rules = state.tables is self._tables
        for axis in state.tables.axes:
            before = axis if same_rules else self._tables.axis_by_name.get(axis.name)
            if before is None:
                continue
            old, new = old_values[before.index], state.values[axis.index]
            if old != new:
                arguments = (axis.name, to_float(old), to_float(new))
                self._queue.post(self._own, "axis_changed", arguments)

    def _publish_lines(self, state: State) -> None:
        for gate in self._tables.gates:
            if gate.name in self._open_gates and gate.name not in state.open_gates:
                self.post("gate_changed", (gate.name, False))
        for gate in state.tables.gates:
            if gate.name in state.open_gates and gate.name not in self._open_gates:
                self.post("gate_changed", (gate.name, True))
        for milestone in state.tables.milestones:
            if milestone.name in state.reached and milestone.name not in self._reached:
                self.post("milestone_reached", (milestone.name,))

    def _publish_feelings(self, state: State) -> None:
        if rifts.stage(state) != self._rift:
            self._queue.post(self._own, "rift_changed", (rifts.stage(state),))
        old, new = self._mood or Mood(), state.mood or Mood()
        if mood.name_of(new) != mood.name_of(old):
            self._queue.post(self._own, "mood_changed", (mood.name_of(new),))
        if new.vector() != old.vector() or new.timeline != old.timeline:
            self._queue.post(self._own, "mood_moved", ())
