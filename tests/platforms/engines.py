"""Each engine that `--on` names: how a game is exported for it, and what then plays it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from relationship_meter.cli.builder.platforms import WEB, WINDOWS
from relationship_meter.cli.engine.templates import windows_template
from relationship_meter.cli.installer import install_addon
from relationship_meter.cli.web_game import PAGE, web_options
from shipping.support import export

from .browser import Browser, chromium, firefox
from .wine import Wine

# Godot exports only what it imports, unless it is told of the rest.
_DATA = "*.dialogue,*.dtl,*.pot,*.txt,*.cfg,*.csv,*.tsv"


@dataclass(frozen=True)
class Engine:
    export: Callable
    player: Callable
    has_threads: bool


def export_for_web(project, folder, threads=False):
    install_addon(project.path, [WEB])
    export(project, "Web", folder / PAGE, "debug", web_options(threads), _DATA).check()
    return folder


def export_for_windows(project, folder):
    install_addon(project.path, [WINDOWS])
    options = {"custom_template/debug": windows_template(), "application/modify_resources": False}
    export(project, "Windows Desktop", folder / "game.exe", "debug", options, _DATA).check()
    return folder / "game.exe"


ENGINES = {
    "chromium": Engine(export_for_web, partial(Browser, chromium), has_threads=False),
    "chromium-threads": Engine(
        partial(export_for_web, threads=True), partial(Browser, chromium), has_threads=True
    ),
    "firefox": Engine(export_for_web, partial(Browser, firefox), has_threads=False),
    "wine": Engine(export_for_windows, Wine, has_threads=True),
}
BROWSERS = [name for name in ENGINES if name != "wine"]
