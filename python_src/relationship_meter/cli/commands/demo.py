"""`demo`"""

import os
import sys
from typing import Annotated

import typer

from relationship_meter.cli.builder import build_addon
from relationship_meter.cli.console import hand_over, say
from relationship_meter.cli.engine import find_godot
from relationship_meter.cli.godot_project import import_if_stale, own_project

# With nobody watching, frames need not wait for the wall clock.
_UNWATCHED = ["--headless", "--fixed-fps", "60"]


def demo(
    context: typer.Context,
    headless: Annotated[
        bool, typer.Option("--headless", help="Open no window. Implies --playthrough.")
    ] = False,
    playthrough: Annotated[
        bool, typer.Option("--playthrough", help="Play by script; exit 0 if all went as expected.")
    ] = False,
) -> None:
    """Play the village. Further arguments go to Godot."""
    if not headless and not has_display():
        say("There is no display, so the village is played by script.")
        headless = True
    build_addon()
    project = own_project()
    import_if_stale(project)
    arguments = [*_UNWATCHED, *context.args] if headless else context.args
    if headless or playthrough:
        arguments = [*arguments, "--", "--playthrough"]
    hand_over([find_godot(), "--path", project, *arguments])


def has_display() -> bool:
    return sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))
