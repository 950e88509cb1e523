"""The resources that designers edit in the Inspector."""

from gdbind import at_least, between, one_of
from relationship_meter.nodes.resources.mirror import Mirror
from relationship_meter.rules.definitions.parts import (
    RIFT_ROLES,
    Axis,
    Deed,
    Gate,
    Milestone,
    Mode,
    Tier,
)
from relationship_meter.rules.definitions.personality import TRAITS, Personality
from relationship_meter.rules.definitions.profile import Profile

_SHARE = between(0, 1)
_PUSH = between(-1, 1)
_COUNT = at_least(0, 20, 1)
_AMOUNT = at_least(0, 100)
_DAYS = at_least(0, 28, 1, "days")


class RelationshipAxis(
    Mirror[Axis],
    record=Axis,
    hints={
        "weight": at_least(0, 10),
        "daily_gain_limit": at_least(-1, 100),
        "decay_per_day": _AMOUNT,
        "grace_days": _DAYS,
    },
    groups={"decay_per_day": "Fade", "locked": "Modes", "description": "Language Model"},
):
    """One number that a character feels, such as trust. Part of a `RelationshipProfile`."""


class RelationshipTier(Mirror[Tier], record=Tier, hints={"gap": _AMOUNT}):
    """A named band of the score, such as friendly. Part of a `RelationshipProfile`."""


class RelationshipDeed(
    Mirror[Deed],
    record=Deed,
    hints={
        **dict.fromkeys(("pleasure", "arousal", "dominance", "bonus_pleasure"), _PUSH),
        "scaled_by": one_of(*TRAITS, or_other=True),
        "per_day": _COUNT,
        "rift_role": one_of(*RIFT_ROLES[1:], or_other=True),
    },
    groups={
        "pleasure": "Mood and Traits",
        "per_day": "Conditions",
        "rift_role": "Repair",
        "description": "Language Model",
    },
    needs={
        "cancelled_axes": "unless_false",
        "bonus_pleasure": "bonus_detail",
        "restores": "rift_role",
    },
):
    """A deed for `RelationshipMeter.perform`. Part of a `RelationshipProfile`."""


class RelationshipMilestone(Mirror[Milestone], record=Milestone):
    """A one-time event, for first reaching a value. Part of a `RelationshipProfile`."""


class RelationshipGate(Mirror[Gate], record=Gate, hints={"gap": _AMOUNT}):
    """A permission that is open while its condition holds. Part of a `RelationshipProfile`."""


class RelationshipMode(
    Mirror[Mode],
    record=Mode,
    hints={
        **dict.fromkeys(("gifts_per_day", "gifts_per_week"), at_least(-1, 20, 1)),
        "gift_scale": at_least(0, 4),
    },
    groups={
        "weights": "Axes and Deeds",
        "buff_axis": "Party",
        "ceiling": "",
        "gifts_per_day": "Gifts",
        "description": "Language Model",
    },
    needs={
        "holds_at_ceiling": "ceiling",
        "gain_note": "gain_scale",
        "unlock_tier": "unlocks",
        "buff_divisor": "buff_axis",
        "initiative_divisor": "initiative_axis",
        **dict.fromkeys(("order_base", "order_per_danger"), "order_axis"),
    },
):
    """A kind of bond, such as mentor or married. Part of a `RelationshipProfile`."""


class RelationshipProfile(
    Mirror[Profile],
    record=Profile,
    hints={
        **dict.fromkeys(("gifts_per_day", "gifts_per_week"), _COUNT),
        **dict.fromkeys(("repeat_recovery_days", "absence_days"), _DAYS),
        **dict.fromkeys(("repeat_factor", "witness_share"), _SHARE),
        **dict.fromkeys(("birthday_multiplier", "mood_sensitivity"), at_least(0, 10)),
        "proving_exchanges": at_least(1, 20, 1),
        "memory_limit": at_least(1, 256, 1),
        "evaluation_step": _AMOUNT,
    },
    groups={
        "gift_loved": "Gifts",
        "repeat_factor": "Repeats",
        "absence_days": "Absence",
        "has_mood": "Mood",
        "rift_blocks": "Repair",
        "memory_limit": "Memories",
        "witness_share": "Witnesses",
        "evaluation_step": "Language Model",
        "hide_numbers": "Display",
    },
    needs={
        "repeat_recovery_days": "repeat_factor",
        "absence_changes": "absence_days",
        "mood_sensitivity": "has_mood",
    },
):
    """The rules of one kind of relationship. Any number of characters can share it.

    It needs at least one `RelationshipAxis` and one `RelationshipTier`. To start from a finished
    one, choose a meter's Preset and press Edit a Copy. An edit during play applies from then on.
    """


class RelationshipPersonality(
    Mirror[Personality],
    record=Personality,
    hints={**dict.fromkeys(TRAITS, _SHARE), "birthday": at_least(0, 112, 1)},
    groups={TRAITS[0]: "Traits", "loved": "", "secrets": "Language Model"},
):
    """One character's gift tastes, values, traits, birthday and secrets.

    A trait of 0.5 has no effect. A taste is an item's id or a tag; an id beats a tag, and letter
    case and outer spaces do not matter.
    """


CLASSES = (
    RelationshipAxis,
    RelationshipTier,
    RelationshipDeed,
    RelationshipMilestone,
    RelationshipGate,
    RelationshipMode,
    RelationshipProfile,
    RelationshipPersonality,
)
