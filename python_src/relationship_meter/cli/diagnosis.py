"""Finds what is wrong with a set-up. It changes nothing and downloads nothing."""

import shutil
import subprocess
import tempfile
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from relationship_meter.cli import layout
from relationship_meter.cli.builder import damaged_files, platforms_for, read_manifest, web
from relationship_meter.cli.builder.platforms import WEB, Platform, host
from relationship_meter.cli.builder.web.imports import missing_from
from relationship_meter.cli.console import CommandError
from relationship_meter.cli.engine import godot_version, look_for_godot, templates_folder
from relationship_meter.cli.engine.templates import web_template_name
from relationship_meter.cli.godot_project import (
    EXTENSION,
    addon_files,
    addon_version,
    extension_list,
    list_extension,
    listed_extensions,
    own_project,
)
from relationship_meter.cli.installer import AUTOLOAD_NAME, PLUGIN, has_our_autoload
from relationship_meter.cli.project_settings import ProjectSettings

_PROBE = """extends SceneTree

func _init() -> void:
	if ClassDB.class_exists("RelationshipMeter"):
		var meter: Object = ClassDB.instantiate("RelationshipMeter")
		print("deed=", meter.call("apply_deed", 8.0))
		meter.free()
	quit()
"""


@dataclass(frozen=True)
class Finding:
    """One check's result. It is a problem if it has a remedy."""

    topic: str
    text: str
    remedy: str = ""


def examine(project: Path | None, program: str) -> Iterator[Finding]:
    """Check a project, or our own. `program` is how the user runs our commands."""
    build = f"run `{program} godot --version`, which gets Godot and builds the addon."
    godot, finding = _godot(f"set GODOT to a Godot 4.5+ program, or {build}")
    yield finding
    is_own = project is None or project.resolve() == layout.PROJECT
    reinstall = build if is_own else f'run `{program} install "{project}"`.'
    project = project or own_project()
    try:
        settings = ProjectSettings(project)
    except CommandError as error:
        yield Finding("Project", str(error), "name a Godot 4 project that Godot can open.")
        return
    yield Finding("Project", str(project))
    addon = project / layout.ADDON_PATH
    if not addon.is_dir():
        yield Finding("Addon", f"there is no {layout.ADDON_PATH} in the project", reinstall)
        return
    yield _addon(addon, reinstall)
    yield _autoload(settings, reinstall)
    yield _registration(settings, project, reinstall)
    runtimes = {platform: _runtime(addon, platform, reinstall) for platform in platforms_for(addon)}
    yield from runtimes.values()
    if godot and WEB in runtimes and not runtimes[WEB].remedy:
        yield from _web_templates(templates_folder(godot), addon / "bin" / WEB.folder)
    if godot and not runtimes[host()[0]].remedy and (addon / layout.EXTENSION_FILE).is_file():
        yield _trial_run(godot, addon, reinstall)


def _godot(remedy: str) -> tuple[Path | None, Finding]:
    try:
        godot = look_for_godot(fetch=False)
    except CommandError as error:
        return None, Finding("Godot", str(error), "change or unset GODOT.")
    if godot is None:
        return None, Finding("Godot", "no Godot 4.5 or newer was found", remedy)
    if not godot_version(godot):
        return None, Finding("Godot", f"{godot} does not run", f"delete its folder, then {remedy}")
    return godot, Finding("Godot", f"{godot_version(godot)} at {godot}")


def _addon(addon: Path, reinstall: str) -> Finding:
    version, ours = addon_version(addon), addon_version(layout.ADDON)
    if version != ours:
        remedy = f"for {ours}, {reinstall} To keep {version}, use that release's command."
        return Finding("Addon", f"it is version {version}, and this command is {ours}", remedy)
    # The addon's own folder has its licence one level up, and Godot remakes these two kinds.
    needed = [
        name
        for name in addon_files(layout.ADDON)
        if not name.endswith(("LICENSE", ".uid", ".import"))
    ]
    if missing := [name for name in needed if not (addon / name).is_file()]:
        return Finding("Addon", f"missing {_some(missing)}", reinstall)
    return Finding("Addon", f"version {version}, with all its files")


