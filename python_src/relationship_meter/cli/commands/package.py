"""`package`"""

import zipfile
from pathlib import Path
from typing import Annotated

import typer

from relationship_meter.cli import layout
from relationship_meter.cli.archives import zip_bytes
from relationship_meter.cli.builder.platforms import PLATFORMS, Platform
from relationship_meter.cli.commands.platform_option import PlatformChoice, chosen_platforms
from relationship_meter.cli.console import report
from relationship_meter.cli.files import Contents, replace_file
from relationship_meter.cli.godot_project import addon_version
from relationship_meter.cli.installer import built_addon_files, village_project


def package(
    output: Annotated[Path, typer.Option(help="The folder for the zips.")] = Path("dist"),
    platform: Annotated[
        list[PlatformChoice] | None,
        typer.Option(help="Only this platform. May be repeated.", case_sensitive=False),
    ] = None,
) -> None:
    """Make the release: a zip of the addon for all platforms, and one of the village project."""
    for path in write_release(output, chosen_platforms(platform or [PlatformChoice.ALL])):
        report(f"{path} ({path.stat().st_size / 1e6:.1f} MB)")


def write_release(output: Path, platforms: list[Platform]) -> list[Path]:
    """Write the addon's zip and the village's, and return them in that order."""
    addon = _inside(layout.ADDON_PATH, built_addon_files(platforms))
    # A zip that lacks a platform must not pass for the whole release.
    partial = [each.name for each in platforms] if len(platforms) < len(PLATFORMS) else []
    suffix = "-".join([addon_version(layout.ADDON), *partial])
    releases = {
        f"relationship_meter-{suffix}": addon,
        f"relationship_meter_village-{suffix}": village_project(platforms),
    }
    for name, files in releases.items():
        # Godot's asset installer strips a lone top folder, which must not be addons/ itself.
        replace_file(output / f"{name}.zip", zip_bytes(_inside(name, files), zipfile.ZIP_DEFLATED))
    return [output / f"{name}.zip" for name in releases]


def _inside(folder: str, files: Contents) -> Contents:
    return {f"{folder}/{name}": source for name, source in files.items()}
