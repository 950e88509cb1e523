"""Rules as a client may see them."""

from __future__ import annotations

from functools import lru_cache

from ..definitions.personality import Personality
from ..definitions.settings import Settings


@lru_cache(maxsize=1024)
def without_secrets(settings: Settings) -> Settings:
    personality = _without_secrets(settings.personality)
    if personality is settings.personality:
        return settings
    return settings.replace(personality=personality)


def _without_secrets(personality: Personality | None) -> Personality | None:
    if personality is None or not any(each.secrets for each in personality.lineage):
        return personality
    return personality.replace(secrets=(), inherits=_without_secrets(personality.inherits))
