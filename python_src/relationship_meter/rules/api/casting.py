"""Declaring a cast sheet's characters in a world. It is imported on first use."""

from __future__ import annotations

from ..base.errors import RelationshipError
from ..cast import files
from ..cast.birthdays import SeasonalDay
from ..cast.profiles import ReadFile
from ..definitions.overrides import Overrides
from ..definitions.settings import DEFAULT_SETTINGS, Settings
from ..runtime import declarations
from ..runtime.declarations import Declaration
from ..runtime.registry import Registry
from ..saves.errors import SaveError
from . import idle_fields


def load_cast(registry: Registry, path: str, read_file: ReadFile) -> None:
    days_per_year = (registry.own_setup or registry.setup).calendar.days_per_year
    sheet = files.open_sheet(path, read_file, days_per_year)
    if sheet.problems:
        lines = [f"Could not load the cast {path}, so nobody was declared.", *sheet.problems]
        raise SaveError("\n".join(map(str, lines)))
    cast: dict[str, Declaration] = {}
    # Pairs with the same cells share one set of overrides, and so one set of settings.
    differences: dict[tuple[Settings, Settings], Overrides] = {}
    for row in sheet.characters:
        declaration = cast.setdefault(row.id, Declaration(row.id, None))
        if not row.target_id:
            declaration.settings = row.settings
            continue
        both = row.settings, declaration.settings or DEFAULT_SETTINGS
        if both not in differences:
            differences[both] = Overrides.of_settings(*both)
        declaration.pairs[row.target_id] = differences[both]
    declarations.declare(registry, list(cast.values()))
    birthdays = (registry.own_setup or registry.setup).seasonal_birthdays
    for row in sheet.characters:
        birthdays.pop((row.id, row.target_id), None)
        if day := row.birthday:
            birthdays[row.id, row.target_id] = day.season, day.day, day.of_year(days_per_year)
        if cast[row.id].settings is None:
            rules = (
                cast[row.id].pairs[row.target_id].over(declarations.beneath_pair(registry, row.id))
            )
        else:
            rules = row.settings
        idle_fields.warn(registry, rules, row.id)
    if sheet.warnings:
        registry.warn_once("\n".join(map(str, [f"Check the cast {path}.", *sheet.warnings])))


def move_birthdays(registry: Registry) -> None:
    """Keep Fall 13 on Fall 13, when a clock sets the year's length after the sheet was read."""
    setup, moves = registry.own_setup or registry.setup, list[Declaration]()
    for (name, target), (season, day, placed) in list(setup.seasonal_birthdays.items()):
        if _declared_birthday(registry, name, target) != placed:
            del setup.seasonal_birthdays[
                name, target
            ]  # The game has declared another birthday since.
            continue
        try:
            moved = SeasonalDay(season, day).of_year(setup.calendar.days_per_year)
        except RelationshipError as error:
            registry.warn_once(f"The birthday of {name!r} stays on day {placed}. {error}")
            continue
        setup.seasonal_birthdays[name, target] = season, day, moved
        if moved != placed:
            moves.append(_with_birthday(registry, name, target, moved))
    # It only corrects the sheet, so it must bring back nobody who was removed.
    declarations.declare(registry, moves, is_correction=True)


def _declared_birthday(registry: Registry, name: str, target: str) -> object:
    """None for a pair that has its character's."""
    setup = registry.characters[name].setup
    if target:
        return setup.pairs[target].personality.get("birthday")
    return setup.settings and setup.settings.personality and setup.settings.personality.birthday


def _with_birthday(registry: Registry, name: str, target: str, day: int) -> Declaration:
    setup, birthday = registry.characters[name].setup, Overrides({}, {"birthday": day})
    declaration = Declaration(name, None)
    if target:
        declaration.pairs[target] = setup.pairs[target].then(birthday)
    else:
        declaration.settings = birthday.over(setup.settings or DEFAULT_SETTINGS)
    return declaration
