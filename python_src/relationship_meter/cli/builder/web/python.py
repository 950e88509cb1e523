"""CPython for a browser, compiled from its release tarball as it is."""

from pathlib import Path

from relationship_meter.cli.builder import cpython, cpython_source
from relationship_meter.cli.builder.web import toolchain
from relationship_meter.cli.cache import cached, digest
from relationship_meter.cli.console import step

_NEEDED = ("Include/", "Lib/", "Modules/", "Objects/", "Parser/", "Programs/", "Python/")

#: The compiled modules of the standard library, and their files in Modules/.
MODULES = {
    "_abc": "_abc.c",
    "_codecs": "_codecsmodule.c",
    "_collections": "_collectionsmodule.c",
    "_csv": "_csv.c",
    "_functools": "_functoolsmodule.c",
    "_heapq": "_heapqmodule.c",
    "_io": "_io/*.c",
    "_json": "_json.c",
    "_opcode": "_opcode.c",
    "_operator": "_operator.c",
    "_signal": "signalmodule.c",
    "_sre": "_sre/sre.c",
    "_stat": "_stat.c",
    "_thread": "_threadmodule.c",
    "_typing": "_typingmodule.c",
    "_weakref": "_weakref.c",
    "atexit": "atexitmodule.c",
    "errno": "errnomodule.c",
    "faulthandler": "faulthandler.c",
    "gc": "gcmodule.c",
    "itertools": "itertoolsmodule.c",
    "math": "mathmodule.c",
    "posix": "posixmodule.c",
    "time": "timemodule.c",
    "unicodedata": "unicodedata.c",
}
#: Each built-in module's function. Those that are not in MODULES are parts of the interpreter.
BUILT_IN = {
    **{name: f"PyInit_{name}" for name in (*MODULES, "_ast", "_imp", "_string", "_tokenize")},
    "_warnings": "_PyWarnings_Init",
    "marshal": "PyMarshal_Init",
}
_CORE = "Objects/*.c Parser/**/*.c Python/*.c Modules/getbuildinfo.c Modules/getpath.c"
# Inputs to generators, other systems' files, and those that native/web/python.c replaces.
_LEFT_OUT = """
    bytecodes dup2 dynload_hpux dynload_shlib dynload_win emscripten_signal emscripten_trampoline
    frozen frozenmain optimizer_bytecodes
"""
_FROZEN = {
    "getpath": "Modules/getpath.py",
    "importlib._bootstrap": "Lib/importlib/_bootstrap.py",
    "importlib._bootstrap_external": "Lib/importlib/_bootstrap_external.py",
    "zipimport": "Lib/zipimport.py",
}
_TEXTS = {
    **dict.fromkeys(("ABIFLAGS", "DATE", "TIME", "PREFIX", "EXEC_PREFIX", "VPATH"), ""),
    "PLATFORM": "emscripten",
    "PLATLIBDIR": "lib",
    "VERSION": "3.13",
}
_FLAGS = [
    *("-std=c11", "-Os", "-DNDEBUG", "-fwrapv", "-w", "-DPy_BUILD_CORE"),
    *(f'-D{name}="{text}"' for name, text in _TEXTS.items()),
]


def source() -> Path:
    """The unpacked tarball, with the headers of its frozen modules."""

    def unpack(folder: Path) -> None:
        cpython_source.extract(
            folder, lambda name: name.startswith(_NEEDED) and "/test/" not in name
        )
        for name, path in _FROZEN.items():
            header = folder / f"Python/frozen_modules/{name}.h"
            cpython.run_python([folder / "Programs/_freeze_module.py", name, folder / path, header])

    return cached(f"web/python-source-{cpython_source.SHA256[:16]}", unpack)


def includes() -> list[str]:
    """The flags with which C finds CPython's headers."""
    folders = ("Include", "Include/internal", "Python", "")
    return [flag for name in folders for flag in ("-isystem", str(source() / name))]


def libraries(threads: bool) -> list[Path]:
    """The interpreter and its compiled modules, as static libraries."""
    modules = [f"Modules/{pattern}" for pattern in MODULES.values()]
    flags = _FLAGS if threads else [*_FLAGS, *toolchain.WITHOUT_THREADS]
    variant = "with threads" if threads else "without threads"
    return [
        _library(f"CPython {variant}", _CORE.split(), flags),
        _library(f"CPython's modules {variant}", modules, flags),
    ]


def identity() -> str:
    """All that decides what the C that includes Python.h compiles to."""
    return digest(
        cpython_source.SHA256, toolchain.IDENTITY, *sorted((toolchain.NATIVE / "include").iterdir())
    )


def _library(title: str, patterns: list[str], flags: list[str]) -> Path:
    def build(folder: Path) -> None:
        root = source()
        found = [path for pattern in patterns for path in sorted(root.glob(pattern))]
        files = {
            f"{path.parent.name}_{path.stem}": path
            for path in found
            if path.stem not in _LEFT_OUT.split()
        }
        with step(f"Compiling {title} for the web (once)"):
            toolchain.compile_each(files, [*flags, *includes()], folder)
            toolchain.gather(folder, "python.a")

    key = digest(identity(), _LEFT_OUT, *patterns, *flags)
    return cached(f"web/python-{key}", build) / "python.a"
