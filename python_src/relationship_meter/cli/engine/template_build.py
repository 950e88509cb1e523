"""Builds the web and Windows export templates that Debian does not pack, from its source.

They are for the tests and the demo, not for shipping: to build in minutes they have no 3D, few
modules and next to no optimisation.
"""

import os
import shlex
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

from relationship_meter.cli.cache import cache_folder, cached, digest
from relationship_meter.cli.console import run_tool, step
from relationship_meter.cli.engine import debian, emscripten, godot_source


@dataclass(frozen=True)
class Recipe:
    """One debug template. All that decides what is built belongs here: this is the cache's key."""

    name: str
    options: str
    #: Source files with one of these in their path are optimised.
    optimised: tuple[str, ...]
    product: str


_MODULES = "freetype gdscript godot_physics_2d regex svg text_server_fb webp"
_COMMON = (
    "target=template_debug optimize=custom lto=none debug_symbols=no warnings=no scu_build=yes "
    "scu_limit=64 disable_3d=yes disable_navigation_2d=yes builtin_certs=no accesskit=no sdl=no "
    "modules_enabled_by_default=no "
) + " ".join(f"module_{name}_enabled=yes" for name in _MODULES.split())
_WEB = f"{_COMMON} platform=web dlink_enabled=yes linkflags=-O1"

# Unoptimised, GDScript overflows a browser's stack. The benchmark's GDScript peer runs on WEB,
# so there all that a script spends its time in is optimised too. It links with Emscripten's
# assertions on, as Godot's official templates do.
WEB = Recipe(
    "web",
    f"{_WEB} threads=no use_assertions=yes module_multiplayer_enabled=yes "
    "module_websocket_enabled=yes",
    ("modules/gdscript", "core/variant", "core/object", "core/string", "core/os", "core/templates"),
    "*.zip",
)
WEB_THREADS = Recipe("web-threads", f"{_WEB} threads=yes", ("modules/gdscript",), "*.zip")
WINDOWS = Recipe(
    "windows",
    f"{_COMMON} platform=windows arch=x86_64 use_mingw=yes use_llvm=yes vulkan=no d3d12=no "
    "opengl3=no windows_subsystem=console",
    ("gdscript_vm",),
    "*.exe",
)

# Forced inlining makes unoptimised code several times as large, and as slow to compile.
_TUNING = """
def tuning(target, source, env, for_signature):
    if source and any(part in str(source[0]) for part in {optimised}):
        return ["-Os"]
    return ["-O0", "-D_ALWAYS_INLINE_=inline"]
env.Append(CCFLAGS=["$TUNING"], TUNING=tuning)
"""
_BEFORE_TARGETS = '\nExport("env")\n'


def built_template(recipe: Recipe) -> Path:
    """The template's file. A build that was interrupted goes on where it stopped."""
    entry = f"templates/{recipe.name}-{digest(repr(recipe), debian.SUITE)}"

    def build(folder: Path) -> None:
        programs = emscripten.programs()
        tree = cached(f"{entry}-source", lambda tree: _prepare(tree, recipe))
        search = os.pathsep.join([str(programs), os.environ["PATH"]])
        env = {"PATH": search, "MINGW_PREFIX": str(_mingw(tree / "mingw", programs))}
        command = [str(programs / "scons"), f"-j{os.cpu_count()}", *recipe.options.split()]
        with step(f"Building Godot's {recipe.name} template (about 20 processor-minutes, once)"):
            run_tool(command, cwd=tree, env=env)
        shutil.move(next((tree / "bin").glob(recipe.product)), folder)
        shutil.rmtree(tree)

    return next(cached(entry, build).iterdir())


def _prepare(tree: Path, recipe: Recipe) -> None:
    godot_source.unpack(tree)
    script = tree / "SConstruct"
    tuning = _TUNING.format(optimised=recipe.optimised)
    script.write_text(script.read_text().replace(_BEFORE_TARGETS, tuning + _BEFORE_TARGETS))
    # The icon and version would need a resource compiler that knows Windows' headers.
    (tree / "platform/windows/godot_res_template.rc").write_text('1 RCDATA { "" }\n')


def _mingw(folder: Path, programs: Path) -> Path:
    """A folder in which Godot's build finds zig and LLVM under the names of MinGW's tools."""
    zig = ["env", f"ZIG_GLOBAL_CACHE_DIR={cache_folder() / 'zig'}", f"ZIG_LOCAL_CACHE_DIR={folder}"]
    zig += [sys.executable, "-m", "ziglang"]
    flags = ["-target", "x86_64-windows-gnu", "-mcpu=x86_64_v2", "-fno-sanitize=all", "-g0"]
    tools = {"clang": [*zig, "cc", *flags], "clang++": [*zig, "c++", *flags]}
    tools |= {name: [str(programs / f"llvm-{name}")] for name in ("ar", "ranlib", "windres")}
    (folder / "bin").mkdir(parents=True, exist_ok=True)
    for name, command in tools.items():
        script = folder / f"bin/x86_64-w64-mingw32-{name}"
        script.write_text(f'#!/bin/sh\nexec {shlex.join(command)} "$@"\n')
        script.chmod(0o755)
    return folder
