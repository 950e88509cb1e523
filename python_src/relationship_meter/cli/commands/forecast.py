"""`forecast`"""

import json
import os
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Annotated

import typer
from rich import box
from rich.console import Console
from rich.table import Table

from relationship_meter.cli.console import CommandError
from relationship_meter.cli.files import replace_file
from relationship_meter.cli.pacing.chart import chart_svg
from relationship_meter.cli.pacing.profile_file import read_profile
from relationship_meter.rules import forecast as pacing
from relationship_meter.rules.base.errors import RelationshipError
from relationship_meter.rules.base.printable import printable
from relationship_meter.rules.definitions import presets
from relationship_meter.rules.definitions.profile import Profile

_PRESETS = ", ".join(presets.NAMES)


def forecast(
    profile: Annotated[
        str, typer.Argument(metavar="PRESET_OR_TRES", help=f"{_PRESETS}, or a profile's file.")
    ],
    days: Annotated[
        int | None, typer.Option(help="How many days to play. The default suits the profile.")
    ] = None,
    mode: Annotated[
        str, typer.Option(help="Which of the profile's modes to play. The default is its first.")
    ] = "",
    script: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="A Python file of your game's, whose hooks will count."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
    svg: Annotated[Path | None, typer.Option(help="Also draw the chart into this file.")] = None,
) -> None:
    """Show how long friendship takes, for four kinds of player."""
    try:
        with redirect_stdout(sys.stderr):  # What a script prints must not spoil the JSON.
            result = pacing.forecast(_find_profile(profile), days, mode, script)
    except RelationshipError as error:
        raise CommandError(str(error)) from None
    title = f"{Path(profile).stem}{f' ({mode})' if mode else ''}: {result.days} days"
    if svg:
        replace_file(svg, chart_svg(result, title).encode())
    if as_json:
        print(json.dumps(result.to_dict(), indent=2))
    else:
        _print(result, title)


def _find_profile(typed: str) -> Profile:
    if typed in presets.NAMES:
        return presets.named(typed)
    file = Path(os.path.expanduser(typed))
    if not file.is_file():
        raise CommandError(f"{typed} is no file and no preset. Name a .tres, or one of {_PRESETS}.")
    return read_profile(file)


def _print(result: pacing.Forecast, title: str) -> None:
    output = Console(markup=False, highlight=False)
    table = Table(
        "Reached on day", title=printable(title), title_justify="left", box=box.SIMPLE_HEAD
    )
    for play in result.plays:
        table.add_column(play.style.replace("_", " "), justify="right")
    for label, days in result.table():
        table.add_row(printable(label), *("-" if day is None else str(day) for day in days))
    output.print(table)
    for play in result.plays:
        output.print(printable(f"{play.style.replace('_', ' ')}: {play.description}"), style="dim")
    output.print()
    for summary in filter(None, (result.mode_summary(), result.neglect_summary())):
        output.print(printable(summary))
    for warning in result.warnings:
        output.print(printable(f"Warning: {warning}"), style="yellow")
