"""Every field of every record, given a value that cannot take effect, gets one message."""

import pytest

from relationship_meter import Profile, RelationshipError, Settings
from relationship_meter.rules.advice import advise

PLAIN = {
    "axes": [{"name": "trust"}, {"name": "fear"}],
    "tiers": [{"name": "low"}, {"name": "high", "enter_at": 50}],
    "deeds": [{"name": "help", "changes": {"trust": 5}}],
    "gates": [{"name": "door", "at": 10}],
    "milestones": [{"name": "thaw", "at": 10}],
    "modes": [{"name": "friend"}],
}
HARM = {"name": "betray", "changes": {"trust": -5}, "rift_role": "harm"}
WITH_HARM = {"deeds": [PLAIN["deeds"][0], HARM]}
LOCKED = {"axes": [{"name": "trust"}, {"name": "fear", "locked": True}]}
CLASSIC = {"profile": None}


def fields_of(record_name, *names):
    return [f"{record_name}.{name}" for name in names]


# No value of these is without effect, whatever the other fields hold.
ALWAYS_COUNT = {
    *fields_of("Settings", "follow_clock"),
    *fields_of("Profile", "name", "has_mood", "hide_numbers"),
    *fields_of("Profile", "gift_loved", "gift_liked", "gift_neutral", "gift_disliked"),
    *fields_of("Profile", "gift_hated"),
    *fields_of("Axis", "locked", "description", "low_words", "high_words"),
    *fields_of("Tier", "guidance"),
    *fields_of("Deed", "needs_memory", "unless_false", "description"),
    *fields_of("Milestone", "guidance"),
    *fields_of("Gate", "forbids"),
    *fields_of("Mode", "jealous", "description"),
}

# A field, its value, and what else must hold for that value to be idle or refused.
SAMPLES = [
    *[(f, 20) for f in fields_of("Settings", "enter_at", "tier_gap")],
    *[(f, 20) for f in fields_of("Settings", "daily_gain_limit", "decay_per_day")],
    ("Settings.starting_value", 101, CLASSIC),
    ("Settings.starting_value", 101),
    ("Settings.faction_sway", 0.5),
    ("Settings.faction_sway", 2, {"faction": "guild"}),
    ("Settings.character_tags", [" "]),
    *[("Personality.attitudes", each) for each in ({" ": 1}, {"rich": 0}, {"Rich": 1, "rich": 2})],
    ("Tier.needs_promotion", True),
    ("Settings.tier_gap", 30, CLASSIC),
    ("Settings.profile", "hearts"),
    ("Settings.personality", "grumpy"),
    ("Settings.mode", "rival"),
    ("Settings.mode", "rival", CLASSIC),
    ("Settings.faction", "ann"),
    ("Settings.faction", "guild", {"faction_share": 0}),
    ("Settings.faction_share", 0.5),
    ("Settings.witness_radius", 50, {"witness_share": 0}),
    ("Settings.witness_takes_sides", True, {"witness_share": 0}),
    ("Settings.starting_value", 20, CLASSIC | {"starting_values": {"affinity": 5}}),
    ("Settings.starting_values", {"love": 5}),
    ("Settings.starting_values", {"trust": 101}),
    *[("Settings.factions", shares) for shares in ({"ann": 1}, {"guild": 0}, {"guild": 2})],
    ("Settings.faction", "guild", {"factions": {"guild": 1}}),
    ("Personality.neutral", [""]),
    *[("Personality.values", each) for each in ({" ": 1}, {"mercy": 0}, {"Mercy": 1, "mercy": 2})],
    ("Personality.inherits", {"birthday": 3}),
    ("Personality.inherits", {"loved": ["bun"], "neutral": ["bun"]}),
    *[
        (f"Profile.{field}", 2, {"modes": [{"name": "wed", field: 0}]})
        for field in ("gifts_per_day", "gifts_per_week")
    ],
    *[(f, 0.6) for f in fields_of("Personality", "honesty_humility", "emotionality", "openness")],
    *[(f, 0.4) for f in fields_of("Personality", "extraversion", "agreeableness")],
    ("Personality.conscientiousness", 0.6, CLASSIC),
    *[(f, [" "]) for f in fields_of("Personality", "loved", "liked", "disliked", "hated")],
    ("Personality.birthday", -1),
    ("Personality.secrets", ["I am the king."]),
    *[(f, []) for f in fields_of("Profile", "axes", "tiers")],
    *[(f, [{}]) for f in fields_of("Profile", "deeds", "milestones", "gates", "modes")],
    *[(f, "nothing") for f in fields_of("Profile", "main_axis", "base_tier", "secrets_gate")],
    *[(f, -1) for f in fields_of("Profile", "gifts_per_day", "gifts_per_week", "absence_days")],
    *[(f, -1) for f in fields_of("Profile", "birthday_multiplier", "evaluation_step")],
    *[(f, 2) for f in fields_of("Profile", "repeat_factor", "witness_share")],
    ("Profile.repeat_recovery_days", 3),
    ("Profile.absence_changes", {"trust": -3}),
    ("Profile.mood_sensitivity", 5),
    ("Profile.rift_blocks", ["trust"]),
    ("Profile.proving_exchanges", 2),
    ("Profile.proving_exchanges", 2, WITH_HARM),
    ("Profile.memory_limit", 0),
    ("Profile.forget_changes", {"trust": 1}),
    *[(f"{part}.name", "") for part in ("Axis", "Tier", "Deed", "Milestone", "Gate", "Mode")],
    ("Axis.minimum", 200),
    ("Axis.maximum", -1),
    ("Axis.start", 101),
    ("Axis.weight", 3, {"axes": [{"name": "trust"}]}),
    ("Axis.weight", 3, {"modes": [{"name": "friend", "weights": {"trust": 1}}]}),
    ("Axis.daily_gain_limit", -2),
    ("Axis.decay_per_day", -1),
    ("Axis.decay_per_day", 1, {"modes": [{"name": "wed", "decay_per_day": {"trust": 3}}]}),
    ("Axis.decay_target", 50),
    ("Axis.grace_days", 3),
    ("Tier.enter_at", 10),
    ("Tier.gap", 5),
    ("Deed.changes", {"fear": 5}, LOCKED),
    *[(f, 0.5) for f in fields_of("Deed", "pleasure", "arousal", "dominance", "bonus_pleasure")],
    ("Deed.bonus_pleasure", 0.5, {"has_mood": True}),
    ("Deed.bonus_detail", "publicly"),
    ("Deed.scaled_by", "openness", {"deeds": [{"name": "wave"}]}),
    ("Deed.scaled_by", "openness", {"deeds": [{"name": "sorry", "rift_role": "apology"}, HARM]}),
    ("Deed.per_day", -1),
    ("Deed.modes", ["rival"]),
    ("Deed.min_tier", "low"),
    ("Deed.needs_gate", "window"),
    ("Deed.cancelled_axes", ["trust"]),
    ("Deed.cancelled_axes", ["fear"], {"deeds": [{"name": "help", "unless_false": "meant"}]}),
    *[("Deed.rift_role", role) for role in ("apology", "pressure", "resolution")],
    ("Deed.restores", ["fear"], {"deeds": [{"name": "sorry", "rift_role": "apology"}, HARM]}),
    *[(f"{line}.axis", "love") for line in ("Milestone", "Gate")],
    *[(f"{line}.at", 101) for line in ("Milestone", "Gate")],
    ("Milestone.below", True, {"milestones": [{"name": "thaw", "at": -1}]}),
    ("Gate.below", True, {"gates": [{"name": "door", "at": -1}]}),
    ("Gate.gap", -1),
    ("Mode.weights", {"trust": 0}),
    ("Mode.gain_scale", {"fear": 2}, LOCKED),
    ("Mode.loss_scale", {"love": 2}),
    ("Mode.deed_scale", {"help:fear": 2}),
    ("Mode.gain_note", "halved"),
    ("Mode.unlocks", ["trust"]),
    ("Mode.unlock_tier", "high"),
    ("Mode.no_rift_deeds", ["help"]),
    *[(f, "love") for f in fields_of("Mode", "buff_axis", "initiative_axis", "order_axis")],
    *[(f, 7) for f in fields_of("Mode", "buff_divisor", "initiative_divisor", "order_base")],
    ("Mode.order_per_danger", 7),
    ("Mode.ceiling", "high"),
    ("Mode.holds_at_ceiling", True),
    ("Mode.holds_at_ceiling", True, {"modes": [{"name": "single", "ceiling": "low"}]}),
    ("Mode.decay_per_day", {"love": 1}),
    *[(f, -2) for f in fields_of("Mode", "gifts_per_day", "gifts_per_week", "gift_scale")],
]
LIST_OF = {
    field.member.record.__name__: name for name, field in Profile.FIELDS.items() if name in PLAIN
}
# These are named by the line that they put out of reach, or by the field that they conflict with.
NAMED_AS = {"at": "its line", "below": "its line", "minimum": "maximum"}


