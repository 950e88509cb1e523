"""Generated from the rules' declarations by `python3 dev.py reference`. Do not edit."""

from typing import Any

from gdbind import (
    AsDictionary,
    Node,
    Vector2,
    Vector3,
    computed,
    method,
    signal,
    steady,
    vector2,
    vector3,
)
from relationship_meter.nodes.front import NO_OPTIONS, Front, with_records
from relationship_meter.nodes.game import game
from relationship_meter.nodes.refusals import ReportsRefusals, refused_receipt
from relationship_meter.rules.api.views import keywords


class MeterSignals(Node):
    @signal
    def tier_changed(self, old_tier: str, new_tier: str) -> None:
        """The character's feeling has really changed.

        It fires once for a call, however many tiers were jumped, and never on starting or loading.
        """

    @signal
    def value_changed(self, old_value: float, new_value: float) -> None:
        """`value` has moved."""

    @signal
    def axis_changed(self, axis: str, old_value: float, new_value: float) -> None:
        """One axis has moved."""

    @signal
    def gift_received(self, item: str, reaction: str, change: float) -> None:
        """A gift was accepted. `change` is what it really did to the main axis."""

    @signal
    def milestone_reached(self, milestone: str) -> None:
        """One of the profile's milestones was reached. Each fires once ever."""

    @signal
    def gate_changed(self, gate: str, open: bool) -> None:
        """One of the profile's gates has opened or closed."""

    @signal
    def became_jealous(self, other_id: str) -> None:
        """A jealous character saw warmth shown to the character `other_id`."""

    @signal
    def witnessed(self, other_id: str, receipt: dict[str, Any]) -> None:
        """The character saw a wrong done to `other_id`. The receipt is of its own change."""

    @signal
    def receipt_issued(self, receipt: dict[str, Any]) -> None:
        """There is a new receipt, even for a gain that was cut to nothing: see `get_history`."""

    @signal
    def mode_changed(self, mode: str) -> None:
        """Another mode is in force: see `set_mode`."""

    @signal
    def ceiling_changed(self) -> None:
        """A ceiling was set or lifted: see `get_standing`."""

    @signal
    def promotion_ready(self, tier: str) -> None:
        """Gains have reached the line of a tier that needs a promotion. Play its scene, and call
        `promote`.
        """

    @signal
    def modifiers_changed(self) -> None:
        """`get_modifiers` has changed."""

    @signal
    def modifier_ended(self, key: str) -> None:
        """A modifier has run out, or was removed."""

    @signal
    def target_returned(self, days_away: int) -> None:
        """The first contact after an absence, in a profile that notices absences."""

    @signal
    def mood_changed(self, mood_name: str) -> None:
        """The mood has a new name: see `get_mood_name`."""

    @signal
    def mood_moved(self) -> None:
        """`get_mood` or `get_mood_timeline` has changed, whether or not the mood's name has."""

    @signal
    def rift_changed(self, stage: str) -> None:
        """A rift has opened, moved on or closed: see `get_rift_stage`."""

    @signal
    def memories_changed(self) -> None:
        """A memory was added, edited or lost."""

    @signal
    def promises_changed(self) -> None:
        """`get_promises` has changed, if only in the days left."""

    @signal
    def promise_ended(self, key: str, kept: bool) -> None:
        """A promise was kept or broken."""

    @signal
    def state_loaded(self) -> None:
        """A save was loaded, a snapshot was restored, or a new game began. Read everything again:
        no other signal fires.
        """

    @signal
    def rules_changed(self) -> None:
        """The meter has other rules, or shows another relationship. Redraw what depends on them."""


