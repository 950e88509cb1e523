"""Values that are allowed but cannot take effect. Each message names the field and the fix.

What makes no sense at all is refused when its record is made, and never gets here.
"""

from __future__ import annotations

from functools import lru_cache

from ..base.record import Record
from ..definitions.personality import Personality
from ..definitions.profile import Profile
from ..definitions.settings import Settings
from . import characters, lines, profiles
from .idle import messages


def advise(settings: Settings, character_id: str = "") -> list[str]:
    """All there is to say of one character's rules."""
    # The id matters only if it is one of the factions. Without it, a crowd shares one answer.
    is_named = character_id == settings.faction or character_id in settings.factions
    return list(_advise(settings, character_id if is_named else ""))


@lru_cache(maxsize=256)
def _advise(settings: Settings, own_faction: str) -> list[str]:
    return [
        *messages(characters.idle_settings(settings, own_faction)),
        *(advise_profile(settings.profile) if settings.profile else ()),
        *(advise_personality(settings.personality) if settings.personality else ()),
    ]


def advise_record(record: Record) -> tuple[str, ...]:
    """For a profile or a personality alone. A part makes sense only in its profile."""
    if isinstance(record, Profile):
        return advise_profile(record)
    return advise_personality(record) if isinstance(record, Personality) else ()


@lru_cache(maxsize=64)
def advise_profile(profile: Profile) -> tuple[str, ...]:
    return *lines.out_of_reach(profile), *messages(profiles.idle_fields(profile))


@lru_cache(maxsize=256)
def advise_personality(personality: Personality) -> tuple[str, ...]:
    own = *characters.torn_tastes(personality), *messages(characters.idle_entries(personality))
    inherited = advise_personality(personality.inherits) if personality.inherits else ()
    return *own, *(f"In Personality.inherits: {message}" for message in inherited)
