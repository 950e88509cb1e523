"""Every method of a relationship, declared once. The meter, handle and autoload are made from it.

A docstring is the member's help in Godot too. A last line `Autoload: NAME.` makes it flat on the
autoload. Each method checks all its input first, so a refused call changes nothing.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from ..base import inputs
from ..base.argument_types import Flag, Number, Text, Whole
from ..base.units import to_float, to_units
from ..definitions.profile import Profile
from ..definitions.settings import Settings
from ..mechanics import ceiling as ceilings
from ..mechanics import (
    deeds,
    exchange,
    fade,
    gifts,
    impressions,
    memories,
    mood,
    party,
    rifts,
    rule_switch,
    standing,
)
from ..mechanics.deeds import Verdict
from ..model.receipt import Receipt
from ..model.state import State
from ..runtime import signals, spread
from ..runtime.link import Link
from ..runtime.registry import Registry
from ..runtime.signals import Listener


class Relationship(Link):
    """One character's feelings towards one target. `World.add_character` makes one.

    Where a method takes `seen_by`, it lists who saw the deed, by id or relationship.
    """

    __slots__ = ("registry",)

    def __init__(self, registry: Registry, character_id: str, target_id: str, state: State) -> None:
        super().__init__(registry, character_id, target_id, state)
        self.registry: Registry = registry

    # Where it stands

    @property
    def value(self) -> float:
        """The score that tiers are read from. It is read-only: see `set_value`.

        Autoload: value.
        """
        return to_float(self._read().score)

    @property
    def points(self) -> int:
        """The value without its fraction, for text.

        Autoload: points.
        """
        return int(self.value)

    @property
    def tier(self) -> str:
        """The tier, read-only. Classic has `unfriendly`, `neutral` and `friendly`.

        Autoload: tier.
        """
        return self._read().tier_name()

    @property
    def opening_tier(self) -> str:
        """The tier when this conversation began. Outside a conversation, the tier.

        Autoload: opening_tier.
        """
        tier, opening = self.tier, self.registry.opening_tiers
        return tier if opening is None else opening.get(self, tier)

    @property
    def has_met(self) -> bool:
        """Whether there has been any contact yet.

        Autoload: has_met.
        """
        return self._read().has_met

    @property
    def ceiling(self) -> str:
        """The tier that gains cannot leave upwards, or `""`."""
        return ceilings.name(self._read())

    @property
    def last_receipt(self) -> Receipt | None:
        """The newest receipt in the history: see `get_history`.

        Autoload: last_receipt.
        """
        history = self._read().history
        return history[-1] if history else None

    @property
    def settings(self) -> Settings:
        """The settings in force."""
        return self._read().settings

    @property
    def profile(self) -> Profile:
        """The profile in force, which for classic settings is built from their numbers."""
        return self._read().tables.profile

    def at_least(self, tier: Text) -> bool:
        """Whether the tier is this one or a higher one.

        Autoload: at_least.
        """
        return self._read().tier >= self._tier_index(tier)

    def opening_at_least(self, tier: Text) -> bool:
        """Whether the tier was this one or a higher one when this conversation began.

        Autoload: opening_at_least.
        """
        tiers = self._read().tables.tier_by_name
        return tiers.get(self.opening_tier, tiers[self.tier]).index >= self._tier_index(tier)

    def compare_tiers(self, one: Text, other: Text) -> int:
        """How many tiers `one` is above `other`: 0 if they are the same, negative if below."""
        return self._tier_index(one) - self._tier_index(other)

    def get_axis(self, axis: Text) -> float:
        """The value of one axis. Classic has only `affinity`.

        Autoload: axis.
        """
        return to_float(self._read().values[self._axis_index(axis)])

    def get_trend(self, axis: Text) -> int:
        """The direction of an axis's last move: -1, 1, or 0 if it has never moved."""
        return self._read().trends[self._axis_index(axis)]

    def is_open(self, gate: Text) -> bool:
        """Whether one of the profile's gates is open.

        Autoload: is_open.
        """
        state = self._read()
        return inputs.lookup(gate, "gate", state.tables.gate_by_name).name in state.open_gates

    def has_reached(self, milestone: Text) -> bool:
        """Whether one of the profile's milestones has ever been reached.

        Autoload: has_reached.
        """
        state = self._read()
        rule = inputs.lookup(milestone, "milestone", state.tables.milestone_by_name)
        return rule.name in state.reached

    def get_score_bounds(self) -> tuple[float, float]:
        """The lowest and highest that `value` can be, for the ends of a bar."""
        low, high = self._read().tables.score_bounds()
        return to_float(low), to_float(high)

    def get_standing(self) -> dict[str, Any]:
        """What a journal shows.

        It has `tier`, `tier_index`, `tiers` (all, lowest first), `next_tier` (empty at the top),
        `next_at`, `lost_at`, `progress` (0 to 1, towards the next tier), `gain_left` and
        `gifts_left` (for today; -1 is no limit), and `contacted_today`.

        Autoload: standing.
        """
        return standing.standing(self._read(), self.registry.calendar)

    def get_history(self) -> list[Receipt]:
        """Up to 20 recent receipts, newest last.

        A receipt has `ok`, `error`, `changes` (the real change by axis), `lines` (each an `axis`,
        a `cause` and an `amount`, which add up to the change), `notes`, `reason`, `reaction`,
        `day`, `old_tier` and `new_tier`.
        """
        return list(self._read().history or ())

    def get_mood(self) -> tuple[float, float, float]:
        """Pleasure, arousal and dominance, each from -1 to 1."""
        return mood.now(self._read()).vector()

    def get_mood_name(self) -> str:
        """The mood in a word.

        It is `neutral`, `exuberant`, `dependent`, `relaxed`, `docile`, `hostile`, `anxious`,
        `disdainful` or `bored`.

        Autoload: mood.
        """
        return mood.now(self._read()).name()

    def get_mood_timeline(self) -> list[tuple[float, float, float]]:
        """The mood after each of the last 10 exchanges, newest last."""
        return list(mood.now(self._read()).timeline)

    def get_rift_stage(self) -> str:
        """How far repair has come: `none`, `hurt`, `cooling`, `proving` or `ready`."""
        return rifts.stage(self._read())

    def get_party_bonus(self) -> dict[str, Any]:
        """`buff`, a float, and `initiative`, an int. Both are 0 in a mode that gives none."""
        return party.bonus(self._read())

    def follows_order(self, danger: Number) -> bool:
        """Whether an order of this `danger`, 0 to 1, is followed. Only some modes take orders."""
        return party.follows_order(self._read(), inputs.fraction(danger, "danger"))

    # Deeds

    def apply_deed(
        self, amount: Number, reason: Text = "", seen_by: Sequence[Text | Link] | None = None
    ) -> float:
        """Offers `amount` to the main axis, and returns the real change.

        The daily limit, a ceiling or the end of the range can cut it; the receipt in `get_history`
        says which, under `reason`. Any deed but 0 is contact, which spares today from fading.

        Autoload: apply_deed.
        """
        number, why = inputs.number(amount, "amount"), inputs.text(reason, "reason")
        if number == 0.0:
            return 0.0
        witnesses = spread.find_witnesses(self.registry, self, seen_by)
        state = self._change()
        main = state.tables.main.index
        before = state.values[main]
        receipt = exchange.plain_deed(state, to_units(number), why)
        change = state.values[main] - before
        spread.conclude(self.registry, self, receipt, witnesses)
        return to_float(change)

    def give_gift(
        self, item: Text, tags: Sequence[str] = (), seen_by: Sequence[Text | Link] | None = None
    ) -> str:
        """Gives an item, which the personality judges by its id and then its `tags`.

        Returns `loved`, `liked`, `neutral`, `disliked` or `hated`, or `refused` past a profile's
        limit on the number of gifts.

        Autoload: give_gift.
        """
        name = inputs.name(item, "item")
        all_tags = self._tags_of(name, tags)
        witnesses = spread.find_witnesses(self.registry, self, seen_by)
        receipt = gifts.give(self._change(), name, all_tags, self.registry.calendar)
        spread.conclude(self.registry, self, receipt, witnesses)
        return receipt.reaction

    def perform(
        self,
        deed: Text,
        details: Mapping[str, object] | None = None,
        seen_by: Sequence[Text | Link] | None = None,
    ) -> Receipt:
        """Does one of the profile's named deeds, and returns its receipt: see `get_history`.

        Autoload: perform.
        """
        return self._run(self._deed_verdict(deed, details), seen_by)

    def apply_changes(
        self,
        changes: Mapping[str, float],
        reason: Text = "",
        seen_by: Sequence[Text | Link] | None = None,
    ) -> Receipt:
        """Does a deed made up on the spot, such as `{"trust": 5}`, and returns its receipt."""
        verdict = self._changes_verdict(changes, reason)
        if not verdict.changes:
            return exchange.new_receipt(self.state, verdict.reason)
        return self._run(verdict, seen_by)

    def preview_deed(self, amount: Number, reason: Text = "") -> Receipt:
        """The receipt that `apply_deed` would leave. Nothing changes."""
        number, why = inputs.number(amount, "amount"), inputs.text(reason, "reason")
        if number == 0.0:
            return exchange.new_receipt(self._read(), why)
        return exchange.plain_deed(self._read().copy(), to_units(number), why)

    def preview_gift(self, item: Text, tags: Sequence[str] = ()) -> Receipt:
        """The receipt that `give_gift` would leave. Nothing changes."""
        name, calendar = inputs.name(item, "item"), self.registry.calendar
        return gifts.give(self._read().copy(), name, self._tags_of(name, tags), calendar)

    def preview_perform(self, deed: Text, details: Mapping[str, object] | None = None) -> Receipt:
        """The receipt that `perform` would give. Nothing changes."""
        return deeds.run(self._read().copy(), self._deed_verdict(deed, details))

    def preview_changes(self, changes: Mapping[str, float], reason: Text = "") -> Receipt:
        """The receipt that `apply_changes` would give. Nothing changes."""
        verdict = self._changes_verdict(changes, reason)
        if not verdict.changes:
            return exchange.new_receipt(self.state, verdict.reason)
        return deeds.run(self.state.copy(), verdict)

    def visit(self) -> None:
        """Counts as contact, which spares today from fading, and does nothing more.

        Autoload: visit.
        """
        exchange.contact(self._change())
        self._commit()

    # The story

    def advance_days(self, days: Number) -> None:
        """Passes whole days for this relationship alone. A `RelationshipClock` does so for all."""
        count = inputs.days(days, self._read().day)
        if count:
            self.registry.lacks_clock = False
            fade.pass_days(self._change(), count, self.registry.fading)
            self._commit()

    def set_value(self, value: Number) -> None:
        """Sets the score for a story beat. It skips the daily limit, and is not contact."""
        score = to_units(inputs.number(value, "value"))
        exchange.set_score(self._change(), score)
        self._commit()

    def set_axis(self, axis: Text, value: Number) -> None:
        """Sets one axis for a story beat. It skips the daily limit, and is not contact."""
        rule = inputs.lookup(axis, "axis", self._read().tables.axis_by_name)
        target = to_units(inputs.number(value, "value"))
        exchange.set_axes(self._change(), [rule], [target])
        self._commit()

    def set_ceiling(self, tier: Text) -> None:
        """Stops gains short of the next tier above `tier`, until `""` lifts the ceiling.

        It is for a friendship that waits on a quest, and it is saved.

        Autoload: set_ceiling.
        """
        name = inputs.text(tier, "tier")
        if name:
            self._tier_index(name)
        ceilings.put(self._change(), name)
        self._commit()

    # Memories

    def remember(self, text: Text, emotion: Text = "", shared: Flag = False) -> int:
        """Keeps a memory, and returns its id, which is above 0.

        `emotion` is any tag, such as `joy`. `shared` is for what both lived through. When the store
        is full, the least important memory goes.

        Autoload: remember.
        """
        wording = inputs.name(text, "text", inputs.MAX_TEXT)
        tag, both = inputs.text(emotion, "emotion", inputs.MAX_NAME), inputs.flag(shared, "shared")
        memory_id = memories.remember(self._change(), wording, tag, both)
        self._commit()
        return memory_id

    def recall(self, text: Text) -> Receipt:
        """Does the profile's deed of bringing up a memory, for the memory with this text.

        Autoload: recall.
        """
        memory_id = memories.id_of(self._read(), inputs.text(text, "text"))
        return self.perform(deeds.recall_deed(self.state.tables), {"memory": memory_id})

    def get_memories(self) -> list[dict[str, Any]]:
        """Each memory's `id`, `text`, `emotion`, `day` and `shared`, oldest first."""
        return [memory.to_dict() for memory in memories.held(self._read())]

    def edit_memory(self, id: Whole, text: Text) -> bool:
        """Rewords a memory, and returns whether the character holds it."""
        wording = inputs.name(text, "text", inputs.MAX_TEXT)
        memory = memories.find(self._read(), inputs.whole(id, "id"))
        if memory is not None:
            memories.reword(self._change(), memory, wording)
            self._commit()
        return memory is not None

    def forget(self, id: Whole) -> bool:
        """Deletes a memory for good, and returns whether the character held it."""
        memory = memories.find(self._read(), inputs.whole(id, "id"))
        if memory is not None:
            memories.forget(self._change(), memory)
            self._change().tell("memories_changed")
            self._commit()
        return memory is not None

    # A language model

    def get_prompt(self) -> str:
        """A block for a language model's system prompt: how the character feels and behaves.

        It has at most 12,000 characters. The personality's secrets are in it only while the
        profile's `secrets_gate` is open. Ask for it again before each message.
        """
        from ..language import prompt

        return prompt.write(self._read())

    def get_evaluation_tool(self) -> dict[str, Any]:
        """The tool with which a model reports its character's feelings.

        It has `name`, `description` and `parameters`, a JSON Schema made from the profile.
        """
        from ..language import tool

        return tool.describe(self._read().tables)

    def apply_evaluation(
        self, arguments: object, shown: Mapping[str, float] | None = None
    ) -> Receipt:
        """Applies the tool's `arguments`, a dictionary or JSON text, and returns the receipt.

        If the model wrote something unusable, nothing changes and nothing is logged: `ok` is false,
        and `error` is worded for the model. `shown` can give the axis values that the prompt had,
        so that new scores do not undo a gift made while the model was thinking.
        """
        from ..language import evaluation

        witnesses = spread.find_witnesses(self.registry, self, None)
        judged = evaluation.read(self._read(), arguments, shown)
        if isinstance(judged, Receipt):
            return judged
        receipt = evaluation.run(self._change(), judged)
        spread.conclude(self.registry, self, receipt, witnesses)
        return receipt

    def preview_evaluation(
        self, arguments: object, shown: Mapping[str, float] | None = None
    ) -> Receipt:
        """The receipt that `apply_evaluation` would give. Nothing changes."""
        from ..language import evaluation

        judged = evaluation.read(self._read(), arguments, shown)
        return judged if isinstance(judged, Receipt) else evaluation.run(self.state.copy(), judged)

    def get_impressions(self) -> dict[str, str]:
        """The `impression`, `recent_events` and `desires` that a model last wrote, if it has."""
        return impressions.texts(self._read())

    # Only in Python

    def on(self, signal: Text, callback: Callable[..., object]) -> Listener:
        """Call `callback` with the signal's arguments each time it fires."""
        return signals.connect(self.listeners, signals.METER_SIGNALS, signal, callback)

    def save_state(self) -> dict[str, Any]:
        """This relationship alone, without its ids and rules, as JSON-safe data."""
        from ..saves import documents

        return documents.save_meter(self._read())

    def load_state(self, state: object) -> None:
        """Replace this relationship with a saved one, or raise `SaveError` and change nothing."""
        from ..saves import loading

        loading.load_meter(self, state)

    def update(self, view: Listener, settings: Settings) -> None:
        """Internal: change a live view's rules during play, with signals for what that changes."""
        if view.sink is not None:
            self.lead(view, settings)
            rule_switch.switch(self._change(), settings)
            self._commit()

    def release(self) -> None:
        """Internal: drop a private relationship. One with an id outlives its views."""
        if not self.character_id:
            self.registry.drop(self)

    def __repr__(self) -> str:
        ids = f"{self.character_id!r} to {self.target_id!r}"
        return f"<Relationship of {ids}: {self.tier}, {self.value:g}>"

    def _read(self) -> State:
        return self.state

    def _change(self) -> State:
        return self.registry.transaction.touch(self)

    def _commit(self) -> None:
        self.registry.transaction.commit()

    def _run(self, verdict: Verdict, seen_by: object) -> Receipt:
        witnesses = spread.find_witnesses(self.registry, self, seen_by)
        receipt = deeds.run(self._change(), verdict)
        spread.conclude(self.registry, self, receipt, witnesses)
        return receipt

    def _tier_index(self, tier: object) -> int:
        return inputs.lookup(tier, "tier", self._read().tables.tier_by_name).index

    def _axis_index(self, axis: object) -> int:
        return inputs.lookup(axis, "axis", self._read().tables.axis_by_name).index

    def _tags_of(self, item: str, tags: object) -> list[str]:
        given = [gifts.fold(tag) for tag in inputs.names(tags, "tags")]
        return given + self.registry.item_tags.get(gifts.fold(item), [])

    def _deed_verdict(self, deed: object, details: object) -> Verdict:
        verdict = Verdict(self._read().tables, inputs.text(deed, "deed", inputs.MAX_NAME))
        verdict.add_deed(deed, details)
        return verdict

    def _changes_verdict(self, changes: object, reason: object) -> Verdict:
        verdict = Verdict(self._read().tables, inputs.text(reason, "reason"))
        verdict.add_changes(changes)
        return verdict