class RelationshipMethods(Front):
    @steady
    def value(self) -> float:
        """The score that tiers are read from. It is read-only: see `set_value`."""
        return self._use().value

    @steady
    def tier(self) -> str:
        """The tier, read-only. Classic has `unfriendly`, `neutral` and `friendly`."""
        return self._use().tier

    @method
    def at_least(self, tier: str) -> bool:
        """Whether the tier is this one or a higher one."""
        return self._use().at_least(tier)

    @method
    def opening_at_least(self, tier: str) -> bool:
        """Whether the tier was this one or a higher one when this conversation began."""
        return self._use().opening_at_least(tier)

    @method
    def compare_tiers(self, one: str, other: str) -> int:
        """How many tiers `one` is above `other`: 0 if they are the same, negative if below."""
        return self._use().compare_tiers(one, other)

    @method
    def get_axis(self, axis: str) -> float:
        """The value of one axis. Classic has only `affinity`."""
        return self._use().get_axis(axis)

    @method
    def get_trend(self, axis: str) -> int:
        """Which way an axis last moved, by a modifier too: -1, 1, or 0 if it never has."""
        return self._use().get_trend(axis)

    @method
    def is_open(self, gate: str) -> bool:
        """Whether one of the profile's gates is open."""
        return self._use().is_open(gate)

    @method
    def has_reached(self, milestone: str) -> bool:
        """Whether one of the profile's milestones has ever been reached."""
        return self._use().has_reached(milestone)

    @method
    def get_score_bounds(self) -> Vector2:
        """The lowest and highest that `value` can be, for the ends of a bar."""
        return vector2(*self._use().get_score_bounds())

    @method
    def get_standing(self) -> dict[str, Any]:
        """What a journal shows.

        It has `tier`, `tier_index`, `tiers` (all, lowest first), `next_tier` (empty at the top),
        `next_at`, `lost_at`, `progress` (0 to 1, towards the next tier), `gain_left` and
        `gifts_left` (for today; -1 is no limit), `contacted_today`, `ceiling` (a tier, or empty)
        and `ceiling_at` (the most that gains can reach). For drawing, it has `base_tier`, `lines`
        (the `tier`, `at` and `held` of each other tier) and `in_gap`. `mood_word` is the mood as
        the controls word it, which is milder than `get_mood_name` when the mood is faint.

        For a social tab, it has `gifts_today`, `gifts_this_week`, `deeds_today` (a count for each
        named deed) and `is_birthday`.
        """
        return self._use().get_standing()

    @method
    def get_history(self) -> list[Any]:
        """Up to 20 recent receipts, newest last.

        A receipt has `ok`, `error`, `changes` (the real change by axis), `lines` (each an `axis`, a
        `cause` and an `amount`, which add up to the change), `notes`, `reason`, `reaction`, `day`,
        `old_tier` and `new_tier`. It also has `character_id` and `target_id`; `kind`, which is
        `deed`, `gift`, `reaction`, `evaluation`, `promise`, `share`, `witness`, `set`, `absence` or
        `forget`; and `source_id`, the character that a shared or witnessed deed was done to.
        """
        return self._use().get_history()

    @method
    def get_mood(self) -> Vector3:
        """Pleasure, arousal and dominance, each from -1 to 1."""
        return vector3(*self._use().get_mood())

    @method
    def get_mood_name(self) -> str:
        """The mood in a word.

        It is `neutral`, `exuberant`, `dependent`, `relaxed`, `docile`, `hostile`, `anxious`,
        `disdainful` or `bored`.
        """
        return self._use().get_mood_name()

    @method
    def get_mood_timeline(self) -> list[Any]:
        """The mood after each of the last 10 exchanges, newest last."""
        return [vector3(*each) for each in self._use().get_mood_timeline()]

    @method
    def get_rift_stage(self) -> str:
        """How far repair has come: `none`, `hurt`, `cooling`, `proving` or `ready`."""
        return self._use().get_rift_stage()

    @method
    def get_party_bonus(self) -> dict[str, Any]:
        """`buff`, a float, and `initiative`, an int. Both are 0 in a mode that gives none."""
        return self._use().get_party_bonus()

    @method
    def follows_order(self, danger: float) -> bool:
        """Whether an order of this `danger`, 0 to 1, is followed. Only some modes take orders."""
        return self._use().follows_order(danger)

    @method
    def get_earned(self, axis: str = "") -> float:
        """The score, or one axis, without modifiers, attitudes and sway."""
        return self._use().get_earned(axis)

    @method
    def explain(self, axis: str = "") -> list[Any]:
        """Why `value`, or one axis, is what it is: lines that add up to it, the largest first.

        Each has `reason`, `amount`, `kind` and `days_left`, which is -1 for what does not end. Go
        by `kind`, since a reason can be any text. It is one of these:
        - a receipt's kind, such as `deed` or `gift`, for all that was earned under that reason
        - `start`, `fade`, `other` (the smallest reasons) or `earlier` (from a format 1 save)
        - `modifier` or `rumour`
        - `attitude`, whose reason is the tag, or `sway`, whose reason is the faction's id
        - `range`, `ceiling` or `promotion`, for what those cut from the last two groups
        """
        return self._use().explain(axis)

    @method
    def get_known_tastes(self) -> dict[str, Any]:
        """The reaction to each item that this target has given, for a social tab. It is saved."""
        return self._use().get_known_tastes()

    @method
    def apply_deed(
        self, amount: float, reason: str = "", options: dict[str, Any] | None = None
    ) -> float:
        """Offers `amount` to the main axis, and returns the real change.

        The daily limit, a ceiling or the end of the range can cut it; the receipt in `get_history`
        says which, under `reason`. Any deed but 0 is contact, which spares today from fading.

        The options, here and for gifts and named deeds:
        - `once` is an event's id. The deed counts only the first time that it has this id.
        - `scale` multiplies the amount, by 0 to 1000.
        - `unlimited`, if true, passes the daily limit, counts and repeats, as for a quest's reward.
        - `contact`, if false, makes it no meeting, as for a letter.
        - `seen_by` lists the ids of witnesses.
        - `rumour` is a key. What the witnesses lose becomes that rumour, which can be disproved.
        - `mutual`, if true, gives the target the same deed back. The target must be a character.
        """
        if options is None or options == NO_OPTIONS:
            return self._use()._apply_deed(amount, reason)
        return self._use().apply_deed(amount, reason, **keywords(options, "amount", "reason"))

    @method
    def give_gift(
        self, item: str, tags: list[Any] | None = None, options: dict[str, Any] | None = None
    ) -> str:
        """Gives an item, which the personality judges by its id and then its `tags`.

        Returns `loved`, `liked`, `neutral`, `disliked` or `hated`, or `refused` past a profile's
        limit on the number of gifts. The options are those of `apply_deed`, and `quality`, which
        multiplies a liked or loved gift and no other.
        """
        if options is None or options == NO_OPTIONS:
            return self._use().give_gift(item, () if tags is None else tags)
        return self._use().give_gift(
            item, () if tags is None else tags, **keywords(options, "item", "tags")
        )

    @method(fallback=refused_receipt)
    def perform(
        self,
        deed: str,
        details: dict[str, Any] | None = None,
        options: dict[str, Any] | None = None,
    ) -> AsDictionary:
        """Does one of the profile's named deeds, and returns its receipt: see `get_history`.

        The options are those of `apply_deed`.
        """
        if options is None or options == NO_OPTIONS:
            return self._use().perform(deed, details)
        return self._use().perform(deed, details, **keywords(options, "deed", "details"))

    @method(fallback=refused_receipt)
    def apply_changes(
        self, changes: dict[str, Any], reason: str = "", options: dict[str, Any] | None = None
    ) -> AsDictionary:
        """Does a deed made up on the spot, such as `{"trust": 5}`, and returns its receipt.

        The options are those of `apply_deed`.
        """
        if options is None or options == NO_OPTIONS:
            return self._use().apply_changes(changes, reason)
        return self._use().apply_changes(changes, reason, **keywords(options, "changes", "reason"))

    @method(fallback=refused_receipt)
    def preview_deed(
        self, amount: float, reason: str = "", options: dict[str, Any] | None = None
    ) -> AsDictionary:
        """The receipt that `apply_deed` would leave. Nothing changes."""
        if options is None or options == NO_OPTIONS:
            return self._use().preview_deed(amount, reason)
        return self._use().preview_deed(amount, reason, **keywords(options, "amount", "reason"))

    @method(fallback=refused_receipt)
    def preview_gift(
        self, item: str, tags: list[Any] | None = None, options: dict[str, Any] | None = None
    ) -> AsDictionary:
        """The receipt that `give_gift` would leave. Nothing changes."""
        if options is None or options == NO_OPTIONS:
            return self._use().preview_gift(item, () if tags is None else tags)
        return self._use().preview_gift(
            item, () if tags is None else tags, **keywords(options, "item", "tags")
        )

    @method(fallback=refused_receipt)
    def preview_perform(
        self,
        deed: str,
        details: dict[str, Any] | None = None,
        options: dict[str, Any] | None = None,
    ) -> AsDictionary:
        """The receipt that `perform` would give. Nothing changes."""
        if options is None or options == NO_OPTIONS:
            return self._use().preview_perform(deed, details)
        return self._use().preview_perform(deed, details, **keywords(options, "deed", "details"))

    @method(fallback=refused_receipt)
    def preview_changes(
        self, changes: dict[str, Any], reason: str = "", options: dict[str, Any] | None = None
    ) -> AsDictionary:
        """The receipt that `apply_changes` would give. Nothing changes."""
        if options is None or options == NO_OPTIONS:
            return self._use().preview_changes(changes, reason)
        return self._use().preview_changes(
            changes, reason, **keywords(options, "changes", "reason")
        )

    @method
    def has_done(self, key: str) -> bool:
        """Whether a deed or gift has counted with this id as its `once` option."""
        return self._use().has_done(key)

    @method
    def visit(self) -> None:
        """Counts as contact, so the relationship does not fade today. It changes no value."""
        self._use().visit()

    @method
    def advance_days(self, days: float) -> None:
        """Passes whole days for this relationship alone. A `RelationshipClock` does so for all."""
        self._use().advance_days(days)

    @method
    def set_value(self, value: float) -> None:
        """Sets the score for a story beat. It skips the daily limit, and is not contact."""
        self._use().set_value(value)

    @method
    def set_axis(self, axis: str, value: float) -> None:
        """Sets one axis for a story beat. It skips the daily limit, and is not contact."""
        self._use().set_axis(axis, value)

    @method
    def set_ceiling(self, tier: str) -> None:
        """Stops gains short of the next tier above `tier`, until `""` lifts the ceiling.

        It is for a friendship that waits on a quest, and it is saved.
        """
        self._use().set_ceiling(tier)

    @method
    def get_mode(self) -> str:
        """The mode in force, or `""` if the profile has none."""
        return self._use().get_mode()

    @method
    def set_mode(self, mode: str) -> None:
        """Changes the mode as part of the story, such as to `married`.

        It is saved, outlasts the character's scene, and outranks the mode of the scene and of the
        declaration, until a reset or until you pass `""`.
        """
        self._use().set_mode(mode)

    @method
    def start_over(self) -> None:
        """Resets this one relationship, as a new game would. Only `state_loaded` fires."""
        self._use().start_over()

    @method
    def get_promotion(self) -> str:
        """The tier that waits for `promote`, or `""`. Only a tier with `needs_promotion` waits.

        Nothing waits while the character is retired.
        """
        return self._use().get_promotion()

    @method
    def promote(self) -> str:
        """Enters the tier that waits, and returns its name, or `""` if none waits.

        From then on it is an ordinary tier, which can be lost and entered again.
        """
        return self._use().promote()

    @method
    def get_waiting_milestones(self) -> list[Any]:
        """The milestones that are reached and not yet taken, oldest first.

        None waits while the character is retired.
        """
        return self._use().get_waiting_milestones()

    @method
    def take_milestone(self, milestone: str = "") -> str:
        """Takes the oldest milestone that waits, or the one named, and returns its name.

        It returns `""` if there is none, or if that one does not wait. So a heart event can wait
        for its place and time.
        """
        return self._use().take_milestone(milestone)

    @method
    def get_data(self, key: str, default: object = None) -> object:
        """A copy of the value that `set_data` has kept under `key`, or else `default`."""
        return self._use().get_data(key, default)

    @method
    def set_data(self, key: str, value: object) -> None:
        """Keeps a JSON value with this relationship. A null removes the key.

        It is saved, previewed and restored with the relationship, and hooks can read and change it.
        """
        self._use().set_data(key, value)

    @method
    def add_modifier(self, key: str, amount: float, options: dict[str, Any] | None = None) -> None:
        """Lays `amount` on top of what was earned, as for a charm or a grudge. It is not contact.

        The options:
        - `days` is how long it lasts. 0, the default, is until it is removed.
        - `fades`, if true, shrinks it evenly over those days.
        - `stacks` is how many of this key can be held, by default 1. One more replaces the oldest.
        - `axis` is where the amount lies, by default on the main axis.
        - `reason` is what `explain` calls it, by default the key.
        - `gain_scale` multiplies every gain while it lasts.
        """
        if options is None or options == NO_OPTIONS:
            self._use().add_modifier(key, amount)
            return
        self._use().add_modifier(key, amount, **keywords(options, "key", "amount"))

    @method
    def remove_modifier(self, key: str) -> bool:
        """Ends every modifier with this key, a rumour too, and returns whether there was one."""
        return self._use().remove_modifier(key)

    @method
    def get_modifiers(self) -> list[Any]:
        """Each modifier and rumour, oldest first.

        One has `key`, `reason`, `axis`, `amount` (as it is today), `days_left` (-1 if it does not
        end), `fades`, `gain_scale`, `is_rumour` and `teller_id`.
        """
        return self._use().get_modifiers()

    @method
    def make_promise(self, key: str, days: int, options: dict[str, Any] | None = None) -> None:
        """Promises something. It can be kept until `days` have passed, and breaks on the next.

        Making it is contact. The options:
        - `kept` and `broken` are each an amount or a deed's name. They default to the profile's
          `keep_promise` and `break_promise` deeds, or else to what a liked and a hated gift give.
        - `by_waiting`, if true, keeps it as soon as its days have passed, as for staying away.
        - `unlimited`, if true, lets its reward pass the daily limit.
        """
        if options is None or options == NO_OPTIONS:
            self._use().make_promise(key, days)
            return
        self._use().make_promise(key, days, **keywords(options, "key", "days"))

    @method(fallback=refused_receipt)
    def keep_promise(self, key: str) -> AsDictionary:
        """Keeps an open promise, and returns the receipt, whose reason is `kept:` and the key."""
        return self._use().keep_promise(key)

    @method(fallback=refused_receipt)
    def break_promise(self, key: str) -> AsDictionary:
        """Breaks an open promise now, at its usual cost, and returns the receipt."""
        return self._use().break_promise(key)

    @method
    def cancel_promise(self, key: str) -> None:
        """Calls off an open promise, at no cost. Only `promises_changed` fires."""
        self._use().cancel_promise(key)

    @method
    def has_promise(self, key: str) -> bool:
        """Whether this promise is made, and neither kept nor broken yet."""
        return self._use().has_promise(key)

    @method
    def get_promises(self) -> list[Any]:
        """Each open promise's `key`, `days_left` (0 on its last day) and options, soonest first."""
        return self._use().get_promises()

    @method
    def remember(self, text: str, emotion: str = "", shared: bool = False) -> int:
        """Keeps a memory, and returns its id, which is above 0.

        `emotion` is any tag, such as `joy`. `shared` is for what both lived through. When the store
        is full, the least important memory goes.
        """
        return self._use().remember(text, emotion, shared)

    @method(fallback=refused_receipt)
    def recall(self, text: str) -> AsDictionary:
        """Does the profile's deed of bringing up a memory, for the memory with this text.

        The game's own words still find a memory that the player has since edited.
        """
        return self._use().recall(text)

    @method
    def get_memories(self) -> list[Any]:
        """Each memory's `id`, `text`, `emotion`, `day` and `shared`, oldest first.

        `original_text` is the text as the game wrote it, before any `edit_memory`.
        """
        return self._use().get_memories()

    @method
    def is_memory_verbatim(self, id: int) -> bool:
        """Whether a model or a player may have worded this memory, so it must not be translated."""
        return self._use().is_memory_verbatim(id)

    @method
    def edit_memory(self, id: int, text: str) -> bool:
        """Rewords a memory, and returns whether the character holds it."""
        return self._use().edit_memory(id, text)

    @method
    def forget(self, id: int) -> bool:
        """Deletes a memory for good, and returns whether the character held it."""
        return self._use().forget(id)

    @method
    def get_prompt(self, message: str = "") -> str:
        """A block for a language model's system prompt: how the character feels and behaves.

        It has at most 12,000 characters. The personality's secrets are in it only while the
        profile's `secrets_gate` is open. Ask for it again before each message, and pass the
        player's `message`: the memories that share uncommon words with it are then shown too.
        """
        return self._use().get_prompt(message)

    @method
    def get_evaluation_tool(self) -> dict[str, Any]:
        """The tool with which a model reports its character's feelings.

        It has `name`, `description` and `parameters`, a JSON Schema made from the profile.
        """
        return self._use().get_evaluation_tool()

    @method(fallback=refused_receipt)
    def apply_evaluation(
        self, arguments: object, shown: dict[str, Any] | None = None
    ) -> AsDictionary:
        """Applies the tool's `arguments`, a dictionary or JSON text, and returns the receipt.

        If the model wrote something unusable, nothing changes and nothing is logged: `ok` is false,
        and `error` is worded for the model. `shown` can give the axis values that the prompt had,
        so that new scores do not undo a gift made while the model was thinking.
        """
        return self._use().apply_evaluation(arguments, shown)

    @method(fallback=refused_receipt)
    def preview_evaluation(
        self, arguments: object, shown: dict[str, Any] | None = None
    ) -> AsDictionary:
        """The receipt that `apply_evaluation` would give. Nothing changes."""
        return self._use().preview_evaluation(arguments, shown)

    @method
    def get_impressions(self) -> dict[str, Any]:
        """The `impression`, `recent_events` and `desires` that a model last wrote, if it has."""
        return self._use().get_impressions()


