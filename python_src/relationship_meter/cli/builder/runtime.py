"""Gathers what one platform's folder in bin/ holds."""

import zipfile
from collections.abc import Collection, Sequence
from pathlib import Path

from relationship_meter.cli.archives import zip_bytes
from relationship_meter.cli.builder import bytecode, cpython, machine_code, native
from relationship_meter.cli.builder.binaries import join_mach_o, strip_elf, use_windows_own_runtime
from relationship_meter.cli.builder.compiled_modules import compiled_modules
from relationship_meter.cli.builder.licences import LICENCES, licence_file
from relationship_meter.cli.builder.platforms import (
    ARCHIVE,
    LINUX,
    MACOS,
    RUNTIME_FOLDER,
    WINDOWS,
    Platform,
    Target,
)

# CPython has these inside itself, and would never read them from the archive.
_FROZEN = ("importlib/_bootstrap.pyc", "importlib/_bootstrap_external.pyc")
_FROZEN_ON_A_DESKTOP = (
    *("_collections_abc.pyc", "abc.pyc", "codecs.pyc", "genericpath.pyc"),
    *("io.pyc", "ntpath.pyc", "os.pyc", "posixpath.pyc", "stat.pyc"),
)


def platform_files(platform: Platform, compiler: Sequence[str] = ()) -> dict[str, bytes]:
    """Every file of the platform's folder, by its path there."""
    ours = bytecode.our_code()
    # The targets of one platform have the same CPython version, and so the same bytecode.
    root = cpython.find(platform.targets[0], platform.standard_library)
    library = bytecode.standard_library(root, ours.imports)
    builds = [_libraries(platform, target, ours, library, compiler) for target in platform.targets]
    files = {
        name: join_mach_o([build[name] for build in builds]) if platform is MACOS else data
        for name, data in builds[0].items()
    }
    # Windows and macOS may block a library that is not signed, and the game then runs bytecode.
    has_fallback = platform is not LINUX
    files[ARCHIVE] = archive(library.files | ours.files, _FROZEN_ON_A_DESKTOP, has_fallback)
    files[LICENCES] = licence_file(platform)
    loader = {platform.loader: files.pop(platform.loader)}
    return loader | {f"{RUNTIME_FOLDER}/{name}": data for name, data in files.items()}


def archive(modules: dict[str, bytes], built_in: Collection[str], has_fallback: bool) -> bytes:
    """The zip that a game imports from. It is stored, because inflating would need zlib."""
    left_out = {*_FROZEN, *built_in}
    if machine_code.is_wanted() and not has_fallback:
        left_out |= {path.with_suffix(".pyc").as_posix() for path in compiled_modules()}
    needed = {name: code for name, code in modules.items() if name not in left_out}
    return zip_bytes(needed | machine_code.mark(has_fallback), zipfile.ZIP_STORED)


def _libraries(
    platform: Platform,
    target: Target,
    ours: bytecode.Compiled,
    library: bytecode.Compiled,
    compiler: Sequence[str],
) -> dict[str, bytes]:
    """Every native library for one target, by file name."""
    theirs = {Path(path).name: cpython.find(target, path) for path in platform.python_libraries}
    theirs |= bytecode.extension_modules(platform, target, ours, library)
    files = {name: path.read_bytes() for name, path in theirs.items()}
    if platform is LINUX:
        files = {name: strip_elf(data) for name, data in files.items()}
    if platform is WINDOWS:
        files = {name: use_windows_own_runtime(data) for name, data in files.items()}
    built = native.binding_libraries(platform, target, compiler)
    built |= machine_code.rules_library(platform, target, compiler)
    return files | {name: path.read_bytes() for name, path in built.items()}
