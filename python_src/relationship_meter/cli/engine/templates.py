"""The web and Windows export templates: the user's own, or else ones built from source."""

from pathlib import Path

from relationship_meter.cli.engine import (
    debian,
    find_godot,
    installed_template,
    template_build,
    templates_folder,
)


def web_template_name(threads: bool, kind: str) -> str:
    """Godot's name for the template with Extensions Support."""
    return f"web_dlink{'' if threads else '_nothreads'}_{kind}.zip"


def web_template(threads: bool) -> Path:
    """The debug one, which is built if the user has none and the editor is Debian's."""
    recipe = template_build.WEB_THREADS if threads else template_build.WEB
    return _find(web_template_name(threads, "debug"), recipe)


def windows_template() -> Path:
    """The debug one, which is built if the user has none and the editor is Debian's."""
    return _find("windows_debug_x86_64.exe", template_build.WINDOWS)


def _find(name: str, recipe: template_build.Recipe) -> Path:
    godot = find_godot()
    if debian.template(godot, "debug") and not (templates_folder(godot) / name).is_file():
        return template_build.built_template(recipe)
    return installed_template(name)
