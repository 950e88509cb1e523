"""Finds Godot 4, or gets it."""

import functools
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from platformdirs import user_data_path

from relationship_meter.cli.console import CommandError
from relationship_meter.cli.engine import debian, official

MINIMUM = (4, 5)
_NAMES = ("godot", "godot4", "Godot", "godot-mono", "org.godotengine.Godot")
_STEAM = "Steam/steamapps/common/Godot Engine"
_USUAL_PLACES = {
    "linux": (
        "~/Applications/Godot_v4*_linux.x86_64",
        "~/.local/bin/godot*",
        f"~/.local/share/{_STEAM}/godot.x11.opt.tools.64",
    ),
    "darwin": (
        "/Applications/Godot*.app/Contents/MacOS/Godot",
        "~/Applications/Godot*.app/Contents/MacOS/Godot",
        f"~/Library/Application Support/{_STEAM}/Godot.app/Contents/MacOS/Godot",
    ),
    "win32": (
        "~/AppData/Local/Microsoft/WinGet/Packages/GodotEngine*/Godot_v4*_console.exe",
        "C:/Program Files/Godot*/Godot*_console.exe",
        f"C:/Program Files (x86)/{_STEAM}/godot.windows.opt.tools.64.exe",
    ),
}


def find_godot() -> Path:
    """The Godot editor to use. It is downloaded if this machine has none."""
    found = look_for_godot(fetch=True)
    assert found is not None
    return found


def look_for_godot(fetch: bool) -> Path | None:
    """$GODOT, else an installed Godot that is new enough, else our own copy."""
    if chosen := os.environ.get("GODOT"):
        return _checked(chosen)
    for candidate in _installed():
        if _is_supported(godot_version(candidate)):
            return candidate
    return debian.engine(fetch) if debian.is_debian() else official.engine(fetch)


@functools.cache
def godot_version(program: Path) -> str:
    """Such as "4.6.3.stable.official.abc123", or "" if the program does not say."""
    try:
        result = subprocess.run(
            [program, "--version"], stdin=subprocess.DEVNULL, capture_output=True, timeout=60
        )
    except (OSError, subprocess.TimeoutExpired):
        return ""
    found = re.search(rb"^\d+\.\d+\.[\w.+~-]+", result.stdout, re.MULTILINE)
    return found[0].decode() if found else ""


def templates_folder(godot: Path) -> Path:
    """Where this editor keeps the templates that its user has installed."""
    version = re.match(r"[\d.]*\w*(\.mono)?", godot_version(godot))
    data = user_data_path("godot" if sys.platform == "linux" else "Godot", False, roaming=True)
    return data / "export_templates" / (version[0] if version else "")


def installed_template(name: str) -> Path:
    path = templates_folder(find_godot()) / name
    if not path.is_file():
        raise CommandError(
            f"the export template {path} is missing. Get it in Godot, with "
            "Editor > Manage Export Templates."
        )
    return path


def find_template(kind: str) -> Path:
    """The Linux export template, `debug` or `release`, that goes with the editor in use."""
    return debian.template(find_godot(), kind) or installed_template(f"linux_{kind}.x86_64")


def _is_supported(version: str) -> bool:
    numbers = tuple(int(number) for number in version.split(".")[:2] if number)
    return MINIMUM <= numbers < (5,)


def _checked(chosen: str) -> Path:
    path = Path(os.path.expanduser(shutil.which(chosen) or chosen)).absolute()
    if path.suffix == ".app":
        path /= "Contents/MacOS/Godot"
    version = godot_version(path)
    if not _is_supported(version):
        what = f"is version {version}" if version else "is not a Godot program that runs"
        raise CommandError(
            f"GODOT is set to {chosen}, which {what}. Set it to Godot 4.5 or newer, "
            "or unset it to have one found or downloaded."
        )
    return path


def _installed() -> Iterator[Path]:
    yield from (Path(found).absolute() for name in _NAMES if (found := shutil.which(name)))
    for place in _USUAL_PLACES.get(sys.platform, ()):
        pattern = Path(os.path.expanduser(place))
        root = Path(pattern.anchor)
        yield from sorted(root.glob(str(pattern.relative_to(root))), reverse=True)
