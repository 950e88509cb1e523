"""A profile: all the rules of one kind of relationship, as data."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ..base.record import NO_AMOUNTS, Record
from .parts import Axis, Deed, Gate, Milestone, Mode, Tier
from .profile_checks import check_profile


class Profile(Record):
    """The rules of one kind of relationship. Any number of characters can share it.

    Attributes:
        name: A label for people. No rule reads it.
        axes: The numbers that the character feels. At least one.
        main_axis: The axis that plain deeds and gifts move. Empty is the first.
        tiers: The bands of the score, lowest first. At least one.
        base_tier: The tier that has no line. Empty is the first.
        deeds: What perform() accepts.
        milestones: What happens once ever.
        gates: Permissions that open and close.
        modes: The kinds of bond. The first is the default.
        gift_loved: What a loved gift gives, on the main axis.
        gift_liked: What a liked gift gives.
        gift_neutral: What any other gift gives.
        gift_disliked: What a disliked gift gives.
        gift_hated: What a hated gift gives.
        gifts_per_day: How many gifts are accepted in a day. 0 is no limit.
        gifts_per_week: How many are accepted in a week, birthday gifts aside. 0 is no limit.
        birthday_multiplier: How many times a gift counts on the character's birthday.
        repeat_factor: What each repeat of a gift or named deed multiplies its gains by. 1 is off.
        repeat_recovery_days: Days it takes to forget one repeat. 0 forgets them all overnight.
        absence_days: Days without contact that make an absence. 0 is never.
        absence_changes: What an absence costs each axis, once.
        has_mood: Whether the character has a mood.
        mood_sensitivity: The push on pleasure from a gift or unnamed deed as large as its axis.
        rift_blocks: The axes that gain nothing while a rift is open.
        proving_exchanges: The harmless exchanges that an average character needs after cooling.
        memory_limit: How many memories the character keeps.
        forget_changes: What deleting a shared memory costs each axis.
        witness_share: The share of another's loss that this character loses on seeing it.
        evaluation_step: The most that a language model moves an axis at once. 0 is no limit.
        secrets_gate: The gate that lets secrets into the prompt. Empty never does.
        hide_numbers: Whether the stock UI hides the numbers from players.
    """

    name: str = ""
    axes: Sequence[Axis] = ()
    main_axis: str = ""
    tiers: Sequence[Tier] = ()
    base_tier: str = ""
    deeds: Sequence[Deed] = ()
    milestones: Sequence[Milestone] = ()
    gates: Sequence[Gate] = ()
    modes: Sequence[Mode] = ()
    gift_loved: float = 12.0
    gift_liked: float = 8.0
    gift_neutral: float = 3.0
    gift_disliked: float = -6.0
    gift_hated: float = -12.0
    gifts_per_day: int = 0
    gifts_per_week: int = 0
    birthday_multiplier: float = 1.0
    repeat_factor: float = 1.0
    repeat_recovery_days: int = 0
    absence_days: int = 0
    absence_changes: Mapping[str, float] = NO_AMOUNTS
    has_mood: bool = False
    mood_sensitivity: float = 2.0
    rift_blocks: Sequence[str] = ()
    proving_exchanges: int = 4
    memory_limit: int = 64
    forget_changes: Mapping[str, float] = NO_AMOUNTS
    witness_share: float = 0.3
    evaluation_step: float = 0.0
    secrets_gate: str = ""
    hide_numbers: bool = False

    def _check(self) -> None:
        check_profile(self)
