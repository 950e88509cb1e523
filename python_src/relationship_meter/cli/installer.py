"""Puts the addon in a Godot project."""

from collections.abc import Iterable
from pathlib import Path

from relationship_meter.cli import layout
from relationship_meter.cli.builder import MANIFEST, build_addon, built_files, platforms_for
from relationship_meter.cli.builder.platforms import Platform
from relationship_meter.cli.cache import digest, locked
from relationship_meter.cli.console import CommandError
from relationship_meter.cli.files import Contents
from relationship_meter.cli.godot_project import (
    EXTENSION,
    addon_files,
    list_extension,
    own_project,
    village_files,
)
from relationship_meter.cli.project_settings import ProjectSettings
from relationship_meter.cli.swap import replace_folder, settle

AUTOLOAD_NAME = "Relationships"
AUTOLOAD = f"res://{layout.ADDON_PATH}/relationships.gd"
PLUGIN = f"res://{layout.ADDON_PATH}/plugin.cfg"


def built_addon_files(platforms: list[Platform]) -> dict[str, Path]:
    """The whole addon, freshly built for just these platforms, by path inside it."""
    addon = build_addon(platforms)
    # Use the build's own list, because the Windows editor leaves a copy of the library in bin/.
    built = ["bin/.gdignore"]
    for folder in (f"bin/{platform.folder}" for platform in platforms):
        built += [f"{folder}/{name}" for name in (MANIFEST, *built_files(addon / folder))]
    return addon_files(addon) | {name: addon / name for name in built}


def village_project(platforms: list[Platform]) -> Contents:
    """The village as a project of its own, with the addon for these platforms."""
    addon = built_addon_files(platforms)
    return {
        **{f"{layout.ADDON_PATH}/{name}": path for name, path in addon.items()},
        **village_files(layout.PROJECT),
        "LICENSE": layout.PROJECT / "LICENSE",
        ".godot/extension_list.cfg": f"{EXTENSION}\n".encode(),
    }


def has_our_autoload(settings: ProjectSettings) -> bool:
    """Whether the autoload's name leads to our script. Godot 4.6 refers to it by uid."""
    uid_file = layout.PROJECT / f"{AUTOLOAD.removeprefix('res://')}.uid"
    uid = uid_file.read_text(encoding="utf-8").split() if uid_file.is_file() else []
    paths = settings.strings("autoload", AUTOLOAD_NAME)
    return any(path.removeprefix("*") in (AUTOLOAD, *uid) for path in paths)


def enable_addon(settings: ProjectSettings) -> None:
    """Switch on the plugin and its autoload, in settings that are not saved yet."""
    existing = settings.get("autoload", AUTOLOAD_NAME)
    if existing is not None and not has_our_autoload(settings):
        raise CommandError(
            f"the project already has an autoload named {AUTOLOAD_NAME} ({existing}). Rename it "
            "in Project Settings > Globals, then run this again. Nothing was changed."
        )
    if existing is None or not existing.startswith('"*'):
        # First, so that the game's own autoloads can use it as they start.
        settings.set("autoload", AUTOLOAD_NAME, f'"*{AUTOLOAD}"', first=True)
    settings.add_string("editor_plugins", "enabled", PLUGIN)


def install_addon(project: Path, platforms: Iterable[Platform] = ()) -> list[Platform]:
    """Install or upgrade the addon. Returns the platforms that it now has: see `platforms_for`."""
    enable_addon(ProjectSettings(project))  # A dry run, to fail before anything is built.
    addon = (project / layout.ADDON_PATH).resolve()
    if addon in (layout.ADDON.resolve(), (own_project() / layout.ADDON_PATH).resolve()):
        raise CommandError(f"{project} uses the addon's own source folder. Name another project.")
    with locked(f"install-{digest(str(addon))}"):
        settle(addon)  # Finish an interrupted upgrade first, so that its platforms are kept.
        wanted = platforms_for(addon, platforms)
        replace_folder(addon, built_addon_files(wanted))
        list_extension(project)
        # Read again: a build can take minutes, in which the editor may have saved.
        settings = ProjectSettings(project)
        enable_addon(settings)
        settings.save()
    return wanted
