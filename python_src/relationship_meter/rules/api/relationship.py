"""One character's feelings towards one target: a thin front over the modules that hold the rules.

Each method checks all its input first, so a refused call changes nothing.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from ..base import inputs
from ..base.argument_types import Number, Text
from ..base.units import to_float, to_units
from ..mechanics import deeds, exchange, fade, gifts, memories
from ..mechanics.deeds import Verdict
from ..model.receipt import Receipt
from ..runtime import signals, spread
from ..runtime.signals import Listener
from .readings import Readings


class Relationship(Readings):
    """One character's feelings towards one target. `World.add_character` makes one.

    Where a method takes `seen_by`, it lists who saw the deed, by id or relationship.
    """

    __slots__ = ()

    def on(self, signal: Text, callback: Callable[..., object]) -> Listener:
        """Call `callback` with the signal's arguments each time it fires."""
        return signals.connect(self.listeners, signals.METER_SIGNALS, signal, callback)

    def apply_deed(
        self, amount: Number, reason: Text = "", seen_by: Sequence[Text | Readings] | None = None
    ) -> float:
        """Offer `amount` to the main axis, and return the real change."""
        number, why = inputs.number(amount, "amount"), inputs.text(reason, "reason")
        if number == 0.0:
            return 0.0
        witnesses = spread.prepare(self, seen_by)
        state = self.state
        main = state.tables.main.index
        before = state.values[main]
        receipt = exchange.plain_deed(state, to_units(number), why)
        change = state.values[main] - before
        spread.conclude(self, receipt, witnesses)
        return to_float(change)

    def give_gift(
        self,
        item: Text,
        tags: Sequence[str] = (),
        seen_by: Sequence[Text | Readings] | None = None,
    ) -> str:
        """Give an item. Returns loved, liked, neutral, disliked, hated or refused."""
        name = inputs.name(item, "item")
        all_tags = self._tags_of(name, tags)
        witnesses = spread.prepare(self, seen_by)
        receipt = gifts.give(self.state, name, all_tags, self.hub.calendar)
        if receipt.reaction != gifts.REFUSED:
            change = receipt.changes[self.state.tables.main.name]
            self.hub.news.post("gift_received", (name, receipt.reaction, change))
        spread.conclude(self, receipt, witnesses)
        return receipt.reaction

    def perform(
        self,
        deed: Text,
        details: Mapping[str, object] | None = None,
        seen_by: Sequence[Text | Readings] | None = None,
    ) -> Receipt:
        """Do one of the profile's named deeds."""
        return self.apply_verdict(self._deed_verdict(deed, details), seen_by)

    def apply_changes(
        self,
        changes: Mapping[str, float],
        reason: Text = "",
        seen_by: Sequence[Text | Readings] | None = None,
    ) -> Receipt:
        """Do a deed made up on the spot, such as `{"trust": 5}`."""
        verdict = Verdict(self.state.tables, inputs.text(reason, "reason"))
        verdict.add_changes(changes)
        if not verdict.changes:
            return exchange.new_receipt(self.state, verdict.reason)
        return self.apply_verdict(verdict, seen_by)

    def recall(self, text: Text) -> Receipt:
        """Do the profile's deed of bringing up a memory, for the memory with this text."""
        memory_id = memories.id_of(self.state, inputs.text(text, "text"))
        return self.perform(deeds.recall_deed(self.state.tables), {"memory": memory_id})

    def apply_verdict(self, verdict: Verdict, seen_by: object = None) -> Receipt:
        """Internal: run a verdict, made for this relationship's tables, as one exchange."""
        witnesses = spread.prepare(self, seen_by)
        receipt = deeds.run(self.state, verdict)
        spread.conclude(self, receipt, witnesses)
        return receipt

    def preview_verdict(self, verdict: Verdict) -> Receipt:
        """Internal: the receipt that `apply_verdict` would give."""
        return deeds.run(self.state.copy(), verdict)

    def preview_deed(self, amount: Number, reason: Text = "") -> Receipt:
        """The receipt that `apply_deed` would leave. Nothing changes."""
        number, why = inputs.number(amount, "amount"), inputs.text(reason, "reason")
        if number == 0.0:
            return exchange.new_receipt(self.state, why)
        return exchange.plain_deed(self.state.copy(), to_units(number), why)

    def preview_gift(self, item: Text, tags: Sequence[str] = ()) -> Receipt:
        """The receipt that `give_gift` would leave. Nothing changes."""
        name = inputs.name(item, "item")
        return gifts.give(self.state.copy(), name, self._tags_of(name, tags), self.hub.calendar)

    def preview_perform(self, deed: Text, details: Mapping[str, object] | None = None) -> Receipt:
        """The receipt that `perform` would give. Nothing changes."""
        return self.preview_verdict(self._deed_verdict(deed, details))

    def visit(self) -> None:
        """Count as contact, and nothing more."""
        self.hub.watch(self)
        exchange.contact(self.state)
        self.commit()

    def advance_days(self, days: Number) -> None:
        """Pass whole days for this relationship alone."""
        count = inputs.days(days, self.state.day)
        if count:
            self.hub.lacks_clock = False
            self.hub.watch(self)
            fade.pass_days(self.state, count, self.hub.fading)
            self.commit()

    def set_value(self, value: Number) -> None:
        """Set the score for a story beat. It skips the daily limit, and is not contact."""
        score = to_units(inputs.number(value, "value"))
        self.hub.watch(self)
        exchange.set_score(self.state, score)
        self.commit()

    def set_axis(self, axis: Text, value: Number) -> None:
        """Set one axis for a story beat. It skips the daily limit, and is not contact."""
        rule = inputs.lookup(axis, "axis", self.state.tables.axis_by_name)
        target = to_units(inputs.number(value, "value"))
        self.hub.watch(self)
        exchange.set_axes(self.state, [rule], [target])
        self.commit()

    def set_ceiling(self, tier: Text) -> None:
        """Stop gains short of the tier above this one, until "" lifts the ceiling."""
        name = inputs.text(tier, "tier")
        if name:
            inputs.lookup(name, "tier", self.state.tables.tier_by_name)
        self.state.ceiling = name

    def remember(self, text: Text, emotion: Text = "", shared: object = False) -> int:
        """Keep a memory, and return its id. `shared` is True for one that both lived through."""
        memory_id = memories.remember(
            self.state,
            inputs.name(text, "text", inputs.MAX_TEXT),
            inputs.text(emotion, "emotion", inputs.MAX_NAME),
            inputs.flag(shared, "shared"),
        )
        self._announce_memories()
        return memory_id

    def edit_memory(self, id: Number, text: Text) -> bool:
        """Reword a memory, and say whether the character holds it."""
        wording = inputs.name(text, "text", inputs.MAX_TEXT)
        memory = memories.find(self.state, inputs.whole(id, "id"))
        if memory is not None and memory.text != wording:
            memory.text = wording
            self._announce_memories()
        return memory is not None

    def forget(self, id: Number) -> bool:
        """Delete a memory for good, and say whether the character held it."""
        memory_id = inputs.whole(id, "id")
        self.hub.watch(self)
        held = memories.forget(self.state, memory_id)
        self.hub.publish(self)
        if held:
            self._announce_memories()
        return held

    def get_prompt(self) -> str:
        """A block for a language model's system prompt: how the character feels and behaves."""
        from ..language import prompt

        return prompt.write(self.state)

    def get_evaluation_tool(self) -> dict[str, Any]:
        """The `name`, `description` and `parameters` of the tool that a model reports with."""
        from ..language import tool

        return tool.describe(self.state.tables)

    def get_impressions(self) -> dict[str, str]:
        """The `impression`, `recent_events` and `desires` that a model last wrote, if it has."""
        return dict(self.state.impressions or {})

    def apply_evaluation(self, arguments: object, shown: object = None) -> Receipt:
        """Apply the tool's arguments. If the model's are unusable, the receipt says why.

        `shown` can map axes to the values that the prompt had, which new scores then count from.
        """
        from ..language import evaluation

        return evaluation.apply(self, arguments, shown)

    def preview_evaluation(self, arguments: object, shown: object = None) -> Receipt:
        """The receipt that `apply_evaluation` would give. Nothing changes."""
        from ..language import evaluation

        return evaluation.preview(self.state, arguments, shown)

    def save_state(self) -> dict[str, Any]:
        """This relationship alone, without its ids and rules, as JSON-safe data."""
        from ..saves import documents

        return documents.save_meter(self)

    def load_state(self, state: object) -> None:
        """Replace this relationship with a saved one, or raise `SaveError` and change nothing."""
        from ..saves import loading

        loading.load_meter(self, state)

    def _announce_memories(self) -> None:
        self.hub.queue.post(self.listeners, "memories_changed", ())
        self.hub.queue.deliver()

    def _tags_of(self, item: str, tags: object) -> list[str]:
        given = [gifts.fold(tag) for tag in inputs.names(tags, "tags")]
        return given + self.hub.item_tags.get(gifts.fold(item), [])

    def _deed_verdict(self, deed: object, details: object) -> Verdict:
        verdict = Verdict(self.state.tables, inputs.text(deed, "deed", inputs.MAX_NAME))
        verdict.add_deed(deed, details)
        return verdict
