"""Adds our extension to a project's Dialogic. Its scripts do not parse without Dialogic."""

import contextlib
from pathlib import Path

from relationship_meter.cli import layout
from relationship_meter.cli.console import CommandError
from relationship_meter.cli.files import files_under, replace_file
from relationship_meter.cli.project_settings import ProjectSettings

_DIALOGIC = "addons/dialogic/Core/DialogicGameHandler.gd"
_EXTENSION = layout.ADDON / "adapters/dialogic/RelationshipMeter"
_USUAL_FOLDER = "res://addons/dialogic_additions"


def update_extension(project: Path) -> str:
    """Add or upgrade the extension, or remove it if Dialogic has gone. Returns what to tell."""
    setting = "".join(ProjectSettings(project).strings("dialogic", "extensions_folder"))
    folder = _folder_in(project, setting or _USUAL_FOLDER)
    if not (project / _DIALOGIC).is_file():
        return _remove(folder) if folder and (folder / "index.gd").is_file() else ""
    if folder is None:
        raise CommandError(
            f"the addon is installed, but not its Dialogic extension: Dialogic's extensions folder "
            f"is {setting!r}. Set it to a folder inside res:// in Dialogic's settings, then run "
            "this again."
        )
    for name, source in files_under(_EXTENSION).items():
        replace_file(folder / name, source.read_bytes())
    return f"Dialogic has the relationship events, and saves relationships, through {folder}."


def _folder_in(project: Path, setting: str) -> Path | None:
    inside = Path(setting.removeprefix("res://"))
    if not setting.startswith("res://") or inside.anchor or ".." in inside.parts:
        return None
    return project / inside / _EXTENSION.name


def _remove(folder: Path) -> str:
    for name in files_under(_EXTENSION):
        (folder / name).unlink(missing_ok=True)
        (folder / f"{name}.uid").unlink(missing_ok=True)
    with contextlib.suppress(OSError):  # It holds files of the user's own.
        folder.rmdir()
    return f"Dialogic is gone, so its extension was removed from {folder}."
