"""The Godot classes: properties, methods and signals over the rules. Imports only inside Godot."""

from gdbind import register
from relationship_meter.nodes.resources.classes import CLASSES


def start() -> None:
    """Called by the bridge, once, as the engine starts."""
    register(*CLASSES)
