"""The set-up of the recorded play. Nothing here may change, or the record would not fit it."""

from relationship_meter import Personality, presets

TARGETS = ("player", "p2", "ann")
_TASTES = {"loved": ["honey"], "liked": ["flower"], "disliked": ["mud"], "hated": ["fish"]}

# By preset. Amounts travel only within one preset. The first release could declare all of these.
FIRST_CAST = {
    "classic": {
        "ann": {"personality": _TASTES | {"birthday": 9}, "faction": "guild"},
        "bram": {"starting_value": -25, "enter_at": 40, "decay_per_day": 1.5},
        "guild": {},
    },
    "companion": {
        "wren": {"mode": "confidant", "personality": _TASTES | {"agreeableness": 0.2}},
        "moss": {"mode": "party_member", "faction": "crew", "personality": {"openness": 0.8}},
        "crew": {"personality": {"emotionality": 0.9}},
    },
    "five_axes": {"mira": {"personality": _TASTES}, "noor": {}},
    "hearts": {
        "hal": {"personality": _TASTES | {"birthday": 21, "extraversion": 0.9}, "faction": "farm"},
        "farm": {"follow_clock": False},
    },
}
_LATER_CAST = {
    "classic": {
        "cole": {
            "factions": {"guild": 0.5, "watch": -0.25},
            "personality": {"values": {"mercy": 6, "greed": -4}},
        },
        "watch": {"daily_gain_limit": 8},
        "gang": {"tier_gap": 0},
    },
    "companion": {
        "tam": {
            "starting_values": {"trust": 72, "affection": 78},
            "personality": {"values": {"mercy": -3, "greed": 5}, "inherits": _TASTES},
        }
    },
    "courtship": {
        "ada": {"mode": "suitor", "starting_values": {"friendship": 900}, "personality": _TASTES},
        "eve": {"personality": {"neutral": ["fish"], "inherits": _TASTES}},
    },
}
CAST = {
    preset: FIRST_CAST.get(preset, {}) | _LATER_CAST.get(preset, {})
    for preset in FIRST_CAST | _LATER_CAST
}
STANCES = (("guild", "gang", -0.5, ""), ("watch", "bram", 0.25, "neutral"))


def declare_cast(world, cast):
    for preset, characters in cast.items():
        profile = None if preset == "classic" else getattr(presets, preset)()
        for name, fields in characters.items():
            personality = _personality(fields.get("personality", {}))
            world.add_character(name, fields | {"personality": personality}, profile=profile)


def set_up_the_world(world):
    """What no save holds, and the first release did not have."""
    world.days_per_week, world.days_per_year = 5, 28
    world.set_item_tags("rose", ["flower"])
    for stance in STANCES:
        world.set_stance(*stance)


def _personality(fields):
    inherited = {"inherits": _personality(fields["inherits"])} if "inherits" in fields else {}
    return Personality(**fields | inherited)
