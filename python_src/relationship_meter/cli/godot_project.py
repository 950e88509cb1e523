"""Godot projects: our own, and what any project needs before it first runs."""

import os
import re
import shutil
from pathlib import Path

from relationship_meter.cli import layout
from relationship_meter.cli.cache import cached, digest
from relationship_meter.cli.console import run_tool, step
from relationship_meter.cli.engine import find_godot
from relationship_meter.cli.files import files_under, replace_file

EXTENSION = f"res://{layout.ADDON_PATH}/{layout.EXTENSION_FILE}"


def own_project() -> Path:
    """The project with the addon and the village. An installed package works on a copy."""
    if layout.IS_CHECKOUT:
        return layout.PROJECT
    files = files_under(layout.PROJECT)
    key = digest(*files, *files.values())
    return cached(
        f"projects/{key}",
        lambda folder: shutil.copytree(layout.PROJECT, folder, dirs_exist_ok=True),
    )


def addon_files(addon: Path) -> dict[str, Path]:
    """The addon without its bin/, by path inside it."""
    files = {name: path for name, path in files_under(addon).items() if not name.startswith("bin/")}
    return files | {"LICENSE": layout.PROJECT / "LICENSE"}


def village_files(project: Path) -> dict[str, Path]:
    """Our project without the addon, by path inside it."""
    scenes = files_under(project / "demo_scenes")
    settings = {"project.godot": project / "project.godot"}
    return settings | {f"demo_scenes/{name}": path for name, path in scenes.items()}


def addon_version(addon: Path) -> str:
    """The version in an addon's plugin.cfg, or "unknown"."""
    config = addon / "plugin.cfg"
    text = config.read_text(encoding="utf-8", errors="replace") if config.is_file() else ""
    found = re.search(r'^version\s*=\s*"(.*)"', text, re.MULTILINE)
    return found[1] if found else "unknown"


def extension_list(project: Path) -> Path:
    """The file from which Godot learns, as it starts, which extensions to load."""
    settings = project / "project.godot"
    text = settings.read_bytes() if settings.is_file() else b""
    visible = re.search(rb"^config/use_hidden_project_data_directory\s*=\s*false", text, re.M)
    return project / ("godot" if visible else ".godot") / "extension_list.cfg"


def listed_extensions(project: Path) -> list[str]:
    path = extension_list(project)
    return path.read_text(encoding="utf-8", errors="replace").splitlines() if path.is_file() else []


def list_extension(project: Path, extension: str = EXTENSION) -> None:
    """Have Godot load the extension from its start.

    Otherwise a game loads none until the project is imported, and that first import aborts as it
    exits (godotengine/godot#111048).
    """
    listed = listed_extensions(project)
    if extension not in listed:
        replace_file(extension_list(project), "\n".join([*listed, extension, ""]).encode())


def import_if_stale(project: Path) -> None:
    """Let the editor import our project's art and list its script classes, if either changed."""

    def key() -> bytes:
        files = addon_files(project / layout.ADDON_PATH) | village_files(project)
        return digest(str(find_godot()), *files, *files.values()).encode()

    stamp = project / ".godot/relationship_meter_imported"
    if not stamp.is_file() or stamp.read_bytes() != key():
        with step("Importing the project"):
            run_tool([find_godot(), "--headless", "--path", project, "--import"])
        replace_file(stamp, key())


def project_folder(typed: Path) -> Path:
    """The folder that a user means, who may have named its project.godot."""
    path = Path(os.path.expanduser(typed)).absolute()
    return path.parent if path.name == "project.godot" else path
