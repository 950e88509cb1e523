"""Where the sources are, in a checkout and in an installed package."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent

PYTHON_SOURCE = _PACKAGE.parent
IS_CHECKOUT = PYTHON_SOURCE.name == "python_src"
#: The Godot project with the addon and the village. A wheel carries a copy.
PROJECT = PYTHON_SOURCE.parent if IS_CHECKOUT else _PACKAGE / "cli" / "project"
NATIVE = PYTHON_SOURCE / "gdbind" / "native"

#: The addon's folder inside any project.
ADDON_PATH = "addons/relationship_meter"
ADDON = PROJECT / ADDON_PATH
EXTENSION_FILE = "relationship_meter.gdextension"
