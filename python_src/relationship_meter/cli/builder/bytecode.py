"""The Python that a game ships: ours, and the part of the standard library that it imports."""

import json
import tempfile
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from relationship_meter.cli import layout
from relationship_meter.cli.builder import cpython
from relationship_meter.cli.builder.platforms import Platform, Target
from relationship_meter.cli.cache import cached, digest
from relationship_meter.cli.console import CommandError, step
from relationship_meter.cli.files import files_under
from relationship_meter.rules.api.script_imports import STANDARD_MODULES

_WORKER = Path(__file__).with_name("bytecode_worker.py")

# The interpreter imports these itself, from C, where no scan of imports sees it.
_CODECS = "ascii latin_1 utf_8 utf_8_sig utf_16 utf_16_le utf_16_be utf_32 utf_32_le utf_32_be"
_ALWAYS = [
    *(f"encodings.{name}" for name in _CODECS.split()),
    *("encodings.cp437", "encodings.unicode_escape", "encodings.raw_unicode_escape"),
    *("traceback", "warnings", "typing", "copyreg", "unicodedata"),
]

# Functions of the standard library import these for self-tests, the interactive prompt, processes
# and the like. Each would bring much with it. One that our own code imports is shipped anyway.
_UNWANTED = """
    _pyrepl _socket argparse asyncio ctypes decimal doctest fractions getopt hashlib importlib.abc
    importlib.metadata importlib.readers importlib.resources logging multiprocessing pdb pickle
    pprint pydoc random shutil socket statistics subprocess tempfile tracemalloc unittest zipfile
"""

# These need libraries that are not shipped. The standard library does without them, or says so.
_NEED_LIBRARIES = """
    _bz2 _ctypes _curses _curses_panel _dbm _decimal _elementtree _hashlib _lzma _sqlite3 _ssl
    _tkinter _uuid binascii pyexpat readline zlib
"""


@dataclass(frozen=True)
class Compiled:
    """Bytecode by its name in the archive, and the imports that it does not satisfy itself."""

    files: dict[str, bytes]
    imports: list[str]


def shipped_sources() -> dict[str, Path]:
    """Our Python files that run inside Godot, by module name."""
    modules = {}
    for package in ("gdbind", "relationship_meter"):
        for path in sorted((layout.PYTHON_SOURCE / package).rglob("*.py")):
            parts = path.relative_to(layout.PYTHON_SOURCE).with_suffix("").parts
            if parts[:2] != ("relationship_meter", "cli"):
                modules[".".join(parts).removesuffix(".__init__")] = path
    return modules


def our_code() -> Compiled:
    """Our packages, with their docstrings, which are the editor's help."""
    with tempfile.TemporaryDirectory() as name:
        _compile(Path(name), layout.PYTHON_SOURCE, shipped_sources(), optimize=0, skip=[])
        return _read(Path(name))


def standard_library(root: Path, imports: list[str]) -> Compiled:
    """What these imports need of the standard library in a cached folder, without docstrings."""
    # Leaving out the names of classes and functions keeps the cache key steady.
    modules = {name for name in imports if any(root.glob(name.replace(".", "/") + "*"))}
    modules |= {name.partition(".")[0] for name in imports} | {*_ALWAYS, *STANDARD_MODULES}

    def make(folder: Path) -> None:
        with step("Compiling the standard library"):
            _compile(folder, root, modules, optimize=2, skip=_UNWANTED.split())

    key = digest(Path(__file__), _WORKER, str(root), *sorted(modules))
    return _read(cached(f"standard-library/{key}", make))


def extension_modules(
    platform: Platform, target: Target, ours: Compiled, library: Compiled
) -> dict[str, Path]:
    """The standard library's compiled modules that are imported, by shipped file name."""
    unavailable = set(_NEED_LIBRARIES.split())
    if wanted := sorted(unavailable.intersection(name.partition(".")[0] for name in ours.imports)):
        raise CommandError(
            f"shipped code imports {wanted[0]}, which needs a library that games lack."
        )
    needed = set(library.imports) - unavailable
    folder = cpython.find(target, platform.extension_modules)
    return {
        path.name.partition(".")[0] + platform.module_suffix: path
        for path in sorted(folder.iterdir())
        if path.suffix in (".so", ".pyd") and path.name.partition(".")[0] in needed
    }


def _compile(
    folder: Path, root: Path, modules: Iterable[str], optimize: int, skip: list[str]
) -> None:
    request = {"root": str(root), "modules": sorted(modules), "optimize": optimize}
    request_file = folder / "request.json"
    request_file.write_text(json.dumps({**request, "skip_when_lazy": skip}), encoding="utf-8")
    # Errors name lines only, so the bytecode needs no columns.
    imports = cpython.run_python(["-X", "no_debug_ranges", _WORKER, request_file])
    (folder / "imports.json").write_text(imports, encoding="utf-8")


def _read(folder: Path) -> Compiled:
    files = files_under(folder)
    bytecode = {name: path.read_bytes() for name, path in files.items() if name.endswith(".pyc")}
    return Compiled(bytecode, json.loads(files["imports.json"].read_bytes()))
