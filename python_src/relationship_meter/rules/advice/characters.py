"""Settings and personality fields that do nothing."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Final

from ..base.errors import show
from ..definitions.personality import AVERAGE, TASTES, TRAITS, Personality, fold
from ..definitions.profile import Profile
from ..definitions.settings import Settings, main_axis_name
from .idle import Idle, if_set

_TASTES: Final = [field for field in Personality.FIELDS if field in TASTES]
_OWN_ID: Final = "it is the character's own id. Name a group, or remove it."
_BLANK: Final = "it is blank. Fill it in, or remove it."
_CLASSIC: Final = ("enter_at", "tier_gap", "daily_gain_limit", "decay_per_day")


def idle_settings(settings: Settings, own_faction: str) -> Iterator[Idle]:
    profile = settings.profile
    if profile:
        why = "a profile is set. Edit its axes and tiers, and go back to the default."
        yield from if_set(settings, "", _CLASSIC, why)
        if not profile.witness_share:
            why = "the profile's witness_share is 0. Raise that, or go back to the default."
            yield from if_set(settings, "", ["witness_takes_sides"], why)
            if not any(mode.jealous for mode in profile.modes):
                yield from if_set(settings, "", ["witness_radius"], why)
    if main_axis_name(profile) in settings.starting_values:
        why = "starting_values replaces it. Keep one of the two."
        yield from if_set(settings, "", ["starting_value"], why)
    yield from _factions(settings, own_faction)
    if not settings.swaying_factions:
        why = "the character belongs to no faction. Name one, or go back to 0."
        yield from if_set(settings, "", ["faction_sway"], why)
    for index, tag in enumerate(settings.character_tags):
        if not tag.strip():
            yield f"character_tags[{index}]", _BLANK
    if settings.personality:
        yield from _unread(settings.personality, profile)


def _factions(settings: Settings, own_faction: str) -> Iterator[Idle]:
    for name, share in settings.factions.items():
        if name == own_faction:
            yield f"factions[{show(name)}]", _OWN_ID
        elif not (share or settings.faction_sway):
            yield f"factions[{show(name)}]", "its share is 0. Give it one, or remove the entry."
    if not settings.faction:
        why = "faction is empty. Name a faction, or go back to the default."
        yield from if_set(settings, "", ["faction_share"], why)
    elif settings.faction in settings.factions:
        yield "faction", "factions has that group too, and its share counts. Keep one of the two."
    elif settings.faction == own_faction:
        yield "faction", _OWN_ID
    elif not (settings.faction_share or settings.faction_sway):
        yield "faction", "faction_share is 0. Raise that, or leave faction empty."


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


def idle_entries(personality: Personality) -> Iterator[Idle]:
    for field in (*_TASTES, "secrets"):
        for index, entry in enumerate(getattr(personality, field)):
            if not entry.strip():
                yield f"Personality.{field}[{index}]", _BLANK
    parent = personality.inherits or AVERAGE
    yield from _idle_amounts("values", personality.values, parent.all_values)
    yield from _idle_amounts("attitudes", personality.attitudes, parent.all_attitudes)
    gives_something = any(
        each.reactions or each.values or each.attitudes for each in parent.lineage
    )
    if personality.inherits and not gives_something:
        why = "it has no tastes, values or attitudes to inherit. Add some, or clear it."
        yield "Personality.inherits", why


def _idle_amounts(
    field: str, amounts: Mapping[str, float], inherited: dict[str, float]
) -> Iterator[Idle]:
    spellings = {fold(tag): tag for tag in amounts}
    for tag, amount in amounts.items():
        where = f"Personality.{field}[{show(tag)}]"
        if not fold(tag):
            yield where, _BLANK
        elif spellings[fold(tag)] != tag:
            yield where, f"{show(spellings[fold(tag)])} is the same tag. Keep one of the two."
        elif not (amount or inherited.get(fold(tag))):
            yield where, "its amount is 0. Give it one, or remove the entry."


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
