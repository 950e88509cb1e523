"""Gathers what one platform's folder in bin/ holds."""

import zipfile
from collections.abc import Sequence
from importlib.metadata import distribution
from pathlib import Path

from relationship_meter.cli import layout
from relationship_meter.cli.archives import zip_bytes
from relationship_meter.cli.builder import bytecode, cpython, machine_code, native
from relationship_meter.cli.builder.binaries import join_mach_o, strip_elf
from relationship_meter.cli.builder.platforms import (
    ARCHIVE,
    LINUX,
    MACOS,
    RUNTIME_FOLDER,
    WINDOWS,
    Platform,
    Target,
)

LICENCES = "relationship_meter_licences.txt"
_MINGW_LICENCE = "ziglang/lib/libc/mingw/COPYING"


def platform_files(platform: Platform, compiler: Sequence[str] = ()) -> dict[str, bytes]:
    """Every file of the platform's folder, by its path there."""
    ours = bytecode.our_code()
    # The targets of one platform have the same CPython version, and so the same bytecode.
    library = bytecode.standard_library(platform, platform.targets[0], ours.imports)
    builds = [_libraries(platform, target, ours, library, compiler) for target in platform.targets]
    files = {
        name: join_mach_o([build[name] for build in builds]) if platform is MACOS else data
        for name, data in builds[0].items()
    }
    # Stored, because inflating would need zlib.
    files[ARCHIVE] = zip_bytes(library.files | ours.files, zipfile.ZIP_STORED)
    files[LICENCES] = _licences(platform)
    loader = {platform.loader: files.pop(platform.loader)}
    return loader | {f"{RUNTIME_FOLDER}/{name}": data for name, data in files.items()}


def _libraries(
    platform: Platform,
    target: Target,
    ours: bytecode.Compiled,
    library: bytecode.Compiled,
    compiler: Sequence[str],
) -> dict[str, bytes]:
    """All machine code for one target, by file name. All but the loader lie side by side."""
    theirs = {Path(path).name: cpython.find(target, path) for path in platform.python_libraries}
    theirs |= bytecode.extension_modules(platform, target, ours, library)
    files = {name: path.read_bytes() for name, path in theirs.items()}
    if platform is LINUX:
        files = {name: strip_elf(data) for name, data in files.items()}
    built = native.binding_libraries(platform, target, compiler)
    built |= machine_code.rules_library(platform, target, compiler)
    return files | {name: path.read_bytes() for name, path in built.items()}


def _licences(platform: Platform) -> bytes:
    texts = {"Relationship Meter": layout.PROJECT / "LICENSE", "mypyc": machine_code.licence()}
    if platform is WINDOWS:  # The compiler links its start-up code into our libraries.
        texts["MinGW-w64"] = Path(str(distribution("ziglang").locate_file(_MINGW_LICENCE)))
    for package in platform.targets[0].packages:
        folder = cpython.unpacked(package) / "info/licenses"
        if package.name != "libpython":  # It is a part of `python`.
            plain = next(path for path in folder.iterdir() if path.suffix in ("", ".TXT"))
            texts[f"{package.name} {package.version}"] = plain
    return b"\n".join(
        f"===== {title} =====\n\n".encode() + path.read_bytes() for title, path in texts.items()
    )
