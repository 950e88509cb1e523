"""The parts of a profile. The profile that holds them checks that they make sense together."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ..base.record import NO_AMOUNTS, Record

RIFT_ROLES = ("", "harm", "apology", "pressure", "resolution")


class Axis(Record):
    """One number that a character feels, such as trust.

    Attributes:
        name: What deeds and dialogue call it.
        minimum: The lowest value.
        maximum: The highest value.
        start: The value when the relationship is made.
        weight: Its share of the score, which is a weighted mean. 0 leaves it out.
        daily_gain_limit: The most it gains in a day. 0 allows no gains; -1 is no limit.
        decay_per_day: How far each day without contact moves it towards decay_target.
        decay_target: The value it fades towards.
        grace_days: Days without contact that pass before it starts to fade.
        locked: Whether deeds move it only in a mode that unlocks it.
        description: What it measures, for a language model.
        low_words: How the character feels at its low end.
        high_words: How the character feels at its high end.
    """

    name: str = ""
    minimum: float = 0.0
    maximum: float = 100.0
    start: float = 0.0
    weight: float = 1.0
    daily_gain_limit: float = -1.0
    decay_per_day: float = 0.0
    decay_target: float = 0.0
    grace_days: int = 0
    locked: bool = False
    description: str = ""
    low_words: str = ""
    high_words: str = ""


class Tier(Record):
    """A named band of the score.

    Attributes:
        name: What dialogue calls it.
        enter_at: The score that enters it, going away from the base tier. The base ignores it.
        gap: How far the score may slip back from enter_at while the tier is held.
        guidance: How the character behaves in it, for a language model.
        needs_promotion: Whether gains stop at enter_at until the game calls promote(), as for a
            rank-up scene. It is for a tier above the base.
    """

    name: str = ""
    enter_at: float = 0.0
    gap: float = 0.0
    guidance: str = ""
    needs_promotion: bool = False


class Deed(Record):
    """Something the target can do, by name. One whose condition fails is still contact.

    Attributes:
        name: What perform() calls it.
        changes: The amount for each axis.
        pleasure: Its push on the mood's pleasure, -1 to 1.
        arousal: Its push on the mood's arousal, -1 to 1.
        dominance: Its push on the mood's dominance, -1 to 1.
        scaled_by: A trait that multiplies its changes by 0.5 plus the trait. Empty is none.
        per_day: How many times a day it counts. 0 is no limit.
        modes: The modes in which it counts. Empty is all.
        min_tier: The lowest tier at which it counts. Empty is any.
        needs_gate: A gate that must be open for it to count. Empty is none.
        needs_memory: Whether details.memory must be the id of a memory the character holds.
        unless_false: A key of details that cancels the deed when it is false.
        cancelled_axes: The axes that unless_false cancels. Empty is the whole deed.
        bonus_detail: A key of details that adds bonus_pleasure when it is true.
        bonus_pleasure: The further push on pleasure from bonus_detail, -1 to 1.
        rift_role: Its part in repair. "harm" opens a rift, "apology" ends the hurt, "pressure"
            restarts the proving, and "resolution" closes a rift that is ready. Empty is none.
        restores: Axes on which an apology or resolution returns all that the rift took.
        description: When it applies, for a language model.
    """

    name: str = ""
    changes: Mapping[str, float] = NO_AMOUNTS
    pleasure: float = 0.0
    arousal: float = 0.0
    dominance: float = 0.0
    scaled_by: str = ""
    per_day: int = 0
    modes: Sequence[str] = ()
    min_tier: str = ""
    needs_gate: str = ""
    needs_memory: bool = False
    unless_false: str = ""
    cancelled_axes: Sequence[str] = ()
    bonus_detail: str = ""
    bonus_pleasure: float = 0.0
    rift_role: str = ""
    restores: Sequence[str] = ()
    description: str = ""


class Milestone(Record):
    """Something that happens once ever, when a line is first reached.

    Attributes:
        name: What the signal and has_reached() call it.
        axis: The axis it watches. Empty is the score.
        at: The line.
        below: Whether it is reached at or below the line, instead of at or above.
        guidance: How the character behaves from then on, for a language model.
    """

    name: str = ""
    axis: str = ""
    at: float = 0.0
    below: bool = False
    guidance: str = ""


class Gate(Record):
    """A permission that is open while its condition holds.

    Attributes:
        name: What the signal and is_open() call it.
        axis: The axis it watches. Empty is the score.
        at: The line at which it opens.
        gap: How far the value may slip back from the line while the gate stays open.
        below: Whether it opens at or below the line, instead of at or above.
        forbids: What the character does not do while it is closed, for a language model.
    """

    name: str = ""
    axis: str = ""
    at: float = 0.0
    gap: float = 0.0
    below: bool = False
    forbids: str = ""


class Mode(Record):
    """A kind of bond, such as mentor or rival, that bends the profile's rules.

    Attributes:
        name: What the meter's mode property calls it.
        weights: Each axis's share of the score, in place of the axes' own. Empty keeps those.
        gain_scale: A multiplier for the gains of each axis named.
        loss_scale: A multiplier for the losses of each axis named.
        deed_scale: A multiplier for each deed named. A key "deed:axis" scales one of its axes.
        gain_note: A note for the receipt whenever gain_scale applies.
        unlocks: The locked axes that move in this mode.
        unlock_tier: The lowest tier at which they move. Empty is any.
        no_rift_deeds: Harmful deeds that open no rift in this mode.
        jealous: Whether seeing warmth shown to another sours the mood.
        buff_axis: The axis that gives the party buff. Empty is no buff.
        buff_divisor: The buff is that axis's distance from its middle, divided by this.
        initiative_axis: The axis that gives initiative. Empty is none.
        initiative_divisor: Initiative is that axis's distance from its middle, divided by this.
        order_axis: The axis that decides whether orders are followed. Empty follows none.
        order_base: What that axis must reach for an order with no danger.
        order_per_danger: How much more it must reach for an order of danger 1.
        ceiling: The highest tier that gains can reach in this mode. Empty is none.
        holds_at_ceiling: Whether nothing fades while at or above the line of that tier.
        decay_per_day: The fade of each axis named, in place of its own.
        gifts_per_day: Gifts accepted in a day. 0 is no limit; -1 keeps the profile's.
        gifts_per_week: Gifts accepted in a week. 0 is no limit; -1 keeps the profile's.
        gift_scale: A multiplier for every gift.
        description: What the character is to the target, for a language model.
    """

    name: str = ""
    weights: Mapping[str, float] = NO_AMOUNTS
    gain_scale: Mapping[str, float] = NO_AMOUNTS
    loss_scale: Mapping[str, float] = NO_AMOUNTS
    deed_scale: Mapping[str, float] = NO_AMOUNTS
    gain_note: str = ""
    unlocks: Sequence[str] = ()
    unlock_tier: str = ""
    no_rift_deeds: Sequence[str] = ()
    jealous: bool = False
    buff_axis: str = ""
    buff_divisor: float = 250.0
    initiative_axis: str = ""
    initiative_divisor: float = 25.0
    order_axis: str = ""
    order_base: float = 40.0
    order_per_danger: float = 50.0
    ceiling: str = ""
    holds_at_ceiling: bool = False
    decay_per_day: Mapping[str, float] = NO_AMOUNTS
    gifts_per_day: int = -1
    gifts_per_week: int = -1
    gift_scale: float = 1.0
    description: str = ""
