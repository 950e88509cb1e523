"""The methods that tell where a relationship stands."""

from __future__ import annotations

from typing import Any

from ..base import inputs
from ..base.argument_types import Number, Text
from ..base.units import to_float
from ..definitions.profile import Profile
from ..definitions.settings import Settings
from ..mechanics import ceiling as ceilings
from ..mechanics import (
    explanation,
    mood,
    party,
    rifts,
    standing,
    tastes,
)
from ..model.receipt import Receipt
from ..runtime.announcer import with_ids
from .relationship_base import RelationshipBase


class RelationshipReadings(RelationshipBase):
    __slots__ = ()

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
        tier, opening = self.tier, self._registry.play.opening_tiers
        return tier if opening is None else opening.get(self._link.key(), tier)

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
        receipt = self._read().last_receipt()
        return None if receipt is None else with_ids(receipt, self._link)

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
        return to_float(self._read().effective[self._axis_index(axis)])

    def get_trend(self, axis: Text) -> int:
        """Which way an axis last moved, by a modifier too: -1, 1, or 0 if it never has."""
        return self._read().trend(self._axis_index(axis))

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

        For a social tab, it has `gifts_today`, `gifts_this_week`, `deeds_today` (a count for each
        named deed) and `is_birthday`.

        Autoload: standing.
        """
        return standing.standing(self._read(), self._registry.setup.calendar)

    def get_history(self) -> list[Receipt]:
        """Up to 20 recent receipts, newest last.

        A receipt has `ok`, `error`, `changes` (the real change by axis), `lines` (each an `axis`,
        a `cause` and an `amount`, which add up to the change), `notes`, `reason`, `reaction`,
        `day`, `old_tier` and `new_tier`. It also has `character_id` and `target_id`; `kind`, which
        is `deed`, `gift`, `reaction`, `evaluation`, `promise`, `share`, `witness`, `set`, `absence`
        or `forget`; and `source_id`, the character that a shared or witnessed deed was done to.
        """
        return [with_ids(receipt, self._link) for receipt in self._read().history()]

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

    def get_earned(self, axis: Text = "") -> float:
        """The score, or one axis, without modifiers, attitudes and sway."""
        state = self._read()
        if axis == "":
            return to_float(state.tables.score(state.values))
        return to_float(state.values[self._axis_index(axis)])

    def explain(self, axis: Text = "") -> list[dict[str, Any]]:
        """Why `value`, or one axis, is what it is: lines that add up to it, the largest first.

        Each has `reason`, `amount`, `kind` and `days_left`, which is -1 for what does not end. Go
        by `kind`, since a reason can be any text. It is one of these:
        - a receipt's kind, such as `deed` or `gift`, for all that was earned under that reason
        - `start`, `fade`, `other` (the smallest reasons) or `earlier` (from a format 1 save)
        - `modifier` or `rumour`
        - `attitude`, whose reason is the tag, or `sway`, whose reason is the faction's id
        - `range`, `ceiling` or `promotion`, for what those cut from the last two groups

        Autoload: explain.
        """
        state = self._read()
        rule = None if axis == "" else state.tables.axes[self._axis_index(axis)]
        return explanation.explain(state, rule)

    def get_known_tastes(self) -> dict[str, str]:
        """The reaction to each item that this target has given, for a social tab. It is saved.

        Autoload: get_known_tastes.
        """
        return tastes.known(self._read())

    def _tier_index(self, tier: object) -> int:
        return inputs.lookup(tier, "tier", self._read().tables.tier_by_name).index

    def _axis_index(self, axis: object) -> int:
        return inputs.lookup(axis, "axis", self._read().tables.axis_by_name).index
