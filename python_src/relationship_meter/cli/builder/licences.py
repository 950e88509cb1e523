"""The licence file that ships with a game. It covers everything in a platform's folder of bin/."""

from importlib.metadata import distribution, version
from pathlib import Path

from relationship_meter.cli import layout
from relationship_meter.cli.builder import cpython, cpython_source
from relationship_meter.cli.builder.platforms import LINUX, MACOS, WEB, WINDOWS, Platform
from relationship_meter.cli.cache import cached, digest

LICENCES = "relationship_meter_licences.txt"

_NOTICES = "Doc/license.rst"
_NOTICES_HEADING = "Licenses and Acknowledgements for Incorporated Software"
# CPython's list of notices leaves this library out. Its licence is the comment that heads the file.
_HACL = "Modules/_hacl/Hacl_Hash_MD5.c"
_SOURCE_FILES = ("LICENSE", _NOTICES, _HACL)

# Clause 3 of Python's licence asks for a summary of the changes. Keep it true to the build.
_CHANGES = """\
Only the parts of Python's standard library that Relationship Meter uses are included.
Its modules that are written in Python are compiled to bytecode, without their docstrings.
"""
_DESKTOP_CHANGES = """\
The interpreter is conda-forge's build, with the patches in conda-forge's python-feedstock.
The files of its compiled modules are renamed.
"""
_PLATFORM_CHANGES = {
    LINUX: _DESKTOP_CHANGES + "Debugging data is removed from its libraries.\n",
    WINDOWS: _DESKTOP_CHANGES + "Its libraries load ucrtbase.dll in place of vcruntime140.dll.\n",
    MACOS: _DESKTOP_CHANGES + "Its arm64 and x86_64 libraries are joined into universal ones.\n",
    WEB: """\
The interpreter is compiled to WebAssembly from Python's source, with a configuration of our own.
Its tables of built-in and frozen modules, and its Emscripten support code, are replaced.
""",
}


def licence_file(platform: Platform) -> bytes:
    """Each licence under its title. Lines end in LF, so Git leaves the file's checksum alone."""
    texts = {
        "Relationship Meter": _read(layout.PROJECT / "LICENSE"),
        # These two tools link their support code into our libraries.
        "mypyc": _installed("mypy", f"mypy-{version('mypy')}.dist-info/licenses/LICENSE"),
        "Zig": _installed("ziglang", "ziglang/LICENSE"),
        **_python_licences(platform),
        **(_windows_licences() if platform is WINDOWS else {}),
    }
    return "\n".join(f"===== {title} =====\n\n{text}" for title, text in texts.items()).encode()


def _python_licences(platform: Platform) -> dict[str, str]:
    shipped = cpython_source.VERSION if platform is WEB else platform.targets[0].packages[0].version
    notices = _from_source(_NOTICES)
    return {
        f"Python {shipped}": _from_source("LICENSE"),
        "Changes made to Python": _CHANGES + _PLATFORM_CHANGES[platform],
        "Software incorporated in Python": notices[notices.index(_NOTICES_HEADING) :],
    }


def _windows_licences() -> dict[str, str]:
    """Python for Windows has the hash functions built in, and needs zlib's library."""
    zlib = next(each for each in WINDOWS.targets[0].packages if each.name == "libzlib")
    return {
        "HACL*": _from_source(_HACL).partition("*/")[0] + "*/\n",
        f"zlib {zlib.version}": _read(cpython.unpacked(zlib) / "info/licenses/LICENSE"),
        "MinGW-w64": _installed("ziglang", "ziglang/lib/libc/mingw/COPYING"),
    }


def _from_source(name: str) -> str:
    entry = f"python-licences-{digest(cpython_source.SHA256, *_SOURCE_FILES)}"
    folder = cached(entry, lambda new: cpython_source.extract(new, _SOURCE_FILES.__contains__))
    return _read(folder / name)


def _installed(package: str, name: str) -> str:
    return _read(Path(str(distribution(package).locate_file(name))))


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")
