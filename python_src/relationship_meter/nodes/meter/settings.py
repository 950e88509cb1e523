"""A meter's properties, and the rules that they add up to."""

from functools import lru_cache
from operator import attrgetter
from typing import Any

from gdbind import Node, at_least, between, export, log_error, log_warning
from relationship_meter.nodes.meter.lent import AMOUNTS
from relationship_meter.nodes.refusals import ReportsRefusals
from relationship_meter.nodes.resources.classes import RelationshipPersonality, RelationshipProfile
from relationship_meter.nodes.resources.mirror import to_record
from relationship_meter.rules.base import inputs
from relationship_meter.rules.definitions import presets
from relationship_meter.rules.definitions.profile import Profile
from relationship_meter.rules.definitions.settings import (
    DEFAULT_SETTINGS,
    Settings,
    nearest_settings,
)

PARENT_MARK = "{parent}"
FOR_ONLOOKERS = ("character_id", "target_id", "sets_rules", "witness_radius")
"""The properties that count while `sets_rules` is off."""
PARTS = ("profile", "personality", *AMOUNTS)
"""Those that can be edited with no setter of the meter's."""

_PLAIN = tuple(field for field in Settings.FIELDS if field not in PARTS)
_FIELDS = (*PARTS, *_PLAIN)
_read_plain = attrgetter(*_PLAIN)
# A meter that sets one of these takes none of them from a declaration.
_RULES = ("profile", "starting_value", "enter_at", "tier_gap", "daily_gain_limit", "decay_per_day")


class MeterSettings(ReportsRefusals, Node):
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
        """The rules. If it is empty they are the classic ones, set by the numbers below; if those
        are untouched too, a declared character keeps its own. The addon's `presets` folder has
        finished profiles.""",
    )
    personality: RelationshipPersonality | None = export(
        None, "Gift tastes and traits. If it is empty the character is average, with no tastes."
    )
    mode: str = export(
        "",
        """One of the modes of `profile`, such as `mentor`. Empty is its first.

        Once the relationship exists, this reads the mode in force, and assigning it is `set_mode`:
        the mode is saved, and outranks the scene's.""",
    )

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

    starting_values: dict[str, float] = export(
        {},
        """Where each axis named starts when the relationship is first made, in place of the start
        that `profile` gives it.""",
        group="World",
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
    factions: dict[str, float] = export(
        {},
        """More groups beside `faction`, each id with its share of each deed, from -1 to 1. With a
        negative share, a group resents what pleases this character.""",
        group="World",
    )
    witness_radius: float = export(
        Settings.witness_radius,
        """How far this character sees deeds done to others, in pixels or metres; 0 is off. It is
        measured between the two meters' nearest 2D or 3D ancestors.""",
        hint=at_least(0, 1000),
        group="World",
    )
    witness_takes_sides: bool = export(
        Settings.witness_takes_sides,
        """Whether this character weighs a wrong that it sees by its own feeling about the victim:
        twice the loss for a dear friend, and a gain for an enemy.""",
        group="World",
    )
    sets_rules: bool = export(
        True,
        """Turn this off for a meter in a journal or a menu. It then shows the character that
        `character_id` names under the rules that the character already has, and makes none.""",
        group="World",
    )

    _is_default: bool
    """Whether none of its settings has ever been set."""
    _has_parts: bool
    """Whether any of `PARTS` has ever been set or lent."""
    _mended = ""
    """What was last logged about them."""

    def _check_property(self, name: str, value: object) -> None:
        """Refuses only what has no nearest valid value. The rest is mended when it is used."""
        if isinstance(value, float):
            inputs.number(value, name)
        elif name == "target_id":
            inputs.name(value, name)
        elif isinstance(value, str):
            inputs.text(value, name, inputs.MAX_NAME)

    def _is_set(self, name: str) -> bool:
        return bool(getattr(self, name) != self.exports[name].default)

    def _has_own_rules(self) -> bool:
        return not self._is_default and any(map(self._is_set, _RULES))

    def _read_settings(self, declared: Settings | None = None) -> tuple[Settings, str]:
        """The nearest valid settings, and what had to change. Raises if a resource is invalid."""
        if not self._has_parts:
            return _merged(declared, None, None, (), (), *_read_plain(self))
        resources = to_record(self.profile), to_record(self.personality)
        amounts = tuple(self.starting_values.items()), tuple(self.factions.items())
        return _merged(declared, *resources, *amounts, *_read_plain(self))

    def _playable_settings(self, declared: Settings | None, in_use: Settings | None) -> Settings:
        settings, mended = self._read_settings(declared)
        if mended != self._mended:
            self._mended = mended
            if mended:
                log_error(f"{self._label()}: {mended} Until then the nearest valid value is used.")
        is_mistyped = self.mode and settings.mode != self.mode
        if is_mistyped and in_use and _has_mode(settings.profile, in_use.mode):
            return settings.replace(mode=in_use.mode)
        return settings

    def _onlookers_problem(self) -> str:
        """Of a meter whose `sets_rules` is off."""
        idle = [name for name in _FIELDS if name not in FOR_ONLOOKERS and self._is_set(name)]
        if not idle:
            return ""
        return (
            f"sets_rules is off, so this meter's {' and '.join(idle)} can have no effect. Clear "
            "it here and set it where the character's rules are, or turn on sets_rules."
        )

    def _warn_of_idle_settings(self) -> None:
        problem = self._onlookers_problem()
        if problem != self._mended:
            self._mended = problem
            if problem:
                log_warning(f"{self._label()}: {problem}")

    def _resolve_id(self) -> str:
        """The id with the parent's name in place. With no parent, the mark stays."""
        parent = self.call("get_parent") if PARENT_MARK in self.character_id else None
        if parent is None:
            return self.character_id
        return self.character_id.replace(PARENT_MARK, parent.call("get_name"))


@lru_cache(maxsize=256)
def _merged(declared: Settings | None, *values: object) -> tuple[Settings, str]:
    """A meter's values over the declared ones. Cached, so that like meters share one Settings."""
    given = zip(_FIELDS, values, strict=True)
    own: dict[str, Any] = {name: value for name, value in given if value != getattr(Settings, name)}
    for name in AMOUNTS:
        if pairs := own.pop(name):
            own[name] = dict(pairs)
    if not own:
        return declared or DEFAULT_SETTINGS, ""
    kept = {name: getattr(declared, name) for name in Settings.FIELDS} if declared else {}
    if declared and not own.keys().isdisjoint(_RULES):
        for name in _RULES:
            del kept[name]
        if not _has_mode(own.get("profile"), declared.mode):
            del kept["mode"]
        axes = [axis.name for axis in (own.get("profile") or presets.classic()).axes]
        starts = declared.starting_values.items()
        kept["starting_values"] = {
            axis: start for axis, start in starts if axis in axes and "starting_value" not in own
        }
    settings, problems = nearest_settings(kept | own)
    return settings, " ".join(problems)


def _has_mode(profile: Profile | None, name: str) -> bool:
    return profile is not None and any(mode.name == name for mode in profile.modes)
