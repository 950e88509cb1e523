"""Declaring a cast sheet's characters in a world. It is imported on first use."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from ..base.errors import RelationshipError, show
from ..cast import files
from ..cast.birthdays import SeasonalDay
from ..cast.findings import Finding
from ..cast.profiles import ReadFile
from ..cast.sheet import Sheet
from ..saves.errors import SaveError

if TYPE_CHECKING:
    from .world import World


def load_cast(world: World, path: str, read_file: ReadFile | None = None) -> None:
    sheet = files.open_sheet(path, read_file or files.files_beside(path), world.days_per_year)
    if sheet.problems:
        lines = [f"Could not load the cast {path}, so nobody was declared.", *sheet.problems]
        raise SaveError("\n".join(map(str, lines)))
    sheet.warnings += _pairs_apart(world, sheet)
    for each in sheet.characters:
        towards = {"target_id": each.target_id} if each.target_id else {}
        ids = each.id, world.add_character(each.id, each.settings, **towards).target_id
        world.seasonal_birthdays.pop(ids, None)
        if day := each.birthday:
            world.seasonal_birthdays[ids] = day.season, day.day, day.of_year(world.days_per_year)
    if sheet.warnings:
        world.warn_once("\n".join(map(str, [f"Check the cast {path}.", *sheet.warnings])))


def _pairs_apart(world: World, sheet: Sheet) -> Iterator[Finding]:
    """Pairs that go without their character's rules, because those were declared elsewhere."""
    seen = {each.id for each in sheet.characters if not each.target_id}
    for each in sheet.characters:
        if each.id in seen or each.id not in world.models:
            continue
        rules, own = world.models[each.id].lent_settings(), each.settings
        if (rules.profile and not own.profile) or (rules.personality and not own.personality):
            seen.add(each.id)
            yield Finding(
                f"{show(each.id)} has no row of its own in this sheet, so this pair goes without "
                "its profile and personality. Put its row and its pairs in one sheet.",
                each.row,
            )


def move_birthdays(world: World) -> None:
    """Keep Fall 13 on Fall 13, when a clock sets the year's length after the sheet was read."""
    for (name, target), (season, day, placed) in list(world.seasonal_birthdays.items()):
        link = world.stored(name, target)
        rules = link.declared if link else None
        if not (rules and rules.personality and rules.personality.birthday == placed):
            del world.seasonal_birthdays[name, target]  # The game has changed it since.
            continue
        try:
            moved = SeasonalDay(season, day).of_year(world.days_per_year)
        except RelationshipError as error:
            world.warn_once(f"The birthday of {name!r} stays on day {placed}. {error}")
            continue
        world.seasonal_birthdays[name, target] = season, day, moved
        if moved != placed:
            personality = rules.personality.replace(birthday=moved)
            world.add_character(name, rules.replace(personality=personality), target_id=target)
