"""`install PROJECT`"""

from pathlib import Path
from typing import Annotated

import typer

from relationship_meter.cli.commands.platform_option import PlatformChoice, chosen_platforms
from relationship_meter.cli.console import report
from relationship_meter.cli.dialogic import update_extension
from relationship_meter.cli.godot_project import project_folder
from relationship_meter.cli.installer import install_addon


def install(
    project: Annotated[Path, typer.Argument(help="The folder that holds project.godot.")],
    platform: Annotated[
        list[PlatformChoice] | None,
        typer.Option(help="Another platform to export to. May be repeated.", case_sensitive=False),
    ] = None,
) -> None:
    """Put the addon in a Godot project, enabled and ready to run, or upgrade it there."""
    folder = project_folder(project)
    installed = install_addon(folder, chosen_platforms(platform or []))
    names = ", ".join(each.name for each in installed)
    report(f"Relationship Meter is installed in {folder}, for {names}.")
    if note := update_extension(folder):
        report(note)
    report("If that project is open in Godot, choose Project > Reload Current Project.")
