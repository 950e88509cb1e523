"""Settings and personality fields that do nothing."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final

from ..base.errors import show
from ..definitions.personality import TRAITS, Personality, fold
from ..definitions.profile import Profile
from ..definitions.settings import Settings
from .idle import Idle, if_set

_TASTES: Final = ("loved", "liked", "disliked", "hated")
_CLASSIC: Final = ("enter_at", "tier_gap", "daily_gain_limit", "decay_per_day")


def idle_settings(settings: Settings, is_own_faction: bool) -> Iterator[Idle]:
    profile = settings.profile
    if profile:
        why = "a profile is set. Use the start of its axis, and go back to 0."
        yield from if_set(settings, "", ["starting_value"], why)
        why = "a profile is set. Edit its axes and tiers, and go back to the default."
        yield from if_set(settings, "", _CLASSIC, why)
        if not (profile.witness_share or any(mode.jealous for mode in profile.modes)):
            why = "the profile's witness_share is 0. Raise that, or go back to 0."
            yield from if_set(settings, "", ["witness_radius"], why)
    if not settings.faction:
        why = "faction is empty. Name a faction, or go back to the default."
        yield from if_set(settings, "", ["faction_share"], why)
    elif is_own_faction:
        yield "faction", "it is the character's own id. Name a group, or leave it empty."
    elif not settings.faction_share:
        yield "faction", "faction_share is 0. Raise that, or leave faction empty."
    if settings.personality:
        yield from _unread(settings.personality, profile)


def _unread(personality: Personality, profile: Profile | None) -> Iterator[Idle]:
    if not (profile and profile.secrets_gate):
        why = "the rules have no secrets_gate. Use a profile that has one, or leave it empty."
        yield from if_set(personality, "Personality.", ["secrets"], why)
    # A personality describes a whole character, so one trait that counts is enough.
    if not any(_counts(personality, trait, profile) for trait in TRAITS):
        why = (
            "no rule of the profile reads it, and a prompt names only a trait under 1/3 or over "
            "2/3. Name it in a deed's scaled_by, or go back to 0.5."
        )
        yield from if_set(personality, "Personality.", TRAITS, why)


def _counts(personality: Personality, trait: str, profile: Profile | None) -> bool:
    level = getattr(personality, trait)
    if not 1 / 3 <= level <= 2 / 3:
        return True
    if level == 0.5 or profile is None:
        return False
    scales_a_deed = any(deed.scaled_by == trait for deed in profile.deeds)
    return scales_a_deed or (trait == "emotionality" and profile.has_mood)


def blank_entries(personality: Personality) -> Iterator[Idle]:
    for field in (*_TASTES, "secrets"):
        for index, entry in enumerate(getattr(personality, field)):
            if not entry.strip():
                yield f"Personality.{field}[{index}]", "it is blank. Fill it in, or remove it."


def torn_tastes(personality: Personality) -> list[str]:
    lists_by_item: dict[str, list[str]] = {}
    for taste in _TASTES:
        for item in dict.fromkeys(map(fold, getattr(personality, taste))):
            lists_by_item.setdefault(item, []).append(taste)
    return [
        f"The personality has {show(item)} as both {' and '.join(tastes)}. Keep it in one list."
        for item, tastes in lists_by_item.items()
        if item and len(tastes) > 1
    ]


def missed_birthday(birthday: int, days_per_year: int) -> str:
    return (
        f"Personality.birthday is {birthday}, which never comes in a year of {days_per_year} "
        "days. Use an earlier day, or raise days_per_year."
    )
