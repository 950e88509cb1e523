"""A meter's properties other than its ids, and the repair of bad ones."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from ..base import inputs
from ..base.errors import RelationshipError, show, unknown_name
from ..base.record import NO_AMOUNTS, Record
from ..base.units import LARGEST, exact
from .personality import Personality
from .profile import Profile

_STEP = 0.000001


class Settings(Record):
    """Everything that decides how one relationship behaves.

    Attributes:
        starting_value: Where the main axis starts. 0 leaves it at the profile's own start.
        enter_at: Classic only. The value that enters friendly; its negative enters unfriendly.
        tier_gap: Classic only. How far the value may slip back while a tier is held.
        daily_gain_limit: Classic only. The most that the value gains in a day.
        decay_per_day: Classic only. How far each day without contact moves the value towards 0.
        profile: The rules. None is classic, with the four numbers above.
        personality: Traits and tastes. None is average, with no tastes.
        mode: One of the profile's modes. Empty is its first.
        follow_clock: Whether the world's days fade it.
        faction: The id of a group whose own relationship shares in each deed.
        faction_share: The group's share of each deed, 0 to 1.
        witness_radius: How far the character sees deeds done to others, in Godot. 0 is off.
        starting_values: Where each axis named starts, under any profile.
        factions: The share of each deed, -1 to 1, for each of several groups, by id.
        witness_takes_sides: Whether it weighs a wrong that it sees by its feeling for the victim.
        character_tags: What the character is, such as noble. Others' attitudes go by these.
        faction_sway: The part, 0 to 1, of each of its factions' opinions that it takes on.
    """

    starting_value: float = 0.0
    enter_at: float = 30.0
    tier_gap: float = 10.0
    daily_gain_limit: float = 15.0
    decay_per_day: float = 2.0
    profile: Profile | None = None
    personality: Personality | None = None
    mode: str = ""
    follow_clock: bool = True
    faction: str = ""
    faction_share: float = 0.25
    witness_radius: float = 0.0
    starting_values: Mapping[str, float] = NO_AMOUNTS
    factions: Mapping[str, float] = NO_AMOUNTS
    witness_takes_sides: bool = False
    character_tags: Sequence[str] = ()
    faction_sway: float = 0.0

    @cached_property
    def shares(self) -> dict[str, float]:
        """Internal: each faction's share of a deed, in an order that a save cannot change."""
        single = {self.faction: self.faction_share} if self.faction else {}
        shares = {**single, **dict(sorted(self.factions.items()))}
        return {name: exact(share) for name, share in shares.items()}

    @cached_property
    def swaying_factions(self) -> list[str]:
        """Internal: the factions that sway it. One with a negative share does not."""
        return [name for name, share in self.shares.items() if self.faction_sway and share >= 0]

    def _check(self) -> None:
        problems = _mend(self._fields())
        if problems:
            raise RelationshipError(" ".join(problems))


def nearest_settings(fields: Mapping[str, object]) -> tuple[Settings, list[str]]:
    """The valid settings nearest to `fields`, and a message for each one that had to change."""
    problems: list[str] = []
    values = {field: getattr(Settings, field) for field in Settings.FIELDS}
    for field, value in fields.items():
        try:
            values[field] = Settings.clean(field, value)
        except RelationshipError as error:
            problems.append(str(error).removeprefix("Settings."))
    problems += _mend(values)
    return Settings(**values), problems


def axis_ranges(profile: Profile | None) -> dict[str, tuple[float, float]]:
    """The lowest and highest value of each axis. No profile means classic."""
    if profile is None:
        return {"affinity": (-100.0, 100.0)}
    return {axis.name: (axis.minimum, axis.maximum) for axis in profile.axes}


def main_axis_name(profile: Profile | None) -> str:
    return profile.main_axis or profile.axes[0].name if profile else "affinity"


def _mend(values: dict[str, Any]) -> list[str]:
    """Move each value to the nearest valid one, and say what was wrong."""
    problems: list[str] = []

    def clamp(field: str, low: float, high: float, valid: str) -> None:
        value = values[field]
        nearest = min(max(value, low), high)
        if nearest != value:
            values[field] = nearest
            problems.append(f"{field} is {show(value)}. Use {valid}.")

    profile: Profile | None = values["profile"]
    low, high = axis_ranges(profile)[main_axis_name(profile)]
    if values["starting_value"]:
        clamp("starting_value", low, high, f"a number from {low:.12g} to {high:.12g}")
    if profile is None:
        clamp("enter_at", _STEP, 100.0, "a number above 0, up to 100")
        widest_gap = round(values["enter_at"] - _STEP, 6)
        clamp("tier_gap", 0.0, widest_gap, "0 or more, and less than enter_at")
        for field in ("daily_gain_limit", "decay_per_day"):
            clamp(field, 0.0, max(values[field], 0.0), "0 or more")
    clamp("faction_share", 0.0, 1.0, "a number from 0 to 1")
    clamp("faction_sway", 0.0, 1.0, "a number from 0 to 1")
    clamp("witness_radius", 0.0, LARGEST, "a number from 0 to a billion")
    modes = [mode.name for mode in profile.modes] if profile else []
    if values["mode"] and values["mode"] not in modes:
        if_none = "The profile has no modes; leave mode empty, or set a profile that has."
        problems.append(unknown_name("mode", values["mode"][: inputs.MAX_NAME], modes, if_none))
        values["mode"] = ""
    if values["starting_values"]:
        values["starting_values"] = _mend_starts(values["starting_values"], profile, problems)
    if values["factions"]:
        values["factions"] = _mend_factions(values["factions"], problems)
    return problems


def _mend_starts(
    starts: Mapping[str, float], profile: Profile | None, problems: list[str]
) -> dict[str, float]:
    ranges = axis_ranges(profile)
    mended = {}
    for name, start in starts.items():
        if name in ranges:
            mended[name] = _nearest(f"starting_values[{name!r}]", start, *ranges[name], problems)
        else:
            problems.append(f"starting_values: {unknown_name('axis', name, ranges)}")
    return mended


def _mend_factions(shares: Mapping[str, float], problems: list[str]) -> dict[str, float]:
    if not all(map(str.strip, shares)):
        problems.append("factions has a blank id. Name the faction, or remove the entry.")
    return {
        name: _nearest(f"factions[{name!r}]", share, -1.0, 1.0, problems)
        for name, share in shares.items()
        if name.strip()
    }


def _nearest(where: str, value: float, low: float, high: float, problems: list[str]) -> float:
    if not low <= value <= high:
        problems.append(f"{where} is {show(value)}. Use a number from {low:.12g} to {high:.12g}.")
    return min(max(value, low), high)


DEFAULT_SETTINGS = Settings()
