"""`cast`"""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Annotated

import typer

from relationship_meter.cli.console import CommandError, report, say
from relationship_meter.rules.base.errors import RelationshipError
from relationship_meter.rules.base.record import Record
from relationship_meter.rules.cast import files
from relationship_meter.rules.cast.birthdays import SeasonalDay
from relationship_meter.rules.cast.doubts import idle_cells
from relationship_meter.rules.cast.items import read_items, unmatched_tastes
from relationship_meter.rules.cast.records import INHERITED
from relationship_meter.rules.cast.sheet import Character, Sheet
from relationship_meter.rules.definitions.personality import Personality
from relationship_meter.rules.definitions.profile import Profile
from relationship_meter.rules.model.calendar import Calendar

_USUAL_YEAR = Calendar().days_per_year


def cast(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The sheet, as CSV or TSV.")],
    items: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="The game's items and tags, to check the tastes by."),
    ] = None,
    days_per_year: Annotated[
        int, typer.Option(min=1, help="The game's year, for birthdays such as Fall 13.")
    ] = _USUAL_YEAR,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on a warning too.")] = False,
) -> None:
    """Show what a cast sheet declares, or what is wrong with it."""
    try:
        sheet = files.open_sheet(str(file), files.files_beside(str(file)), days_per_year)
    except RelationshipError as error:
        raise CommandError(str(error)) from None
    for line in _account(sheet):
        report(line.replace("\n", "\\n"))
    if sheet.skipped_columns:
        report(f"Skipped columns: {', '.join(map(str, sheet.skipped_columns))}.")
    warnings = sheet.warnings + idle_cells(sheet)
    if items:
        warnings += unmatched_tastes(sheet, _known_names(items))
    for warning in warnings:
        say(f"warning: {warning}", style="yellow")
    if sheet.problems:
        lines = [f"{file} declares nobody until these are mended.", *sheet.problems]
        raise CommandError("\n".join(map(str, lines)))
    if strict and warnings:
        raise typer.Exit(1)


def _known_names(file: Path) -> set[str]:
    try:
        items, tags = read_items(files.files_beside(str(file))(str(file)))
    except RelationshipError as error:
        raise CommandError(f"Could not read the items in {file}: {error}") from None
    report(f"Checked against {len(items)} items and {len(tags)} tags.")
    return items | tags


def _account(sheet: Sheet) -> Iterator[str]:
    """Each character with what differs from the defaults, then the tastes that they inherit."""
    inherited: dict[Personality, int] = {}

    def lines(record: Record, birthday: SeasonalDay | None = None) -> Iterator[str]:
        for field in record.FIELDS:
            value = getattr(record, field)
            if value == getattr(type(record), field):
                continue
            if field == "personality":
                yield from lines(value, birthday)
            elif field == "birthday" and birthday:
                yield f"  {field}: {birthday} (day {value})"
            elif isinstance(value, Personality):
                yield f"  {field}: tastes {inherited.setdefault(value, len(inherited) + 1)}"
            else:
                yield f"  {field}: {_words(value)}"

    for each in sheet.characters:
        yield _title(each)
        yield from lines(each.settings, each.birthday)
    shown = 0
    while shown < len(inherited):  # Showing one can add the one that it inherits.
        for personality in list(inherited)[shown:]:
            shown += 1
            yield f"tastes {shown}"
            passed_on = {field: getattr(personality, field) for field in (*INHERITED, "inherits")}
            yield from lines(Personality(**passed_on))
    if sheet.characters:
        pairs = sum(bool(each.target_id) for each in sheet.characters)
        count = len({each.id for each in sheet.characters})
        yield f"Characters: {count}." + (f" Pairs: {pairs}." if pairs else "")


def _title(character: Character) -> str:
    return character.id + (f" towards {character.target_id}" if character.target_id else "")


def _words(value: object) -> str:
    if isinstance(value, Profile):
        return value.name or "(unnamed)"
    if isinstance(value, Mapping):
        return "; ".join(f"{name}: {_words(amount)}" for name, amount in value.items())
    if isinstance(value, tuple):
        return "; ".join(value)
    if isinstance(value, bool):
        return str(value).lower()
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)