class HandleProperties(Front):
    @computed
    def points(self) -> int:
        """The value without its fraction, for text."""
        return self._use().points

    @computed
    def opening_tier(self) -> str:
        """The tier when this conversation began. Outside a conversation, the tier."""
        return self._use().opening_tier

    @computed
    def has_met(self) -> bool:
        """Whether there has been any contact yet."""
        return self._use().has_met

    @computed
    def ceiling(self) -> str:
        """The tier that gains cannot leave upwards, or `""`."""
        return self._use().ceiling

    @computed
    def last_receipt(self) -> AsDictionary | None:
        """The newest receipt in the history: see `get_history`."""
        return self._use().last_receipt


class FlatMethods(ReportsRefusals):
    @method
    def value(self, id: str) -> float:
        return game.find(id).value

    @method
    def points(self, id: str) -> int:
        return game.find(id).points

    @method
    def tier(self, id: str) -> str:
        return game.find(id).tier

    @method
    def opening_tier(self, id: str) -> str:
        return game.find(id).opening_tier

    @method
    def has_met(self, id: str) -> bool:
        return game.find(id).has_met

    @method
    def last_receipt(self, id: str) -> AsDictionary | None:
        return game.find(id).last_receipt

    @method
    def at_least(self, id: str, tier: str) -> bool:
        return game.find(id).at_least(tier)

    @method
    def opening_at_least(self, id: str, tier: str) -> bool:
        return game.find(id).opening_at_least(tier)

    @method
    def axis(self, id: str, axis: str) -> float:
        return game.find(id).get_axis(axis)

    @method
    def is_open(self, id: str, gate: str) -> bool:
        return game.find(id).is_open(gate)

    @method
    def has_reached(self, id: str, milestone: str) -> bool:
        return game.find(id).has_reached(milestone)

    @method
    def standing(self, id: str) -> dict[str, Any]:
        return game.find(id).get_standing()

    @method
    def mood(self, id: str) -> str:
        return game.find(id).get_mood_name()

    @method
    def explain(self, id: str, axis: str = "") -> list[Any]:
        return game.find(id).explain(axis)

    @method
    def get_known_tastes(self, id: str) -> dict[str, Any]:
        return game.find(id).get_known_tastes()

    @method
    def apply_deed(
        self, id: str, amount: float, reason: str = "", options: dict[str, Any] | None = None
    ) -> float:
        if options is None or options == NO_OPTIONS:
            return game.find(id)._apply_deed(amount, reason)
        return game.find(id).apply_deed(amount, reason, **keywords(options, "amount", "reason"))

    @method
    def give_gift(
        self,
        id: str,
        item: str,
        tags: list[Any] | None = None,
        options: dict[str, Any] | None = None,
    ) -> str:
        if options is None or options == NO_OPTIONS:
            return game.find(id).give_gift(item, () if tags is None else tags)
        return game.find(id).give_gift(
            item, () if tags is None else tags, **keywords(options, "item", "tags")
        )

    @method(fallback=refused_receipt)
    def perform(
        self,
        id: str,
        deed: str,
        details: dict[str, Any] | None = None,
        options: dict[str, Any] | None = None,
    ) -> AsDictionary:
        if options is None or options == NO_OPTIONS:
            return game.find(id).perform(deed, details)
        return game.find(id).perform(deed, details, **keywords(options, "deed", "details"))

    @method
    def has_done(self, id: str, key: str) -> bool:
        return game.find(id).has_done(key)

    @method
    def visit(self, id: str) -> None:
        game.find(id).visit()

    @method
    def set_ceiling(self, id: str, tier: str) -> None:
        game.find(id).set_ceiling(tier)

    @method
    def get_mode(self, id: str) -> str:
        return game.find(id).get_mode()

    @method
    def set_mode(self, id: str, mode: str) -> None:
        game.find(id).set_mode(mode)

    @method
    def get_promotion(self, id: str) -> str:
        return game.find(id).get_promotion()

    @method
    def promote(self, id: str) -> str:
        return game.find(id).promote()

    @method
    def get_waiting_milestones(self, id: str) -> list[Any]:
        return game.find(id).get_waiting_milestones()

    @method
    def take_milestone(self, id: str, milestone: str = "") -> str:
        return game.find(id).take_milestone(milestone)

    @method
    def get_data(self, id: str, key: str, default: object = None) -> object:
        return game.find(id).get_data(key, default)

    @method
    def set_data(self, id: str, key: str, value: object) -> None:
        game.find(id).set_data(key, value)

    @method
    def add_modifier(
        self, id: str, key: str, amount: float, options: dict[str, Any] | None = None
    ) -> None:
        if options is None or options == NO_OPTIONS:
            game.find(id).add_modifier(key, amount)
            return
        game.find(id).add_modifier(key, amount, **keywords(options, "key", "amount"))

    @method
    def remove_modifier(self, id: str, key: str) -> bool:
        return game.find(id).remove_modifier(key)

    @method
    def make_promise(
        self, id: str, key: str, days: int, options: dict[str, Any] | None = None
    ) -> None:
        if options is None or options == NO_OPTIONS:
            game.find(id).make_promise(key, days)
            return
        game.find(id).make_promise(key, days, **keywords(options, "key", "days"))

    @method(fallback=refused_receipt)
    def keep_promise(self, id: str, key: str) -> AsDictionary:
        return game.find(id).keep_promise(key)

    @method(fallback=refused_receipt)
    def break_promise(self, id: str, key: str) -> AsDictionary:
        return game.find(id).break_promise(key)

    @method
    def cancel_promise(self, id: str, key: str) -> None:
        game.find(id).cancel_promise(key)

    @method
    def has_promise(self, id: str, key: str) -> bool:
        return game.find(id).has_promise(key)

    @method
    def remember(self, id: str, text: str, emotion: str = "", shared: bool = False) -> int:
        return game.find(id).remember(text, emotion, shared)

    @method(fallback=refused_receipt)
    def recall(self, id: str, text: str) -> AsDictionary:
        return game.find(id).recall(text)


