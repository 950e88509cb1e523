"""`editor`"""

import typer

from relationship_meter.cli.builder import build_addon
from relationship_meter.cli.console import hand_over
from relationship_meter.cli.engine import find_godot
from relationship_meter.cli.godot_project import import_if_stale, own_project


def editor(context: typer.Context) -> None:
    """Open this project in the Godot editor. Further arguments go to Godot."""
    build_addon()
    import_if_stale(own_project())
    hand_over([find_godot(), "--editor", "--path", own_project(), *context.args])
