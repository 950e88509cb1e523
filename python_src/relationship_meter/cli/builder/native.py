"""Compiles the binding's C, for any platform on any host."""

import sys
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

from relationship_meter.cli import layout
from relationship_meter.cli.builder import cpython, platforms
from relationship_meter.cli.builder.platforms import Platform, Target
from relationship_meter.cli.cache import cache_folder, cached, digest
from relationship_meter.cli.console import Command, run_tool, step
from relationship_meter.cli.engine import find_godot

_FLAGS = ["-std=c11", "-O2", "-Wall", "-Wextra", "-Werror", "-fvisibility=hidden"]


def zig_cc(target: Target) -> list[str]:
    """The compiler's command. It assumes only what every processor of the target has."""
    return [sys.executable, "-m", "ziglang", "cc", "-target", target.zig, "-mcpu=baseline", "-s"]


def run_compiler(command: Command) -> None:
    folder = str(cache_folder() / "zig")
    run_tool(command, env={"ZIG_GLOBAL_CACHE_DIR": folder, "ZIG_LOCAL_CACHE_DIR": folder})


def python_flags(platform: Platform, target: Target) -> list[str]:
    """What a library that calls CPython needs. Outside Windows it links to none."""
    flags = ["-isystem", str(cpython.find(target, platform.headers))]
    if platform is platforms.WINDOWS:
        flags.append(str(cpython.find(target, "libs/python313.lib")))
    if platform is platforms.MACOS:
        flags += ["-undefined", "dynamic_lookup"]
    return flags


def library_flags(platform: Platform, name: str) -> list[str]:
    """What makes a shared library with this file name."""
    if platform is platforms.MACOS:
        # The padding leaves room for the signature that an export adds.
        return ["-shared", f"-Wl,-install_name,@rpath/{name}", "-Wl,-headerpad_max_install_names"]
    return ["-shared", "-fPIC"]


def godot_header() -> Path:
    """The GDExtension interface, as the Godot in use describes it."""
    godot = find_godot()
    status = godot.stat()
    key = digest(str(godot), f"{status.st_size} {status.st_mtime_ns}")
    command: Command = [godot, "--headless", "--dump-gdextension-interface"]
    folder = cached(f"headers/{key}", lambda folder: run_tool(command, cwd=folder))
    return folder / "gdextension_interface.h"


def binding_flags(platform: Platform, **names: str) -> list[str]:
    """The binding's warnings, and the names of files and modules that it is to know."""
    names |= {
        "MODULE_SUFFIX": platform.module_suffix,
        "ARCHIVE": platforms.ARCHIVE,
        "ENTRY_MODULE": platforms.ENTRY_MODULE,
    }
    return [*_FLAGS, *(f'-DGDBIND_{name}="{value}"' for name, value in names.items())]


def binding_libraries(
    platform: Platform, target: Target, compiler: Sequence[str] = ()
) -> dict[str, Path]:
    """The loader and the bridge, by file name. `compiler` is a command to use instead of zig."""
    header = godot_header()
    flags = binding_flags(
        platform,
        RUNTIME_FOLDER=platforms.RUNTIME_FOLDER,
        PYTHON_LIBRARY=platform.python_library,
        BRIDGE_LIBRARY=platform.bridge,
    )
    parts = {
        platform.loader: ("loader", ["-ldl"] if platform is platforms.LINUX else []),
        platform.bridge: ("bridge", python_flags(platform, target)),
    }

    def compile_both(folder: Path) -> None:
        slow = " (some minutes, the first time)" if platform is platforms.WINDOWS else ""
        with step(f"Compiling the binding for {target.zig}{slow}"):
            for name, (part, extra) in parts.items():
                sources = sorted((layout.NATIVE / part).glob("*.c"))
                command = [*(compiler or zig_cc(target)), *flags, *library_flags(platform, name)]
                command += ["-I", str(layout.NATIVE), "-isystem", str(header.parent)]
                run_compiler([*command, *sources, *extra, "-o", folder / name])

    sources = sorted(layout.NATIVE.rglob("*.[ch]"))
    key = digest(
        Path(__file__), header, *sources, *flags, *compiler, repr(target), version("ziglang")
    )
    folder = cached(f"native/{target.zig}-{key}", compile_both)
    return {name: folder / name for name in parts}
