"""The platforms that games can ship on, and the CPython that each gets."""

import platform as host_system
import sys
from dataclasses import dataclass

from relationship_meter.cli.conda import Package
from relationship_meter.cli.console import CommandError

RUNTIME_FOLDER = "relationship_meter_runtime"
ARCHIVE = "relationship_meter_python.zip"
ENTRY_MODULE = "relationship_meter.nodes"


@dataclass(frozen=True)
class Target:
    """One system and processor to compile for. `packages` starts with `python`."""

    zig: str
    packages: tuple[Package, ...]


@dataclass(frozen=True)
class Platform:
    """One folder of the addon's bin/. Paths are those inside the conda packages."""

    name: str
    folder: str
    targets: tuple[Target, ...]
    library_pattern: str
    #: CPython's library first, then whatever it needs that the system may lack.
    python_libraries: tuple[str, ...]
    interpreter: str = "bin/python3.13"
    headers: str = "include/python3.13"
    standard_library: str = "lib/python3.13"
    extension_modules: str = "lib/python3.13/lib-dynload"

    @property
    def loader(self) -> str:
        return self.library_pattern.format("relationship_meter")

    @property
    def bridge(self) -> str:
        return self.library_pattern.format("relationship_meter_bridge")

    @property
    def module_suffix(self) -> str:
        """The ending of a compiled module's file. macOS needs .dylib, or it is not signed."""
        return ".python" + self.library_pattern.partition("{}")[2]

    @property
    def python_library(self) -> str:
        return self.python_libraries[0].rsplit("/", 1)[-1]


def _target(zig: str, subdir: str, pins: dict[str, str]) -> Target:
    packages = []
    for spec, sha256 in pins.items():
        name, version, build = spec.split()
        packages.append(Package(subdir, name, version, build, sha256))
    return Target(zig, tuple(packages))


_LINUX_X86_64 = _target(
    "x86_64-linux-gnu.2.28",
    "linux-64",
    {
        "python 3.13.16 hf47f18c_102_cp313": (
            "38d9b47548304992a6bcdc9bc5472730a77178047ecee142381acf626984c5d2"
        ),
        "libpython 3.13.16 hd51c5da_102_cp313": (
            "87aa891c1e06aee56aabadf3ac0a1fd07432aa7f3834c24f3baccffcebe9f8bb"
        ),
    },
)
_WINDOWS_X86_64 = _target(
    "x86_64-windows-gnu",
    "win-64",
    {
        "python 3.13.15 h254dcb4_101_cp313": (
            "9e90afd4b0ce8dbc01ce2c38d3988d344cc5764550b00d6d4a377556435d8f32"
        ),
        "libzlib 1.3.2 hfd05255_3": (
            "0629c2cc0404d3bb29d6baa7b4ba62da80797015e86de050db81ea5a07050527"
        ),
        # Only for running this CPython during a build. Its terms forbid passing it on.
        "vc14_runtime 14.44.35208 h818238b_41": (
            "ec706fe9368b837fbd05af4851f5ebef12bef8c471a273f4805f7af788407317"
        ),
    },
)
_MACOS_ARM64 = _target(
    "aarch64-macos.11.0",
    "osx-arm64",
    {
        "python 3.13.13 h20e6be0_100_cp313": (
            "d0fffc5fde21d1ae350da545dfb9e115a8c53bed8a9c5761f9efd4a5581853c1"
        ),
    },
)
_MACOS_X86_64 = _target(
    "x86_64-macos.11.0",
    "osx-64",
    {
        "python 3.13.13 h3d5d122_100_cp313": (
            "6f71b48fe93ebc0dd42c80358b75020f6ad12ed4772fb3555da36000139c0dc7"
        ),
    },
)

LINUX = Platform(
    "linux", "linux-x86_64", (_LINUX_X86_64,), "lib{}.so", ("lib/libpython3.13.so.1.0",)
)
WINDOWS = Platform(
    "windows",
    "windows-x86_64",
    (_WINDOWS_X86_64,),
    "{}.dll",
    ("python313.dll", "zlib.dll"),
    interpreter="python.exe",
    headers="include",
    standard_library="Lib",
    extension_modules="DLLs",
)
# One universal build, because an exported app has a single flat folder for its libraries.
MACOS = Platform(
    "macos",
    "macos-universal",
    (_MACOS_ARM64, _MACOS_X86_64),
    "lib{}.dylib",
    ("lib/libpython3.13.dylib",),
)
# conda-forge has no CPython for the web, so the `web` package compiles one.
WEB = Platform("web", "web-wasm32", (), "{}.wasm", ())
PLATFORMS = {platform.name: platform for platform in (LINUX, WINDOWS, MACOS, WEB)}

_HOSTS = {
    ("linux", "x86_64"): (LINUX, _LINUX_X86_64),
    ("win32", "amd64"): (WINDOWS, _WINDOWS_X86_64),
    ("darwin", "arm64"): (MACOS, _MACOS_ARM64),
    ("darwin", "x86_64"): (MACOS, _MACOS_X86_64),
}


def host() -> tuple[Platform, Target]:
    """This machine's platform and target."""
    key = (sys.platform, host_system.machine().lower())
    if key not in _HOSTS:
        raise CommandError(
            f"this machine ({' '.join(key)}) is not supported. "
            "Use Linux x86_64, Windows x86_64 or macOS."
        )
    return _HOSTS[key]
