"""Names the macOS runtime's files in the .gdextension, so that an export copies them.

Other platforms name the whole folder. On macOS, Godot would take a folder for a framework.
"""

import re
from pathlib import Path

from relationship_meter.cli import layout
from relationship_meter.cli.builder.platforms import MACOS, RUNTIME_FOLDER
from relationship_meter.cli.files import files_under, replace_file

_LISTING = re.compile(r"^macos = \{.*?\}", re.MULTILINE | re.DOTALL)


def update(addon: Path) -> None:
    folder = f"bin/{MACOS.folder}/{RUNTIME_FOLDER}"
    lines = [f'\t"{folder}/{name}": "{_place(name)}"' for name in files_under(addon / folder)]
    listing = "macos = {\n" + ",\n".join(lines) + "\n}"
    path = addon / layout.EXTENSION_FILE
    replace_file(path, _LISTING.sub(listing, path.read_text(encoding="utf-8")).encode())


def _place(name: str) -> str:
    """Signing allows only code in Frameworks."""
    return "Contents/Frameworks" if name.endswith(".dylib") else "Contents/Resources"
