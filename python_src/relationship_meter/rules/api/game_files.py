"""Finds a file of the game's that a `World` is asked to read."""

from __future__ import annotations

import os

from ..cast.files import files_beside
from ..cast.profiles import ReadFile
from ..runtime.registry import Registry
from ..saves.files import check_path


def locate(registry: Registry, path: object) -> tuple[str, ReadFile]:
    """Its path, and what reads it. In a script, a relative path starts at the script's folder."""
    scripts = registry.scripts
    if scripts.read_file is not None:
        name = check_path(path, ("user://", "res://"))
    else:
        name = check_path(path, ("res://",) if scripts.running else ())
    if not scripts.running:
        return name, scripts.read_file or files_beside(name)
    script = scripts.running[-1]
    if "://" not in name and not os.path.isabs(name):
        name = script.path.removesuffix(os.path.basename(script.path)) + name
    return name, script.read_file