class WorldMethods(ReportsRefusals):
    @method
    def add_character(self, id: str, settings: dict[str, Any] | None = None) -> None:
        game.current_world().add_character(id, with_records(settings))

    @method
    def spawn_character(self, id: str, settings: dict[str, Any] | None = None) -> None:
        game.current_world().spawn_character(id, with_records(settings))

    @method
    def update_character(self, id: str, changes: dict[str, Any] | None = None) -> None:
        game.current_world().update_character(id, with_records(changes))

    @method
    def remove_character(self, id: str) -> None:
        game.current_world().remove_character(id)

    @method
    def set_retired(self, id: str, retired: bool) -> None:
        game.current_world().set_retired(id, retired)

    @method
    def is_retired(self, id: str) -> bool:
        return game.current_world().is_retired(id)

    @method
    def get_settings(self, id: str) -> AsDictionary:
        return game.current_world().get_settings(id)

    @method
    def forget_idle_pairs(self, days: int) -> int:
        return game.current_world().forget_idle_pairs(days)

    @method
    def opinions_of(self, id: str, among: list[Any] | None = None) -> dict[str, Any]:
        return game.current_world().opinions_of(id, () if among is None else among)

    @method
    def opinions_about(self, target_id: str, among: list[Any] | None = None) -> dict[str, Any]:
        return game.current_world().opinions_about(target_id, () if among is None else among)

    @method
    def react(
        self, ids: list[Any], tags: list[Any], options: dict[str, Any] | None = None
    ) -> dict[str, Any]:
        if options is None or options == NO_OPTIONS:
            return game.current_world().react(ids, tags)
        return game.current_world().react(ids, tags, **keywords(options, "ids", "tags"))

    @method
    def set_stance(self, faction: str, other: str, share: float, ceiling: str = "") -> None:
        game.current_world().set_stance(faction, other, share, ceiling)

    @method
    def update_stance(self, faction: str, other: str, share: float, ceiling: str = "") -> None:
        game.current_world().update_stance(faction, other, share, ceiling)

    @method
    def get_stance(self, faction: str, other: str) -> float:
        return game.current_world().get_stance(faction, other)

    @method
    def start_rumour(
        self, key: str, amount: float, known_by: list[Any], options: dict[str, Any] | None = None
    ) -> None:
        if options is None or options == NO_OPTIONS:
            game.current_world().start_rumour(key, amount, known_by)
            return
        game.current_world().start_rumour(
            key, amount, known_by, **keywords(options, "key", "amount", "known_by")
        )

    @method
    def gossip(self, a: str, b: str) -> list[Any]:
        return game.current_world().gossip(a, b)

    @method
    def knows(self, id: str, key: str) -> bool:
        return game.current_world().knows(id, key)

    @method
    def disprove(self, key: str) -> int:
        return game.current_world().disprove(key)

    @method
    def rumours(self) -> list[Any]:
        return game.current_world().rumours()

    @method
    def set_item_tags(self, item: str, tags: list[Any]) -> None:
        game.current_world().set_item_tags(item, tags)

    @method
    def set_renames(self, renames: dict[str, Any]) -> None:
        game.current_world().set_renames(renames)

    @method
    def get_world_data(self, key: str, default: object = None) -> object:
        return game.current_world().get_world_data(key, default)

    @method
    def set_world_data(self, key: str, value: object) -> None:
        game.current_world().set_world_data(key, value)

    @method
    def begin_conversation(self) -> None:
        game.current_world().begin_conversation()

    @method
    def reset(self) -> None:
        game.current_world().reset()
