"""Finds Godot 4, or gets it."""

import os
from pathlib import Path

from relationship_meter.cli.console import CommandError
from relationship_meter.cli.engine import debian


def find_godot() -> Path:
    """The Godot editor to use."""
    if chosen := os.environ.get("GODOT"):
        return Path(chosen)
    found = debian.engine(download=True)
    if found is None:
        raise CommandError("Godot was not found. Set GODOT to a Godot 4.5+ program.")
    return found
