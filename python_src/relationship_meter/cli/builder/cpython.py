"""conda-forge's CPython, as it lies in the package archives.

Installing a package would rewrite paths in its libraries, which breaks macOS signatures.
"""

import os
from pathlib import Path

from relationship_meter.cli.builder.platforms import Target, host
from relationship_meter.cli.cache import cached
from relationship_meter.cli.conda import Package, fetch
from relationship_meter.cli.console import Command, CommandError, run_tool


def unpacked(package: Package) -> Path:
    """The folder with a package's files."""
    entry = f"conda/{package.subdir}-{package.name}-{package.sha256[:16]}"
    return cached(entry, lambda folder: fetch(package, folder))


def find(target: Target, path: str) -> Path:
    """A file or folder of the target's CPython, whichever package has it."""
    for package in target.packages:
        if (found := unpacked(package) / path).exists():
            return found
    raise CommandError(f"{found} is missing. Delete {unpacked(package).parent} and run this again.")


def run_python(arguments: Command) -> str:
    """Run the CPython of the version that games ship, on this machine."""
    platform, target = host()
    # Windows finds the interpreter's own libraries, which are in other packages, on the PATH.
    folders = [str(unpacked(package)) for package in target.packages]
    search = os.pathsep.join([*folders, os.environ.get("PATH", "")])
    interpreter = find(target, platform.interpreter)
    return run_tool([interpreter, "-I", "-S", "-X", "utf8", *arguments], env={"PATH": search})
