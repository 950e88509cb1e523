"""Lists a runtime's files in the .gdextension, where naming its folder is not enough.

An export copies whatever is listed there, and signs each file that is listed by name.
"""

import re
from pathlib import Path

from relationship_meter.cli import layout
from relationship_meter.cli.builder.platforms import MACOS, RUNTIME_FOLDER, WINDOWS, Platform
from relationship_meter.cli.files import files_under, replace_file


def list_files(platform: Platform, addon: Path) -> None:
    """Rewrite the platform's list from what its folder of bin/ holds now."""
    folder = f"bin/{platform.folder}/{RUNTIME_FOLDER}"
    files = [f"{folder}/{name}" for name in files_under(addon / folder)]
    if platform is MACOS:
        # Godot would take a folder for a framework. Signing allows only code in Frameworks.
        destinations = {
            file: "Contents/Frameworks" if file.endswith(".dylib") else "Contents/Resources"
            for file in files
        }
        _replace_list(addon, "macos", destinations)
    elif platform is WINDOWS:
        # The folder brings the files that cannot be signed. It must come first, or its copy would
        # overwrite the signed libraries.
        libraries = {file: RUNTIME_FOLDER for file in files if file.endswith(".dll")}
        _replace_list(addon, "windows.x86_64", {folder: "", **libraries})


def _replace_list(addon: Path, key: str, destinations: dict[str, str]) -> None:
    lines = ",\n".join(f'\t"{source}": "{place}"' for source, place in destinations.items())
    old_list = re.compile(rf"^{re.escape(key)} = \{{.*?\}}", re.MULTILINE | re.DOTALL)
    path = addon / layout.EXTENSION_FILE
    text = old_list.sub(f"{key} = {{\n{lines}\n}}", path.read_text(encoding="utf-8"))
    replace_file(path, text.encode())
