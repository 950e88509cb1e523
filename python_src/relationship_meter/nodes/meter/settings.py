"""A meter's properties, and the rules that they add up to."""

from functools import lru_cache
from operator import attrgetter

from gdbind import Node, at_least, between, export
from relationship_meter.nodes.refusals import SpeaksForRules
from relationship_meter.nodes.resources.classes import RelationshipPersonality, RelationshipProfile
from relationship_meter.nodes.resources.mirror import to_record
from relationship_meter.rules.base import inputs
from relationship_meter.rules.definitions.settings import Settings, nearest_settings

PARENT_MARK = "{parent}"

_RESOURCES = ("profile", "personality")
_PLAIN = tuple(field for field in Settings.FIELDS if field not in _RESOURCES)
_read_plain = attrgetter(*_PLAIN)


class MeterSettings(SpeaksForRules, Node):
    character_id: str = export(
        "",
        """Names the relationship in the world, where it outlives this node and is saved.

        `{parent}` in it stands for the parent's name, so that each instance of an NPC scene is its
        own character. If it is empty, the state is private and ends with the node. Changing it
        points the node at another relationship; it renames none.""",
    )
    target_id: str = export("player", "Whom the feeling is about: a player, or another NPC.")
    profile: RelationshipProfile | None = export(
        None,
        """The rules. If it is empty they are the classic ones, set by the numbers below. The
        addon's `presets` folder has finished profiles.""",
    )
    personality: RelationshipPersonality | None = export(
        None, "Gift tastes and traits. If it is empty the character is average, with no tastes."
    )
    mode: str = export("", "One of the modes of `profile`, such as `mentor`. Empty is its first.")

    starting_value: float = export(
        Settings.starting_value,
        "The value when the relationship is first made, from -100 to 100. It is never used after.",
        hint=between(-100, 100),
        group="Classic Rules",
    )
    enter_at: float = export(
        Settings.enter_at,
        "The value at which the character turns friendly, up to 100; at its negative, unfriendly.",
        hint=between(0.01, 100),
        group="Classic Rules",
    )
    tier_gap: float = export(
        Settings.tier_gap,
        """How far the value can slip back from `enter_at` before the tier is lost, so that one
        small slight does not end a friendship. It must be less than `enter_at`.""",
        hint=between(0, 100),
        group="Classic Rules",
    )
    daily_gain_limit: float = export(
        Settings.daily_gain_limit,
        "The most that the value gains in a day; 0 allows no gains. Losses are never limited.",
        hint=at_least(0, 100),
        group="Classic Rules",
    )
    decay_per_day: float = export(
        Settings.decay_per_day,
        "How far each day without contact moves the value towards 0.",
        hint=at_least(0, 20),
        group="Classic Rules",
    )

    follow_clock: bool = export(
        Settings.follow_clock, "Whether the world's days fade the relationship.", group="World"
    )
    faction: str = export(
        Settings.faction,
        "The `character_id` of a group's own meter, which gets a share of each deed.",
        group="World",
    )
    faction_share: float = export(
        Settings.faction_share,
        "The share of each deed, as offered to this character, that `faction` gets.",
        hint=between(0, 1),
        group="World",
    )
    witness_radius: float = export(
        Settings.witness_radius,
        """How far this character sees deeds done to others, in pixels or metres; 0 is off. It is
        measured between the two meters' nearest 2D or 3D ancestors.""",
        hint=at_least(0, 1000),
        group="World",
    )
    sets_rules: bool = export(
        True,
        """Turn this off for a meter in a journal or a menu. It then shows the character that
        `character_id` names under the rules that the character already has, and makes none.""",
        group="World",
    )

    def _check_property(self, name: str, value: object) -> None:
        """Refuses only what has no nearest valid value. The rest is mended when it is used."""
        if isinstance(value, float):
            inputs.number(value, name)
        elif name == "target_id":
            inputs.name(value, name)
        elif isinstance(value, str):
            inputs.text(value, name, inputs.MAX_NAME)

    def _read_settings(self) -> tuple[Settings, str]:
        """The nearest valid settings, and what had to change. Raises if a resource is invalid."""
        return _mended(to_record(self.profile), to_record(self.personality), *_read_plain(self))

    def _resolve_id(self) -> str:
        """The id with the parent's name in place. With no parent, the mark stays."""
        parent = self.call("get_parent") if PARENT_MARK in self.character_id else None
        if parent is None:
            return self.character_id
        return self.character_id.replace(PARENT_MARK, parent.call("get_name"))


@lru_cache(maxsize=256)
def _mended(*values: object) -> tuple[Settings, str]:
    """Cached, so that like meters share one Settings."""
    settings, problems = nearest_settings(dict(zip(_RESOURCES + _PLAIN, values, strict=True)))
    return settings, " ".join(problems)
