"""What is allowed, but can hardly be what a designer meant. Each finding names its fix."""

from __future__ import annotations

from ..base.errors import show
from ..base.record import Record
from ..base.units import to_float
from ..definitions.parts import Gate, Milestone
from ..definitions.personality import Personality
from ..definitions.profile import Profile
from ..definitions.settings import Settings
from ..mechanics.gifts import fold
from ..model.tables import tables_for

_TASTES = ("loved", "liked", "disliked", "hated")


def advise(settings: Settings) -> list[str]:
    tables = tables_for(settings)
    lowest, highest = (to_float(bound) for bound in tables.score_bounds())
    findings = _impossible_lines(tables.profile, tables.base_tier, (lowest, highest))
    return findings + (_torn_tastes(settings.personality) if settings.personality else [])


def advise_record(record: Record) -> list[str]:
    """For a profile or a personality. A part makes sense only in its profile."""
    if isinstance(record, Profile):
        return advise(Settings(profile=record))
    return _torn_tastes(record) if isinstance(record, Personality) else []


def _impossible_lines(profile: Profile, base: int, score_range: tuple[float, float]) -> list[str]:
    ranges = {axis.name: (axis.minimum, axis.maximum) for axis in profile.axes} | {"": score_range}
    lines = [
        (f"tier {show(tier.name)}", tier.enter_at, index < base, score_range)
        for index, tier in enumerate(profile.tiers)
        if index != base
    ]
    others: list[Gate | Milestone] = [*profile.gates, *profile.milestones]
    for line in others:
        kind = "gate" if isinstance(line, Gate) else "milestone"
        lines.append((f"{kind} {show(line.name)}", line.at, line.below, ranges[line.axis]))
    return [
        f"The {what} can never be reached: its line is {at:g}. Use {low:g} to {high:g}."
        for what, at, below, (low, high) in lines
        if (at < low if below else at > high)
    ]


def _torn_tastes(personality: Personality) -> list[str]:
    lists_by_item: dict[str, list[str]] = {}
    for taste in _TASTES:
        for item in dict.fromkeys(map(fold, getattr(personality, taste))):
            lists_by_item.setdefault(item, []).append(taste)
    return [
        f"The personality has {show(item)} as both {' and '.join(tastes)}. Keep it in one list."
        for item, tastes in lists_by_item.items()
        if item and len(tastes) > 1
    ]
