"""A virtual screen with software OpenGL: the machine's Xvfb, or Debian's unpacked in the cache."""

import os
import platform
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache

import pytest

from relationship_meter.cli.cache import cached
from relationship_meter.cli.console import CommandError, say, step
from relationship_meter.cli.engine import debian

from .needs import lacking

ADVICE = "Tests in a window need Linux with Xvfb and Mesa: install xvfb and libgl1-mesa-dri."
_SCREEN = ["-screen", "0", "1600x900x24", "-nolisten", "tcp"]
_PACKAGES = ["xvfb", "libgl1-mesa-dri", "libxcursor1", "libxi6", "libxinerama1", "libxkbcommon0"]
_LIBRARIES = "usr/lib/x86_64-linux-gnu"


@dataclass
class Xvfb:
    """`env` is what both the server and its clients need."""

    command: list
    env: dict = field(default_factory=dict)


@cache
def find_xvfb():
    """None where there is none to be had. A download that fails is not tried again."""
    if installed := shutil.which("Xvfb"):
        return Xvfb([installed])
    if not debian.is_debian():
        return None
    suite = platform.freedesktop_os_release().get("VERSION_CODENAME", "sid")
    try:
        folder = cached(f"xvfb-debian-{suite}", lambda folder: _unpack(folder, suite))
    except CommandError as error:
        say(f"Xvfb was not downloaded: {error}")
        return None
    keyboards = str(folder / "usr/share/X11/xkb")
    env = {
        "PATH": f"{os.environ['PATH']}:{folder / 'usr/bin'}",
        "LD_LIBRARY_PATH": str(folder / _LIBRARIES),
        "LIBGL_DRIVERS_PATH": str(folder / _LIBRARIES / "dri"),
        "XKB_CONFIG_ROOT": keyboards,
        "XLOCALEDIR": str(folder / "usr/share/X11/locale"),
    }
    return Xvfb([folder / "usr/bin/Xvfb", "-xkbdir", keyboards], env)


def _unpack(folder, suite):
    with step(f"Getting Xvfb and Mesa from Debian {suite} (once)"):
        debian.unpack_packages(folder, _PACKAGES, suite)
    # A C library runs only under its own loader, and these programs run under the system's.
    for name in ("libc.so.6", "libm.so.6"):
        (folder / _LIBRARIES / name).unlink(missing_ok=True)
    # Xvfb has no option for where its keymap compiler is. With that folder blank, it tries PATH.
    server = folder / "usr/bin/Xvfb"
    server.write_bytes(server.read_bytes().replace(b"\0/usr/bin\0", bytes(10)))


@contextmanager
def virtual_display():
    """Runs a screen of its own, and gives the variables that put a program's window on it."""
    xvfb = find_xvfb() or lacking(ADVICE)
    with (
        tempfile.TemporaryFile("w+") as log,
        subprocess.Popen(
            [*xvfb.command, *_SCREEN, "-displayfd", "1"],
            env=os.environ | xvfb.env,
            stdout=subprocess.PIPE,
            stderr=log,
            text=True,
        ) as server,
    ):
        try:
            # It picks a free number, and prints it once it is ready.
            number = server.stdout.readline().strip()
            if not number:
                log.seek(0)
                pytest.fail(f"Xvfb did not start:\n{log.read()}", pytrace=False)
            yield xvfb.env | {"DISPLAY": f":{number}", "WAYLAND_DISPLAY": ""}
        finally:
            server.terminate()
