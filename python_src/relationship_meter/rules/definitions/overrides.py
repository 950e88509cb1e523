"""Some fields of the settings, which replace those of the settings beneath them."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from ..base import inputs
from ..base.errors import RelationshipError
from ..base.record import Record
from .personality import AVERAGE, TASTES, Personality, fold
from .settings import DEFAULT_SETTINGS, Settings, axis_ranges, main_axis_name, nearest_settings

_Fields = dict[str, Any]


class Overrides:
    """Immutable. A personality is not replaced whole, so its fields are kept apart."""

    __slots__ = ("_hash", "_last", "fields", "personality")

    def __init__(self, fields: _Fields, personality: _Fields) -> None:
        self.fields = fields
        self.personality = personality
        self._hash = hash((frozenset(fields.items()), frozenset(personality.items())))
        # A large cast has more of these than the shared cache holds.
        self._last: tuple[Settings, Settings] | None = None

    @staticmethod
    def of_fields(given: Mapping[str, object]) -> Overrides:
        """Every field given counts, even at its default. Raises for a wrong name or type."""
        fields = {name: Settings.clean(name, value) for name, value in given.items()}
        if "personality" not in given:
            return Overrides(fields, {})
        personality = fields.pop("personality")
        if personality is None:
            names = list(Personality.FIELDS)
        elif isinstance(given["personality"], Mapping):
            names = list(inputs.mapping(given["personality"], "personality"))
        else:
            names = list(_differences(personality, AVERAGE))
        return Overrides(fields, {name: getattr(personality or AVERAGE, name) for name in names})

    @staticmethod
    def of_settings(settings: Settings, base: Settings = DEFAULT_SETTINGS) -> Overrides:
        """The fields in which `settings` differ from `base`."""
        fields = _differences(settings, base)
        if fields.pop("personality", False) is False:
            return Overrides(fields, {})
        return Overrides(
            fields, _differences(settings.personality or AVERAGE, base.personality or AVERAGE)
        )

    def then(self, later: Overrides) -> Overrides:
        """These, with the fields of `later` on top."""
        fields = self.fields | later.fields
        if "starting_value" in later.fields and "starting_values" not in later.fields:
            fields.pop("starting_values", None)
        return Overrides(fields, _personality_over(self.personality, later.personality))

    def over(self, base: Settings) -> Settings:
        """`base` with these fields. A value that is invalid there becomes the nearest valid one."""
        if self._last is None or self._last[0] is not base:
            self._last = base, _merge(base, self)[0]
        return self._last[1]

    def problem_over(self, base: Settings) -> str:
        """What `over` has to mend, or ""."""
        return _merge(base, self)[1]

    def check_over(self, base: Settings) -> None:
        if problem := self.problem_over(base):
            raise RelationshipError(problem)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Overrides):
            return False
        return self.fields == other.fields and self.personality == other.personality

    def __hash__(self) -> int:
        return self._hash


NO_OVERRIDES = Overrides({}, {})


@lru_cache(maxsize=512)
def without_start(settings: Settings) -> Settings:
    """Drop the start and the mode, which apply to one target only."""
    return settings.replace(starting_value=0.0, starting_values={}, mode="")


def _differences(record: Record, base: Record) -> _Fields:
    values = ((name, getattr(record, name)) for name in record.FIELDS)
    return {name: value for name, value in values if value != getattr(base, name)}


@lru_cache(maxsize=1024)
def _merge(base: Settings, overrides: Overrides) -> tuple[Settings, str]:
    given = overrides.fields
    if not (given or overrides.personality):
        return base, ""
    kept = _differences(base, DEFAULT_SETTINGS)
    profile = given.get("profile", base.profile)
    starts = dict(base.starting_values)
    if "profile" in given:
        # What was written for the other profile gives way without a complaint.
        ranges = axis_ranges(profile)
        starts = {axis: n for axis, n in starts.items() if _is_within(n, ranges.get(axis))}
        if not _is_within(base.starting_value, ranges[main_axis_name(profile)]):
            kept.pop("starting_value", None)
        if base.mode not in [mode.name for mode in (profile.modes if profile else ())]:
            kept.pop("mode", None)
    if "starting_value" in given:
        starts.pop(main_axis_name(profile), None)
    if main_axis_name(profile) in given.get("starting_values", ()):
        kept.pop("starting_value", None)
    kept["starting_values"] = starts
    if overrides.personality:
        beneath = _differences(base.personality or AVERAGE, AVERAGE)
        personality = Personality(**_personality_over(beneath, overrides.personality))
        kept["personality"] = None if personality == AVERAGE else personality
    settings, problems = nearest_settings(kept | given)
    return settings, " ".join(problems)


def _is_within(value: float, bounds: tuple[float, float] | None) -> bool:
    return bounds is not None and bounds[0] <= value <= bounds[1]


def _personality_over(beneath: _Fields, above: _Fields) -> _Fields:
    """An item that `above` lists under one taste leaves the other tastes of `beneath`."""
    listed = {fold(item) for taste in TASTES for item in above.get(taste, ())}
    rest = {
        taste: tuple(item for item in beneath[taste] if fold(item) not in listed)
        for taste in TASTES
        if taste in beneath
    }
    return beneath | rest | above