def _autoload(settings: ProjectSettings, reinstall: str) -> Finding:
    value = settings.get("autoload", AUTOLOAD_NAME)
    if value is None:
        return Finding("Autoload", f"{AUTOLOAD_NAME} is not in project.godot", reinstall)
    if not has_our_autoload(settings):
        remedy = f"rename that one in Project Settings > Globals, then {reinstall}"
        return Finding("Autoload", f"{AUTOLOAD_NAME} is another script, {value}", remedy)
    if not value.startswith('"*'):
        return Finding("Autoload", f"{AUTOLOAD_NAME} is not a global variable", reinstall)
    return Finding("Autoload", AUTOLOAD_NAME)


def _registration(settings: ProjectSettings, project: Path, reinstall: str) -> Finding:
    if PLUGIN not in settings.strings("editor_plugins", "enabled"):
        remedy = f"tick it in Project Settings > Plugins, or {reinstall}"
        return Finding("Plugin", "it is not enabled", remedy)
    if EXTENSION not in listed_extensions(project):
        text = f"{extension_list(project)} does not list the extension, so a game would not load it"
        return Finding("Plugin", text, f"open the project in Godot once, or {reinstall}")
    return Finding("Plugin", "enabled, and the extension is listed")


def _runtime(addon: Path, platform: Platform, reinstall: str) -> Finding:
    topic = f"Runtime for {platform.name}"
    folder = addon / "bin" / platform.folder
    if not folder.is_dir():
        return Finding(topic, "not installed", reinstall)
    if damaged := damaged_files(folder):
        return Finding(topic, f"missing or changed: {_some(damaged)}", reinstall)
    version = read_manifest(folder).get("version")
    if version != addon_version(addon):
        return Finding(topic, f"it is version {version}, unlike the rest of the addon", reinstall)
    return Finding(topic, f"version {version}, every file as it was built")


def _web_templates(folder: Path, binaries: Path) -> Iterator[Finding]:
    """A module that wants a function which the template lacks stops the page as it calls it."""
    topic = "Web template"
    modules = {
        folder / web_template_name(threads, kind): binaries / name
        for threads, name in web.MODULES.items()
        for kind in ("debug", "release")
    }
    installed = [template for template in modules if template.is_file()]
    if not installed:
        yield Finding(topic, f"not checked, as {folder} has none with Extensions Support")
    for template in installed:
        try:
            missing = missing_from(template, modules[template].read_bytes())
        except (zipfile.BadZipFile, KeyError, ValueError):
            remedy = "install it again, with Editor > Manage Export Templates."
            yield Finding(topic, f"{template} is damaged", remedy)
            continue
        if missing:
            remedy = "export with the templates of another Godot release, and report these names."
            yield Finding(topic, f"{template} lacks {_some(missing)}", remedy)
        else:
            yield Finding(topic, f"{template.name} has all that the addon imports")


def _trial_run(godot: Path, addon: Path, reinstall: str) -> Finding:
    """Start the runtime in an empty project, so that none of the game's own code runs."""
    with tempfile.TemporaryDirectory() as name:
        project = Path(name)
        binaries = f"bin/{host()[0].folder}"
        shutil.copytree(addon / binaries, project / layout.ADDON_PATH / binaries)
        shutil.copy(addon / layout.EXTENSION_FILE, project / layout.ADDON_PATH)
        (project / "project.godot").write_text("config_version=5\n")
        (project / "probe.gd").write_text(_PROBE)
        list_extension(project)
        command = [str(godot), "--headless", "--no-header", "--path", name, "--script", "probe.gd"]
        try:
            result = subprocess.run(command, capture_output=True, timeout=120)
        except subprocess.TimeoutExpired:
            return Finding("Trial run", "Godot did not finish in two minutes", reinstall)
    printed = (result.stdout + result.stderr).decode(errors="replace").strip()
    if result.returncode != 0 or "deed=8" not in printed:
        return Finding("Trial run", f"no deed ran in Godot, which printed:\n{printed}", reinstall)
    if "compiled rules did not load" in printed:
        return Finding("Trial run", f"Godot printed:\n{printed}", reinstall)
    return Finding("Trial run", "Python started in Godot and ran a deed")


def _some(names: list[str]) -> str:
    return ", ".join(names[:5]) + (f" and {len(names) - 5} more" if len(names) > 5 else "")
