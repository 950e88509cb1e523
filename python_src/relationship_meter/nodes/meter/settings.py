"""A meter's properties, and the rules that they add up to."""

from functools import lru_cache
from operator import attrgetter
from typing import Any, cast

from gdbind import Node, at_least, between, export, log_error, log_warning
from relationship_meter.nodes.meter.containers import CONTAINERS
from relationship_meter.nodes.refusals import ReportsRefusals
from relationship_meter.nodes.resources.classes import RelationshipPersonality, RelationshipProfile
from relationship_meter.nodes.resources.mirror import to_record
from relationship_meter.rules.base import inputs
from relationship_meter.rules.base.errors import RelationshipError
from relationship_meter.rules.definitions.overrides import Overrides
from relationship_meter.rules.definitions.settings import DEFAULT_SETTINGS, Settings

PARENT_MARK = "{parent}"
FOR_READ_ONLY = ("character_id", "target_id", "sets_rules", "witness_radius")
"""The properties that count while `sets_rules` is off."""
PARTS = ("profile", "personality", *CONTAINERS)
"""Those that can be edited with no setter of the meter's."""

_PLAIN = tuple(field for field in Settings.FIELDS if field not in PARTS)
_FIELDS = (*PARTS, *_PLAIN)
_read_plain = attrgetter(*_PLAIN)
_RULES = ("profile", "enter_at", "tier_gap", "daily_gain_limit", "decay_per_day")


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
        """The rules. If it is empty, a declared character keeps its own profile, and any
        other has the classic rules, set by the numbers below. The addon's `presets` folder has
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
        """Where the main axis starts when the relationship is first made: -100 to 100 for classic,
        and otherwise within that axis's range. At 0, the axis starts where its profile says.""",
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
    faction_sway: float = export(
        Settings.faction_sway,
        """How far the character goes along with its factions, from 0 to 1. At 0.5, a faction that
        has risen by 40 makes the character read 20 higher, on top of what was earned.""",
        hint=between(0, 1),
        group="World",
    )
    character_tags: tuple[str, ...] = export(
        (),
        """What the character is, such as `noble` or `greedy`. Other characters feel about it by
        their personality's `attitudes` to these tags.""",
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
    """Whether any of `PARTS` has ever been set or exposed."""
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

    def _read_overrides(self) -> tuple[Overrides, str]:
        """Those of its properties that are set, and what is wrong with any that are left out.

        Raises if a resource is invalid.
        """
        if not self._has_parts:
            return _overrides(None, None, (), (), (), *_read_plain(self))
        resources = to_record(self.profile), to_record(self.personality)
        amounts = tuple(self.starting_values.items()), tuple(self.factions.items())
        return _overrides(*resources, *amounts, tuple(self.character_tags), *_read_plain(self))

    def _read_settings(self) -> tuple[Settings, str]:
        """Its own nearest valid settings, and what had to change. Raises as `_read_overrides`."""
        overrides, problem = self._read_overrides()
        mended = f"{problem} {overrides.problem_over(DEFAULT_SETTINGS)}".strip()
        return overrides.over(DEFAULT_SETTINGS), mended

    def _playable_overrides(self, beneath: Settings, mode_in_use: str) -> Overrides:
        """Logs, once, whatever is invalid on top of `beneath`."""
        overrides, problem = self._read_overrides()
        mended = f"{problem} {overrides.problem_over(beneath)}".strip()
        if mended != self._mended:
            self._mended = mended
            if mended:
                log_error(f"{self._label()}: {mended} Until then the nearest valid value is used.")
        if mended and self.mode and mode_in_use and overrides.over(beneath).mode != self.mode:
            return overrides.then(Overrides({"mode": mode_in_use}, {}))
        return overrides

    def _read_only_problem(self) -> str:
        """What is wrong with a meter whose `sets_rules` is off, or ""."""
        idle = [name for name in _FIELDS if name not in FOR_READ_ONLY and self._is_set(name)]
        if not idle:
            return ""
        return (
            f"sets_rules is off, so this meter's {' and '.join(idle)} can have no effect. Clear "
            "it here and set it where the character's rules are, or turn on sets_rules."
        )

    def _warn_of_idle_settings(self) -> None:
        problem = self._read_only_problem()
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
def _overrides(*values: object) -> tuple[Overrides, str]:
    """Cached, so that meters with the same properties share their settings."""
    own: dict[str, object] = {}
    problems = []
    for name, value in zip(_FIELDS, values, strict=True):
        if name in ("starting_values", "factions"):
            value = dict(cast(Any, value))
        try:
            if value != getattr(Settings, name):
                own[name] = Settings.clean(name, value)
        except RelationshipError as error:
            problems.append(str(error).removeprefix("Settings."))
    return Overrides.of_fields(own), " ".join(problems)
