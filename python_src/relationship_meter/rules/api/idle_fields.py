"""Warns, once in a run, of settings that cannot take effect."""

from __future__ import annotations

from collections.abc import Callable

from ..definitions.settings import DEFAULT_SETTINGS, Settings
from ..runtime.registry import Registry


def warn(
    registry: Registry, settings: Settings, name: str, label: Callable[[], str] | None = None
) -> None:
    """`label` says who it is about, in place of the character's id."""
    if settings is DEFAULT_SETTINGS or settings is registry.last_checked_settings:
        return
    if registry.previewed is not None:
        return
    from .. import advice

    messages = advice.advise(settings, name)
    if settings.witness_radius and not registry.has_positions:
        fix = "Name a deed's witnesses with seen_by, or go back to 0."
        messages = [*messages, f"witness_radius does nothing outside Godot. {fix}"]
    birthday = settings.personality.birthday if settings.personality else 0
    if messages or birthday > registry.latest_birthday[0]:
        about = label() if label else f"Character {name!r}"
        registry.latest_birthday = max(registry.latest_birthday, (birthday, about))
        for message in messages:
            registry.warn_once(message, about)
    elif not (birthday or settings.shares):
        registry.last_checked_settings = settings


def warn_of_birthday(registry: Registry) -> None:
    """This waits for a day to pass, by when the game has set its calendar."""
    from ..advice.characters import missed_birthday

    (birthday, about), registry.latest_birthday = registry.latest_birthday, (0, "")
    if registry.setup.seasonal_birthdays:  # A season's birthday moves with the year's length.
        people = [(link.state.personality(), link.character_id) for link in registry.all_stored()]
        birthday, name = max([(each.birthday, name) for each, name in people], default=(0, ""))
        about = f"Character {name!r}"
    days_per_year = registry.setup.calendar.days_per_year
    if birthday > days_per_year:
        registry.warn_once(missed_birthday(birthday, days_per_year), about)