def messages(given=None, where="", value=None):
    """All that is said of plain rules with these changes. The first part of a kind is changed."""
    given = given or {}
    record, _, field = where.partition(".")
    profile = PLAIN | {name: given[name] for name in given.keys() & Profile.FIELDS.keys()}
    settings = {"profile": profile} | {name: given[name] for name in given.keys() - profile.keys()}
    if record in LIST_OF:
        first, *others = profile[LIST_OF[record]]
        profile[LIST_OF[record]] = [first | {field: value}, *others]
    elif record == "Personality":
        settings["personality"] = {field: value}
    elif record:
        (profile if record == "Profile" else settings)[field] = value
    try:
        return advise(Settings(**settings), "ann")
    except RelationshipError as error:
        return [str(error)]


def all_fields(record, found):
    for name, field in record.FIELDS.items():
        if f"{record.__name__}.{name}" not in found:
            found.add(f"{record.__name__}.{name}")
            inner = field.member if field.kind == "list" else field
            if inner.kind == "record":
                all_fields(inner.record, found)
    return found


def test_no_field_is_left_out():
    """A new field needs a sample here, or a place in ALWAYS_COUNT."""
    sampled = {sample[0] for sample in SAMPLES}
    assert sampled | ALWAYS_COUNT == all_fields(Settings, set())
    assert not sampled & ALWAYS_COUNT


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample[0])
def test_one_message_names_the_field_and_the_fix(sample):
    where, value, given = (*sample, None)[:3]
    field = where.partition(".")[2]
    (message,) = messages(given, where, value)
    assert NAMED_AS.get(field, field) in message
    assert len(message.split(". ")) >= 2, "a sentence with the fix follows the problem"
    assert message not in messages(given), "it is this value that is named"


def test_the_plain_rules_get_no_message():
    assert messages() == messages(LOCKED) == messages(WITH_HARM) == messages(CLASSIC) == []
