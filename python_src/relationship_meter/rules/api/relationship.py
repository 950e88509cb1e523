"""Every method of a relationship, declared once. The meter, handle and autoload are made from it.

A docstring is the member's help in Godot too. A last line `Autoload: NAME.` makes it flat on the
autoload. Each method checks all its input first, so a refused call changes nothing.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, cast

from ..base import inputs
from ..base.argument_types import Flag, Number, Text, Whole
from ..base.units import to_float, to_units
from ..definitions.personality import fold
from ..definitions.profile import Profile
from ..definitions.settings import Settings
from ..mechanics import ceiling as ceilings
from ..mechanics import (
    deeds,
    exchange,
    explanation,
    fade,
    gifts,
    impressions,
    memories,
    modifiers,
    mood,
    once,
    party,
    promises,
    rifts,
    rule_switch,
    standing,
    tiers,
)
from ..mechanics import options as deed_options
from ..mechanics.deeds import Verdict
from ..mechanics.options import USUAL, Options
from ..model.receipt import Receipt
from ..model.state import State
from ..runtime import declarations, signals, spread
from ..runtime.link import PROVISIONAL, UNSTORED, Link
from ..runtime.registry import Registry
from ..runtime.signals import Listener, Sink


class Relationship(Link):
    """One character's feelings towards one target. `World.add_character` makes one.

    Options are keywords. `seen_by` lists who saw the deed, by id or relationship.
    """

    __slots__ = ()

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
        return tier if opening is None else opening.get(self.registry.resolve(self), tier)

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
        by_name = self._read().tables.tier_by_name
        return by_name.get(self.opening_tier, by_name[self.tier]).index >= self._tier_index(tier)

    def compare_tiers(self, one: Text, other: Text) -> int:
        """How many tiers `one` is above `other`: 0 if they are the same, negative if below."""
        return self._tier_index(one) - self._tier_index(other)

    def get_axis(self, axis: Text) -> float:
        """The value of one axis. Classic has only `affinity`.

        Autoload: axis.
        """
        return to_float(self._read().felt[self._axis_index(axis)])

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
        `gifts_left` (for today; -1 is no limit), `contacted_today`, `ceiling` (a tier, or empty)
        and `ceiling_at` (the most that gains can reach). For drawing, it has `base_tier`, `lines`
        (the `tier`, `at` and `held` of each other tier) and `in_gap`. `mood_word` is the mood as
        the controls word it, which is milder than `get_mood_name` when the mood is faint.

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
        self,
        amount: Number,
        reason: Text = "",
        seen_by: Sequence[Text | Link] | None = None,
        **options: object,
    ) -> float:
        """Offers `amount` to the main axis, and returns the real change.

        The daily limit, a ceiling or the end of the range can cut it; the receipt in `get_history`
        says which, under `reason`. Any deed but 0 is contact, which spares today from fading.

        The options, here and for gifts and named deeds: `once`, an event's id, which counts once
        ever. `scale`, which multiplies the amount. `unlimited`, true to pass the daily limit,
        counts and repeats, as for a quest's reward. `contact`, false for a letter. `seen_by`, the
        ids of witnesses. `rumour`, a key under which their loss can be passed on and disproved.

        Autoload: apply_deed.
        """
        return self.quick_apply_deed(amount, reason, deed_options.of_deed(options, seen_by))

    def quick_apply_deed(self, amount: Number, reason: Text, terms: Options = USUAL) -> float:
        """Internal: compiled, a method that takes `**options` is far slower to call."""
        number, why = inputs.number(amount, "amount"), inputs.text(reason, "reason")
        if number == 0.0:
            self._do_nothing(why, terms)
            return 0.0
        witnesses = self._prepare(terms)
        state = self._change()
        main = state.tables.main.index
        before = state.values[main]
        receipt = exchange.plain_deed(state, to_units(number), why, terms)
        change = state.values[main] - before
        self._conclude(receipt, terms, witnesses)
        return to_float(change)

    def give_gift(
        self,
        item: Text,
        tags: Sequence[str] = (),
        seen_by: Sequence[Text | Link] | None = None,
        **options: object,
    ) -> str:
        """Gives an item, which the personality judges by its id and then its `tags`.

        Returns `loved`, `liked`, `neutral`, `disliked` or `hated`, or `refused` past a profile's
        limit on the number of gifts. The options are those of `apply_deed`.

        Autoload: give_gift.
        """
        name, terms = inputs.name(item, "item"), deed_options.of_deed(options, seen_by)
        all_tags = self._tags_of(name, tags)
        witnesses = self._prepare(terms)
        receipt = gifts.give(self._change(), name, all_tags, self.registry.calendar, terms)
        self._conclude(receipt, terms, witnesses)
        return receipt.reaction

    def perform(
        self,
        deed: Text,
        details: Mapping[str, object] | None = None,
        seen_by: Sequence[Text | Link] | None = None,
        **options: object,
    ) -> Receipt:
        """Does one of the profile's named deeds, and returns its receipt: see `get_history`.

        The options are those of `apply_deed`.

        Autoload: perform.
        """
        terms = deed_options.of_deed(options, seen_by)
        witnesses = self._prepare(terms)
        return self._run(self._deed_verdict(deed, details), terms, witnesses)

    def apply_changes(
        self,
        changes: Mapping[str, float],
        reason: Text = "",
        seen_by: Sequence[Text | Link] | None = None,
        **options: object,
    ) -> Receipt:
        """Does a deed made up on the spot, such as `{"trust": 5}`, and returns its receipt.

        The options are those of `apply_deed`.
        """
        terms = deed_options.of_deed(options, seen_by)
        witnesses = self._prepare(terms)
        verdict = self._changes_verdict(changes, reason)
        if not verdict.changes:
            return self._do_nothing(verdict.reason, terms)
        return self._run(verdict, terms, witnesses)

    def preview_deed(self, amount: Number, reason: Text = "", **options: object) -> Receipt:
        """The receipt that `apply_deed` would leave. Nothing changes."""
        number, why = inputs.number(amount, "amount"), inputs.text(reason, "reason")
        terms = self._preview_options(options)
        if number == 0.0:
            return exchange.nothing(self._read().copy(), why, terms)
        return exchange.plain_deed(self._read().copy(), to_units(number), why, terms)

    def preview_gift(self, item: Text, tags: Sequence[str] = (), **options: object) -> Receipt:
        """The receipt that `give_gift` would leave. Nothing changes."""
        name, terms = inputs.name(item, "item"), self._preview_options(options)
        all_tags = self._tags_of(name, tags)
        return gifts.give(self._read().copy(), name, all_tags, self.registry.calendar, terms)

    def preview_perform(
        self, deed: Text, details: Mapping[str, object] | None = None, **options: object
    ) -> Receipt:
        """The receipt that `perform` would give. Nothing changes."""
        terms = self._preview_options(options)
        return deeds.run(self._read().copy(), self._deed_verdict(deed, details), terms)

    def preview_changes(
        self, changes: Mapping[str, float], reason: Text = "", **options: object
    ) -> Receipt:
        """The receipt that `apply_changes` would give. Nothing changes."""
        terms = self._preview_options(options)
        verdict = self._changes_verdict(changes, reason)
        if not verdict.changes:
            return exchange.nothing(self._read().copy(), verdict.reason, terms)
        return deeds.run(self._read().copy(), verdict, terms)

    def has_done(self, key: Text) -> bool:
        """Whether a deed or gift has counted with this id as its `once` option.

        Autoload: has_done.
        """
        return once.has_done(self._read(), inputs.name(key, "key"))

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
            spread.share_deeds_of_days(self.registry)
            spread.deliver(self.registry)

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

    def get_mode(self) -> str:
        """The mode in force, or `""` if the profile has none.

        Autoload: get_mode.
        """
        return self._read().tables.mode.name

    def set_mode(self, mode: Text) -> None:
        """Changes the mode as part of the story, such as to `married`.

        It is saved, outlasts the character's scene, and outranks the mode of the scene and of the
        declaration, until a reset or until `""` gives those their say again.

        Autoload: set_mode.
        """
        name = inputs.text(mode, "mode")
        if name:
            inputs.lookup(name, "mode", self._read().tables.mode_by_name)
        rule_switch.set_mode(self._change(), name)
        self._commit()

    def take_milestone(self) -> str:
        """The oldest milestone that is reached and not yet taken, or `""`. It is then taken.

        So a heart event can wait for its place and time.

        Autoload: take_milestone.
        """
        self.registry.check_ownership()
        name = tiers.next_milestone(self._read())
        if name:
            tiers.take_milestone(self._change(), name)
            self._commit()
        return name

    # Modifiers, and the reason why

    def add_modifier(self, key: Text, amount: Number, **options: object) -> None:
        """Lays `amount` on top of what was earned, as for a charm or a grudge. It is not contact.

        The options: `days` until it ends; 0, the default, is until removed. `fades`, true to shrink
        evenly over those days. `stacks`, how many of this key can be held; one more replaces the
        oldest. `axis`. `reason`, for `explain`. `gain_scale`, which multiplies gains meanwhile.

        Autoload: add_modifier.
        """
        name, number = inputs.name(key, "key"), inputs.number(amount, "amount")
        held = modifiers.with_new(self._read(), name, number, options)
        modifiers.hold(self.registry.touch(self, PROVISIONAL), held)
        self._commit()

    def remove_modifier(self, key: Text) -> bool:
        """Ends every modifier with this key, a rumour too, and returns whether there was one.

        Autoload: remove_modifier.
        """
        name, link = inputs.name(key, "key"), self.registry.resolve(self)
        if name not in [each.key for each in modifiers.active(link.state)]:
            return False
        modifiers.remove(self.registry.touch(link, PROVISIONAL), name)
        self.registry.transaction.close()
        self.registry.tidy(link)
        self._commit()
        return True

    def get_modifiers(self) -> list[dict[str, Any]]:
        """Each modifier and rumour, oldest first.

        One has `key`, `reason`, `axis`, `amount` (as it is today), `days_left` (-1 if it does not
        end), `fades`, `gain_scale`, `is_rumour` and `teller_id`.
        """
        state = self._read()
        return [modifier.to_dict(state.day) for modifier in modifiers.active(state)]

    def get_earned(self, axis: Text = "") -> float:
        """The score, or one axis, without its modifiers."""
        state = self._read()
        if axis == "":
            return to_float(state.tables.score(state.values))
        return to_float(state.values[self._axis_index(axis)])

    def explain(self, axis: Text = "") -> list[dict[str, Any]]:
        """Why `value`, or one axis, is what it is: lines that add up to it, the largest first.

        Each has `reason`, `amount` and `days_left`, which is -1 for what does not end. The reasons
        are `start`, those of deeds and gifts (the smallest merge into `other`), `fade`, those of
        modifiers, and `range` or `ceiling`.

        Autoload: explain.
        """
        state = self._read()
        rule = None if axis == "" else state.tables.axes[self._axis_index(axis)]
        return explanation.explain(state, rule)

    # Promises

    def make_promise(self, key: Text, days: Whole, **options: object) -> None:
        """Promises something. It can be kept until `days` have passed, and breaks on the next.

        Making it is contact. The options `kept` and `broken` are each an amount or a deed's name.
        They default to the profile's `keep_promise` and `break_promise` deeds, or else to what a
        liked and a hated gift give.

        Autoload: make_promise.
        """
        promise = promises.draft(self._read(), inputs.name(key, "key"), days, options)
        promises.make(self._change(), promise)
        self._commit()

    def keep_promise(self, key: Text) -> Receipt:
        """Keeps an open promise, and returns the receipt, whose reason is `kept:` and the key.

        Autoload: keep_promise.
        """
        witnesses = self._prepare(USUAL)
        promise = promises.find(self._read(), inputs.name(key, "key"))
        receipt = promises.end(self._change(), promise, True)
        self._conclude(receipt, USUAL, witnesses)
        return receipt

    def has_promise(self, key: Text) -> bool:
        """Whether this promise is made, and neither kept nor broken yet.

        Autoload: has_promise.
        """
        return inputs.name(key, "key") in [each.key for each in promises.held(self._read())]

    def get_promises(self) -> list[dict[str, Any]]:
        """Each open promise's `key`, `days_left` (0 on its last day), `kept` and `broken`.

        The soonest is first.
        """
        state = self._read()
        return [promises.describe(state, promise) for promise in promises.held(state)]

    # Memories

    def remember(self, text: Text, emotion: Text = "", shared: Flag = False) -> int:
        """Keeps a memory, and returns its id, which is above 0.

        `emotion` is any tag, such as `joy`. `shared` is for what both lived through. When the store
        is full, the least important memory goes.

        Autoload: remember.
        """
        wording = inputs.name(text, "text", inputs.MAX_TEXT)
        tag, both = inputs.text(emotion, "emotion", inputs.MAX_NAME), inputs.flag(shared, "shared")
        memory_id = memories.remember(self._change(), wording, tag, both, False)
        self._commit()
        return memory_id

    def recall(self, text: Text) -> Receipt:
        """Does the profile's deed of bringing up a memory, for the memory with this text.

        The game's own words still find a memory that the player has since edited.

        Autoload: recall.
        """
        memory_id = memories.id_of(self._read(), inputs.text(text, "text"))
        return self.perform(deeds.recall_deed(self._read().tables), {"memory": memory_id})

    def get_memories(self) -> list[dict[str, Any]]:
        """Each memory's `id`, `text`, `emotion`, `day` and `shared`, oldest first.

        `original_text` is the text as the game wrote it, before any `edit_memory`.
        """
        return [memory.to_dict() for memory in memories.held(self._read())]

    def is_memory_verbatim(self, id: Whole) -> bool:
        """Whether a model or a player may have worded this memory, so it must not be translated."""
        memory = memories.find(self._read(), inputs.whole(id, "id"))
        return memory is None or memory.is_verbatim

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

    def get_prompt(self, message: Text = "") -> str:
        """A block for a language model's system prompt: how the character feels and behaves.

        It has at most 12,000 characters. The personality's secrets are in it only while the
        profile's `secrets_gate` is open. Ask for it again before each message, and pass the
        player's `message`: the memories that share uncommon words with it are then shown too.
        """
        from ..language import prompt

        return prompt.write(self._read(), self.registry.translate, message)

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

        witnesses = self._prepare(USUAL)
        judged = evaluation.read(self._read(), arguments, shown)
        if isinstance(judged, Receipt):
            return judged
        receipt = evaluation.run(self._change(), judged)
        self._conclude(receipt, USUAL, witnesses)
        return receipt

    def preview_evaluation(
        self, arguments: object, shown: Mapping[str, float] | None = None
    ) -> Receipt:
        """The receipt that `apply_evaluation` would give. Nothing changes."""
        from ..language import evaluation

        judged = evaluation.read(self._read(), arguments, shown)
        return (
            judged if isinstance(judged, Receipt) else evaluation.run(self._read().copy(), judged)
        )

    def get_impressions(self) -> dict[str, str]:
        """The `impression`, `recent_events` and `desires` that a model last wrote, if it has."""
        return impressions.texts(self._read())

    # Only in Python

    def on(self, signal: Text, callback: Callable[..., object]) -> Listener:
        """Call `callback` with the signal's arguments each time it fires."""
        return signals.connect(self._heard().listeners, signals.METER_SIGNALS, signal, callback)

    def save_state(self) -> dict[str, Any]:
        """This relationship alone, without its ids and rules, as JSON-safe data."""
        from ..saves import documents

        return documents.save_meter(self._read())

    def load_state(self, state: object) -> None:
        """Replace this relationship with a saved one, or raise `SaveError` and change nothing."""
        from ..saves import loading

        loading.load_meter(self.registry, self.registry.resolve(self), state)

    @property
    def registry(self) -> Registry:
        """Internal: the world that it is in."""
        return cast(Registry, self.context)

    def attach(self, settings: Settings, sink: Sink) -> Listener:
        """Internal: add a live view, whose rules now apply. Signals for others are only queued."""
        view = Listener(sink, self.listeners)
        self.lead(view, settings)
        declarations.refresh(self.registry, self, False, view)
        return view

    def observe(self, sink: Sink) -> Listener:
        """Internal: hear every signal. On `state_loaded`, look the character up again."""
        return Listener(sink, self._heard().listeners)

    def update(self, view: Listener, settings: Settings) -> None:
        """Internal: change a live view's rules during play, with signals for what that changes."""
        if view.sink is not None:
            self.lead(view, settings)
            declarations.refresh(self.registry, self, True)
            self._commit()

    def detach(self, view: Listener) -> None:
        """Internal: remove a live view. Signals for others are only queued."""
        view.disconnect()
        declarations.refresh(self.registry, self)

    def leave(self, view: Listener) -> None:
        """Internal: `detach`, and then `release` or tell the others."""
        self.detach(view)
        if self.character_id:
            self.registry.queue.deliver()
        else:
            self.release()

    def release(self) -> None:
        """Internal: drop a private relationship. One with an id outlives its views."""
        if not self.character_id:
            self.registry.discard(self)

    def __repr__(self) -> str:
        ids = f"{self.character_id!r} to {self.target_id!r}"
        state = (self.registry.find_link(self.character_id, self.target_id, None) or self).state
        return f"<Relationship of {ids}: {state.tier_name()}, {to_float(state.score):g}>"

    def _read(self) -> State:
        return self.state if self.stage != UNSTORED else self.registry.resolve(self).state

    def _change(self) -> State:
        return self.registry.touch(self)

    def _commit(self) -> None:
        self.registry.transaction.commit()

    def _heard(self) -> Link:
        link = self.registry.resolve(self)
        self.registry.await_state(link)
        return link

    def _prepare(self, options: Options) -> list[Link] | None:
        return spread.prepare(self.registry, self.registry.resolve(self), options, True)

    def _conclude(self, receipt: Receipt, options: Options, witnesses: list[Link] | None) -> None:
        spread.spread(self.registry, receipt, options, witnesses)
        spread.deliver(self.registry)

    def _run(self, verdict: Verdict, options: Options, witnesses: list[Link] | None) -> Receipt:
        receipt = deeds.run(self._change(), verdict, options)
        self._conclude(receipt, options, witnesses)
        return receipt

    def _do_nothing(self, reason: str, options: Options) -> Receipt:
        spread.prepare(self.registry, self.registry.resolve(self), options, False)
        receipt = exchange.nothing(
            self._change() if options.once else self._read(), reason, options
        )
        self._commit()
        return receipt

    def _preview_options(self, given: dict[str, object]) -> Options:
        """Refused wherever the deed's would be."""
        options = deed_options.of_deed(given)
        spread.prepare(self.registry, self.registry.resolve(self), options, False)
        return options

    def _tier_index(self, tier: object) -> int:
        return inputs.lookup(tier, "tier", self._read().tables.tier_by_name).index

    def _axis_index(self, axis: object) -> int:
        return inputs.lookup(axis, "axis", self._read().tables.axis_by_name).index

    def _tags_of(self, item: str, tags: object) -> list[str]:
        given = [fold(tag) for tag in inputs.names(tags, "tags")]
        return given + self.registry.item_tags.get(fold(item), [])

    def _deed_verdict(self, deed: object, details: object) -> Verdict:
        verdict = Verdict(self._read().tables, inputs.text(deed, "deed", inputs.MAX_NAME))
        verdict.add_deed(deed, details)
        return verdict

    def _changes_verdict(self, changes: object, reason: object) -> Verdict:
        verdict = Verdict(self._read().tables, inputs.text(reason, "reason"))
        verdict.add_changes(changes)
        return verdict
