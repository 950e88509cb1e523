"""The half of `Relationship` that only reads."""

from __future__ import annotations

from typing import Any

from ..base import inputs
from ..base.argument_types import Number, Text
from ..base.units import to_float
from ..definitions.profile import Profile
from ..definitions.settings import Settings
from ..mechanics import memories, mood, party, rifts, standing
from ..model.receipt import Receipt
from ..runtime.link import Link


class Readings(Link):
    __slots__ = ()

    @property
    def value(self) -> float:
        """The score that tiers are read from."""
        return to_float(self.state.score)

    @property
    def points(self) -> int:
        """The value without its fraction, for text."""
        return int(to_float(self.state.score))

    @property
    def tier(self) -> str:
        """The name of the tier."""
        return self.state.tier_name()

    @property
    def opening_tier(self) -> str:
        """The tier when this conversation began. Outside a conversation, the tier."""
        opening = self.hub.opening_tiers
        return self.tier if opening is None else opening.get(self, self.tier)

    @property
    def has_met(self) -> bool:
        """Whether there has been any contact yet."""
        return self.state.has_met

    @property
    def ceiling(self) -> str:
        """The tier that gains cannot leave upwards, or ""."""
        return self.state.ceiling

    @property
    def last_receipt(self) -> Receipt | None:
        """The newest receipt in the history."""
        history = self.state.history
        return history[-1] if history else None

    @property
    def settings(self) -> Settings:
        """The settings in force."""
        return self.state.settings

    @property
    def profile(self) -> Profile:
        """The profile in force, which for classic settings is built from their numbers."""
        return self.state.tables.profile

    def at_least(self, tier: Text) -> bool:
        """Whether the tier is this one or a higher one."""
        return self.state.tier >= inputs.lookup(tier, "tier", self.state.tables.tier_by_name).index

    def opening_at_least(self, tier: Text) -> bool:
        """Whether the tier was this one or a higher one when this conversation began."""
        tiers = self.state.tables.tier_by_name
        opening = tiers.get(self.opening_tier, tiers[self.tier])
        return opening.index >= inputs.lookup(tier, "tier", tiers).index

    def get_axis(self, axis: Text) -> float:
        """The value of one axis."""
        return to_float(self.state.values[self._axis_index(axis)])

    def get_trend(self, axis: Text) -> int:
        """The direction of an axis's last move: -1, 1, or 0 if it has never moved."""
        return self.state.trends[self._axis_index(axis)]

    def is_open(self, gate: Text) -> bool:
        """Whether a gate is open."""
        rule = inputs.lookup(gate, "gate", self.state.tables.gate_by_name)
        return rule.name in self.state.open_gates

    def has_reached(self, milestone: Text) -> bool:
        """Whether a milestone has ever been reached."""
        rule = inputs.lookup(milestone, "milestone", self.state.tables.milestone_by_name)
        return rule.name in self.state.reached

    def get_score_bounds(self) -> tuple[float, float]:
        """The lowest and highest that `value` can be."""
        low, high = self.state.tables.score_bounds()
        return to_float(low), to_float(high)

    def get_standing(self) -> dict[str, Any]:
        """What a journal shows. `gain_left` and `gifts_left` are -1 where there is no limit."""
        return standing.standing(self.state, self.hub.calendar)

    def get_mood(self) -> tuple[float, float, float]:
        """Pleasure, arousal and dominance, each from -1 to 1."""
        return mood.vector(self.state)

    def get_mood_name(self) -> str:
        """The mood in a word, such as "relaxed" or "anxious"."""
        return mood.name(self.state)

    def get_mood_timeline(self) -> list[tuple[float, float, float]]:
        """The mood after each of the last 10 exchanges, newest last."""
        return [] if self.state.mood is None else list(self.state.mood.timeline)

    def get_memories(self) -> list[dict[str, Any]]:
        """Each memory's `id`, `text`, `emotion`, `day` and `shared`, oldest first."""
        return [memories.to_dict(memory) for memory in self.state.memories or ()]

    def get_history(self) -> list[Receipt]:
        """The last 20 receipts, newest last."""
        return list(self.state.history or ())

    def get_rift_stage(self) -> str:
        """One of "none", "hurt", "cooling", "proving" and "ready"."""
        return rifts.stage(self.state)

    def get_party_bonus(self) -> dict[str, Any]:
        """`buff`, a float, and `initiative`, an int. Both are 0 in a mode that gives none."""
        return party.bonus(self.state)

    def follows_order(self, danger: Number) -> bool:
        """Whether an order of this danger, 0 to 1, is followed. Only some modes take orders."""
        return party.follows_order(self.state, inputs.fraction(danger, "danger"))

    def __repr__(self) -> str:
        ids = f"{self.character_id!r} to {self.target_id!r}"
        return f"<Relationship of {ids}: {self.tier}, {self.value:g}>"

    def _axis_index(self, axis: Text) -> int:
        return inputs.lookup(axis, "axis", self.state.tables.axis_by_name).index
