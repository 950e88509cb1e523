#!/usr/bin/env python3
"""Set up `.venv` with the pinned tools, then run a command. Try `python3 dev.py --help`."""

import os
import platform
import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
INSTALLED = VENV / "installed.txt"
OLDEST_MACOS = 13  # The oldest that the pinned ziglang has a wheel for.


def requirements(command: str) -> set[str]:
    """The pins that a command needs: playing the demo does not wait for the linters."""
    import tomllib

    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    pins = set(settings["project"]["optional-dependencies"]["godot"])
    if command in ("test", "bench", "reference"):
        pins.update(settings["dependency-groups"]["checks"])
    return pins


def run_step(title: str, command: list[str], remedy: str) -> None:
    print(f"{title}...", file=sys.stderr, flush=True)
    if subprocess.run(command, stdout=sys.stderr).returncode != 0:
        sys.exit(f"error: {title} failed. {remedy}")


def why_pip_failed() -> str:
    macos = platform.mac_ver()[0]
    if macos and int(macos.split(".")[0]) < OLDEST_MACOS:
        return (
            f"The C compiler (ziglang) needs macOS {OLDEST_MACOS} or newer, and this is {macos}. "
            "Update macOS, or run `python3 dev.py package` on another machine and unzip the "
            "addon into your project."
        )
    return "Check the network, then run this again."


def prepare(pins: set[str]) -> None:
    """Make the environment and install what it lacks. The record is written last."""
    # A moved checkout or another Python leaves an environment that no longer runs.
    identity = f"# {ROOT} {sys.version_info[0]}.{sys.version_info[1]}"
    installed = set()
    if PYTHON.exists() and INSTALLED.exists():
        installed = set(INSTALLED.read_text(encoding="utf-8").splitlines())
    if identity not in installed:
        # Only an environment that this script made is emptied.
        venv = [sys.executable, "-m", "venv", *(["--clear"] if installed else []), str(VENV)]
        run_step("Making .venv", venv, "On Debian and Ubuntu, install the package python3-venv.")
        site = Path(sysconfig.get_path("purelib", "venv", {"base": str(VENV)}))
        source = os.path.relpath(ROOT / "python_src", site)
        (site / "relationship_meter.pth").write_text(source + "\n", encoding="utf-8")
        installed = {identity}
    if missing := sorted(pins - installed):
        pip = [str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check", "--no-compile"]
        run_step("Installing the tools", pip + missing, why_pip_failed())
        # Dropping older pins of the same packages lets a change back to one install it again.
        names = {pin.split("==")[0] for pin in missing}
        kept = {line for line in installed if line.split("==")[0] not in names}
        INSTALLED.write_text("\n".join(sorted(kept | pins)) + "\n", encoding="utf-8")


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 (this is what tells an older Python so)
        sys.exit(f"error: this needs Python 3.11 or newer, not {sys.version.split()[0]}.")
    prepare(requirements(sys.argv[1] if len(sys.argv) > 1 else ""))
    command = [str(PYTHON), "-m", "relationship_meter.cli", *sys.argv[1:]]
    if os.name == "nt":  # There, exec would return to the shell before the command ends.
        sys.exit(subprocess.run(command).returncode)
    os.execv(PYTHON, command)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
