"""Compiles and links for a browser, on any host: zig's clang, with Emscripten's headers."""

import shutil
import sys
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import distribution, version
from os import cpu_count
from pathlib import Path

from relationship_meter.cli import conda, layout
from relationship_meter.cli.cache import cached
from relationship_meter.cli.console import Command, run_tool

NATIVE = layout.NATIVE / "web"

# Only its headers are used, and those are the same for every host.
_EMSCRIPTEN = conda.Package(
    "linux-64",
    "emscripten",
    "4.0.9",
    "ha4b6fd6_0",
    "db0dde25270779131b0d7fe8ad25a6a6a3703fa8a725dbf78effa882c8cedd7c",
)
_ZIG = [sys.executable, "-m", "ziglang"]
# Code for threads also runs without them, unless it has thread-local variables.
_FLAGS = """
    -target wasm32-unknown-emscripten -mcpu=mvp -matomics -mbulk-memory -mmutable-globals
    -mnontrapping-fptoint -msign-ext -pthread -D__EMSCRIPTEN_SHARED_MEMORY__ -fPIC
    -fvisibility=hidden -ftls-model=local-exec -nostdinc
"""
#: Makes those variables plain ones. In a module without shared memory, wasm-ld would put them at
#: the page's address 0, and give every string a wrong address.
WITHOUT_THREADS = ["-D_Thread_local=", "-Dthread_local="]
_LINK_FLAGS = """
    -shared --experimental-pic -Bsymbolic --unresolved-symbols=import-dynamic --strip-all
    --fatal-warnings --no-export-dynamic --export=gdbind_init --export=__wasm_call_ctors
    --export-if-defined=__wasm_apply_data_relocs
"""
#: All that decides what the compiler makes of a file, for cache keys.
IDENTITY = f"{_FLAGS} {_EMSCRIPTEN.sha256} {version('ziglang')}"


def headers() -> Path:
    """The C library's headers, as Godot's web templates were compiled against them."""

    def fetch(folder: Path) -> None:
        conda.fetch(_EMSCRIPTEN, folder / "package")
        root = folder / f"package/lib/emscripten-{_EMSCRIPTEN.version}"
        shutil.copytree(root / "cache/sysroot/include", folder, dirs_exist_ok=True)
        shutil.rmtree(folder / "package")

    return cached(f"web/headers-{_EMSCRIPTEN.sha256[:16]}", fetch)


def compile_each(sources: Mapping[str, Path], flags: Sequence[str | Path], folder: Path) -> None:
    """Compile C files side by side, each to the object file of its name in `folder`."""
    own = Path(str(distribution("ziglang").locate_file("ziglang/lib/include")))
    command = [*_ZIG, "clang", *_FLAGS.split(), *flags]
    for include in (NATIVE / "include", headers() / "compat", own, headers()):
        command += ["-isystem", include]

    def compile_one(name: str) -> None:
        run_tool([*command, "-c", sources[name], "-o", folder / f"{name}.o"])

    with ThreadPoolExecutor(cpu_count()) as pool:
        list(pool.map(compile_one, sources))


def gather(folder: Path, library: str) -> None:
    """Replace a folder's object files with a static library of them."""
    objects = sorted(folder.glob("*.o"))
    run_tool([*_ZIG, "ar", "rcs", library, *(path.name for path in objects)], cwd=folder)
    for path in objects:
        path.unlink()


def link(inputs: Command, output: Path, threads: bool) -> None:
    """Make a side module, which takes the C library from the page's main module."""
    flags = _LINK_FLAGS.split()
    if threads:
        flags += ["--shared-memory", f"--max-memory={2 << 30}"]
    run_tool([*_ZIG, "wasm-ld", *flags, *inputs, "-o", output])
