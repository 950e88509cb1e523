"""Generated from rules/api/relationship.py by `python3 dev.py reference`. Do not edit."""

from typing import Any

from gdbind import AsDictionary, Vector2, Vector3, computed, method, steady, vector2, vector3
from relationship_meter.nodes.front import Front
from relationship_meter.nodes.game import game
from relationship_meter.nodes.refusals import ReportsRefusals, refused_receipt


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
        """The direction of an axis's last move: -1, 1, or 0 if it has never moved."""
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
        `gifts_left` (for today; -1 is no limit), and `contacted_today`.
        """
        return self._use().get_standing()

    @method
    def get_history(self) -> list[Any]:
        """Up to 20 recent receipts, newest last.

        A receipt has `ok`, `error`, `changes` (the real change by axis), `lines` (each an `axis`, a
        `cause` and an `amount`, which add up to the change), `notes`, `reason`, `reaction`, `day`,
        `old_tier` and `new_tier`.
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
    def apply_deed(self, amount: float, reason: str = "") -> float:
        """Offers `amount` to the main axis, and returns the real change.

        The daily limit, a ceiling or the end of the range can cut it; the receipt in `get_history`
        says which, under `reason`. Any deed but 0 is contact, which spares today from fading.
        """
        return self._use().apply_deed(amount, reason)

    @method
    def give_gift(self, item: str, tags: list[Any] | None = None) -> str:
        """Gives an item, which the personality judges by its id and then its `tags`.

        Returns `loved`, `liked`, `neutral`, `disliked` or `hated`, or `refused` past a profile's
        limit on the number of gifts.
        """
        return self._use().give_gift(item, () if tags is None else tags)

    @method(fallback=refused_receipt)
    def perform(self, deed: str, details: dict[str, Any] | None = None) -> AsDictionary:
        """Does one of the profile's named deeds, and returns its receipt: see `get_history`."""
        return self._use().perform(deed, details)

    @method(fallback=refused_receipt)
    def apply_changes(self, changes: dict[str, Any], reason: str = "") -> AsDictionary:
        """Does a deed made up on the spot, such as `{"trust": 5}`, and returns its receipt."""
        return self._use().apply_changes(changes, reason)

    @method(fallback=refused_receipt)
    def preview_deed(self, amount: float, reason: str = "") -> AsDictionary:
        """The receipt that `apply_deed` would leave. Nothing changes."""
        return self._use().preview_deed(amount, reason)

    @method(fallback=refused_receipt)
    def preview_gift(self, item: str, tags: list[Any] | None = None) -> AsDictionary:
        """The receipt that `give_gift` would leave. Nothing changes."""
        return self._use().preview_gift(item, () if tags is None else tags)

    @method(fallback=refused_receipt)
    def preview_perform(self, deed: str, details: dict[str, Any] | None = None) -> AsDictionary:
        """The receipt that `perform` would give. Nothing changes."""
        return self._use().preview_perform(deed, details)

    @method(fallback=refused_receipt)
    def preview_changes(self, changes: dict[str, Any], reason: str = "") -> AsDictionary:
        """The receipt that `apply_changes` would give. Nothing changes."""
        return self._use().preview_changes(changes, reason)

    @method
    def visit(self) -> None:
        """Counts as contact, which spares today from fading, and does nothing more."""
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
    def remember(self, text: str, emotion: str = "", shared: bool = False) -> int:
        """Keeps a memory, and returns its id, which is above 0.

        `emotion` is any tag, such as `joy`. `shared` is for what both lived through. When the store
        is full, the least important memory goes.
        """
        return self._use().remember(text, emotion, shared)

    @method(fallback=refused_receipt)
    def recall(self, text: str) -> AsDictionary:
        """Does the profile's deed of bringing up a memory, for the memory with this text."""
        return self._use().recall(text)

    @method
    def get_memories(self) -> list[Any]:
        """Each memory's `id`, `text`, `emotion`, `day` and `shared`, oldest first."""
        return self._use().get_memories()

    @method
    def edit_memory(self, id: int, text: str) -> bool:
        """Rewords a memory, and returns whether the character holds it."""
        return self._use().edit_memory(id, text)

    @method
    def forget(self, id: int) -> bool:
        """Deletes a memory for good, and returns whether the character held it."""
        return self._use().forget(id)

    @method
    def get_prompt(self) -> str:
        """A block for a language model's system prompt: how the character feels and behaves.

        It has at most 12,000 characters. The personality's secrets are in it only while the
        profile's `secrets_gate` is open. Ask for it again before each message.
        """
        return self._use().get_prompt()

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
    def apply_deed(self, id: str, amount: float, reason: str = "") -> float:
        return game.find(id).apply_deed(amount, reason)

    @method
    def give_gift(self, id: str, item: str, tags: list[Any] | None = None) -> str:
        return game.find(id).give_gift(item, () if tags is None else tags)

    @method(fallback=refused_receipt)
    def perform(self, id: str, deed: str, details: dict[str, Any] | None = None) -> AsDictionary:
        return game.find(id).perform(deed, details)

    @method
    def visit(self, id: str) -> None:
        game.find(id).visit()

    @method
    def set_ceiling(self, id: str, tier: str) -> None:
        game.find(id).set_ceiling(tier)

    @method
    def remember(self, id: str, text: str, emotion: str = "", shared: bool = False) -> int:
        return game.find(id).remember(text, emotion, shared)

    @method(fallback=refused_receipt)
    def recall(self, id: str, text: str) -> AsDictionary:
        return game.find(id).recall(text)
