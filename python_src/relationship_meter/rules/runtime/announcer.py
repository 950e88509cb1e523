"""Turns the difference that a change has made into signals, and queues them."""

from __future__ import annotations

from typing import Final

from ..base.units import to_float
from ..model.mechanic import Mechanic
from ..model.receipt import Receipt
from ..model.state import State
from .character import UNSTORED, Link
from .context import Context
from .journal import ANNOUNCED, REPLACED, Journal, Touch
from .signals import CAST_SIGNALS, CHARACTER_SIGNALS, METER_SIGNALS, PAIR_SIGNALS, Listener

_IN_THE_WORLD: Final[dict[str, tuple[bool, str]]] = {
    name: (name in CAST_SIGNALS, PAIR_SIGNALS.get(name, "")) for name in METER_SIGNALS
}
"""Whether the world repeats a signal for its target, and under which name it does for all."""


class Announcer:
    def __init__(self, context: Context) -> None:
        self._context: Context = context
        # A meter that is joining its relationship, and so needs no `rules_changed`.
        self.joiner: Listener | None = None
        # Of the link at hand: whether clients get its signals.
        self._is_sent: bool = False
        # Whether the world may hear `value_changed`. A crowd asks once, and not once each.
        self._hears_values: bool = True

    def announce(self, journal: Journal) -> None:
        context = self._context
        self._hears_values = journal.count < 4 or self._any_hears(
            context.listeners, "value_changed"
        )
        for index in range(journal.count):
            touch = journal.touches[index]
            link = touch.link
            self._is_sent = False
            if context.clients is not None and link.character_id:
                context.clients.note_pair(link.character_id, link.target_id)
                self._is_sent = context.clients.follows(link.target_id)
            if touch.manner != ANNOUNCED:
                self._announce_rules_or_load(touch)
            elif self._is_sent or len(link.listeners) or self._is_repeated(link):
                self._announce_differences(touch)

    def announce_simple_deed(
        self, link: Link, receipt: Receipt, old_value: int, old_score: int
    ) -> None:
        """What `_announce_differences` would say of a deed that `simple_deed` allows."""
        state, axis = link.state, link.state.tables.main
        self._is_sent = False
        value = state.values[axis.index]
        if value != old_value and self._any_hears(link.listeners, "axis_changed"):
            self.post(link, "axis_changed", (axis.name, to_float(old_value), to_float(value)))
        if state.score != old_score:
            scores = (to_float(old_score), to_float(state.score))
            if self._is_repeated(link):
                self.post(link, "value_changed", scores)
            else:
                self._context.queue.post(link.listeners, "value_changed", scores)
        if receipt.new_tier != receipt.old_tier:
            self.post(link, "tier_changed", (receipt.old_tier, receipt.new_tier))
        if self._may_hear_receipts(link):
            self.post(link, "receipt_issued", (with_ids(receipt, link),))

    def post(self, link: Link, signal: str, arguments: tuple[object, ...]) -> None:
        """Queue a relationship's signal, and the world's forms of it."""
        context, queue = self._context, self._context.queue
        if self._is_sent and context.clients is not None:
            context.clients.tell(link.character_id, link.target_id, signal, arguments)
        forms = _IN_THE_WORLD.get(signal)
        if forms is not None:
            queue.post(link.listeners, signal, arguments)
        if not self._is_repeated(link):
            return
        if forms is None:
            assert signal in CHARACTER_SIGNALS
            queue.post(context.listeners, signal, (link.character_id, *arguments))
            return
        is_repeated, paired = forms
        if is_repeated and link.target_id == context.setup.target_id:
            for listener in context.listeners:
                if queue.reaches(listener, signal):
                    queue.put(listener, signal, (link.character_id, *arguments))
        if len(paired):
            for listener in context.listeners:
                if queue.reaches(listener, paired):
                    queue.put(listener, paired, (link.character_id, link.target_id, *arguments))

    def _announce_rules_or_load(self, touch: Touch) -> None:
        link, context = touch.link, self._context
        if touch.manner == REPLACED:
            target = context.setup.target_id
            context.queue.drop_about(link.listeners, link.character_id, link.target_id, target)
            self.post(link, "state_loaded", ())
        elif link.state.settings != touch.before.settings:
            told = [listener for listener in link.listeners if listener is not self.joiner]
            context.queue.post(told, "rules_changed", ())
            if self._is_sent and context.clients is not None:
                context.clients.tell(link.character_id, link.target_id, "rules_changed", ())

    def _announce_differences(self, touch: Touch) -> None:
        link, before, state = touch.link, touch.before, touch.link.state
        has_mechanics = len(state.mechanics) > 0 or len(before.mechanics) > 0
        if has_mechanics:
            for old in before.mechanics:
                new = state.find(type(old)) if old.is_compared() else None
                if new is not None:
                    new.announce_first(old, state)
        if touch.has_more:
            self._post_told(touch)
        if self._is_sent or self._any_hears(link.listeners, "axis_changed"):
            self._compare_axes(link, before)
        if state.score != before.score and self._may_hear_value(link):
            self.post(link, "value_changed", (to_float(before.score), to_float(state.score)))
        may_differ = state.tier != before.tier or state.tables is not before.tables
        if may_differ and state.tier_name() != before.tier_name():
            self.post(link, "tier_changed", (before.tier_name(), state.tier_name()))
        if state.open_gates is not before.open_gates or state.reached is not before.reached:
            self._compare_lines(link, before)
        if has_mechanics:
            _compare_mechanics(state, before)
            self._post_told(touch)
        if state.tables is not before.tables or state.settings is not before.settings:
            self._compare_rules(touch)
        if touch.receipt is not None and self._may_hear_receipts(link):
            for receipt in touch.receipts():
                self.post(link, "receipt_issued", (with_ids(receipt, link),))
        if touch.has_more:
            for signal in touch.last_signals:
                self.post(link, signal, ())

    def _post_told(self, touch: Touch) -> None:
        for signal, arguments in touch.first_signals:
            self.post(touch.link, signal, arguments)
        touch.first_signals.clear()

    def _compare_axes(self, link: Link, before: State) -> None:
        state = link.state
        for axis in state.tables.axes:
            was = (
                axis if state.tables is before.tables else before.tables.axis_by_name.get(axis.name)
            )
            if was is None:
                continue
            old, new = before.effective[was.index], state.effective[axis.index]
            if old != new:
                self.post(link, "axis_changed", (axis.name, to_float(old), to_float(new)))

    def _compare_lines(self, link: Link, before: State) -> None:
        state = link.state
        was_open, is_open = set(before.open_gates), set(state.open_gates)
        for gate in before.tables.gates:
            if gate.name in was_open and gate.name not in is_open:
                self.post(link, "gate_changed", (gate.name, False))
        for gate in state.tables.gates:
            if gate.name in is_open and gate.name not in was_open:
                self.post(link, "gate_changed", (gate.name, True))
        fresh = set(state.reached).difference(before.reached)
        for milestone in state.tables.milestones:
            if milestone.name in fresh:
                self.post(link, "milestone_reached", (milestone.name,))

    def _compare_rules(self, touch: Touch) -> None:
        state, before = touch.link.state, touch.before
        if state.tables.mode.name != before.tables.mode.name:
            self.post(touch.link, "mode_changed", (state.tables.mode.name,))
        if state.tables.mode.ceiling != before.tables.mode.ceiling:
            touch.tell_once("ceiling_changed")
        if state.tables.mode != before.tables.mode or state.settings != before.settings:
            touch.tell_once("rules_changed")

    # An engine is asked whether anyone listens, which spares making a signal's arguments.

    def _is_repeated(self, link: Link) -> bool:
        return len(link.character_id) > 0 and len(self._context.listeners) > 0

    def _may_hear_value(self, link: Link) -> bool:
        if self._is_sent or self._any_hears(link.listeners, "value_changed"):
            return True
        context = self._context
        if not (self._hears_values and self._is_repeated(link)):
            return False
        is_usual = link.target_id == context.setup.target_id
        return is_usual and self._any_hears(context.listeners, "value_changed")

    def _may_hear_receipts(self, link: Link) -> bool:
        if self._is_sent or self._any_hears(link.listeners, "receipt_issued"):
            return True
        return self._is_repeated(link) and self._any_hears(
            self._context.listeners, "receipt_issued"
        )

    def _any_hears(self, listeners: list[Listener], signal: str) -> bool:
        for listener in listeners:  # noqa: SIM110 (compiled, a generator is far slower)
            if self._context.queue.reaches(listener, signal):
                return True
        return False


def with_ids(receipt: Receipt, link: Link) -> Receipt:
    """The copy that a caller or a listener gets."""
    return receipt.copy(link.character_id, link.target_id)


def note_opening_tiers(journal: Journal, opening_tiers: dict[object, str]) -> None:
    for index in range(journal.count):
        touch = journal.touches[index]
        link, was = touch.link, touch.before.tier_name()
        if touch.manner == REPLACED or link.stage >= UNSTORED:
            opening_tiers.pop(link.key(), None)
        elif touch.manner == ANNOUNCED and link.state.tier_name() != was:
            opening = opening_tiers.setdefault(link.key(), was)
            if opening == link.state.tier_name():
                del opening_tiers[link.key()]


def _compare_mechanics(state: State, before: State) -> None:
    for old in before.mechanics:
        if old.is_compared() and state.find(type(old)) is None:
            type(old)().announce(old, state)
    for mechanic in reversed(state.mechanics):
        if mechanic.is_compared():
            was: Mechanic | None = before.find(type(mechanic))
            mechanic.announce(was or type(mechanic)(), state)
