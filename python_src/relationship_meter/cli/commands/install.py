"""`install PROJECT`"""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from relationship_meter.cli.builder.platforms import PLATFORMS
from relationship_meter.cli.godot_project import project_folder
from relationship_meter.cli.installer import install_addon


class PlatformChoice(StrEnum):
    LINUX = "linux"
    WINDOWS = "windows"
    MACOS = "macos"
    ALL = "all"


def install(
    project: Annotated[Path, typer.Argument(help="The folder that holds project.godot.")],
    platform: Annotated[
        list[PlatformChoice] | None,
        typer.Option(help="Another platform to export to. May be repeated.", case_sensitive=False),
    ] = None,
) -> None:
    """Put the addon in a Godot project, enabled and ready to run, or upgrade it there."""
    chosen = set(platform or ())
    others = [each for name, each in PLATFORMS.items() if chosen & {name, PlatformChoice.ALL}]
    folder = project_folder(project)
    installed = install_addon(folder, others)
    names = ", ".join(each.name for each in installed)
    print(f"Relationship Meter is installed in {folder}, for {names}.")
    print("If that project is open in Godot, choose Project > Reload Current Project.")
