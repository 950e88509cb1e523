"""Builds the addon's bin/ folder when it is stale."""

import hashlib
import json
from collections.abc import Iterable, Sequence
from pathlib import Path

from relationship_meter.cli import layout
from relationship_meter.cli.builder import bytecode, dependencies, machine_code, runtime, web
from relationship_meter.cli.builder.platforms import PLATFORMS, WEB, Platform, host
from relationship_meter.cli.cache import digest, locked
from relationship_meter.cli.files import mirror, replace_file
from relationship_meter.cli.godot_project import addon_version, list_extension, own_project

MANIFEST = "build.json"


def build_addon(platforms: Iterable[Platform] = ()) -> Path:
    """Bring our own project's addon up to date, with these platforms too. Returns its folder."""
    project = own_project()
    addon = project / layout.ADDON_PATH
    wanted = platforms_for(addon, platforms)
    for platform in wanted:
        build_platform(platform, addon)
        dependencies.list_files(platform, addon)
    list_extension(project)
    return addon


def platforms_for(addon: Path, others: Iterable[Platform] = ()) -> list[Platform]:
    """This machine's platform, then those that the addon already has, then `others`."""
    present = [each for each in PLATFORMS.values() if (addon / "bin" / each.folder).is_dir()]
    return list(dict.fromkeys([host()[0], *present, *others]))


def build_platform(platform: Platform, addon: Path, compiler: Sequence[str] = ()) -> None:
    """Fill one folder of an addon's bin/. `compiler` is a C compiler's command, to replace zig."""
    folder = addon / "bin" / platform.folder
    version = addon_version(addon)
    key = digest(_sources_key(), version, str(machine_code.is_wanted()), *compiler)
    with locked(f"bin-{digest(str(folder.resolve()))}"):
        if read_manifest(folder).get("sources") == key and not damaged_files(folder):
            return
        files = web.files() if platform is WEB else runtime.platform_files(platform, compiler)
        hashes = {name: hashlib.sha256(data).hexdigest() for name, data in files.items()}
        manifest = {"version": version, "sources": key, "files": hashes}
        replace_file(addon / "bin/.gdignore", b"")
        mirror({**files, MANIFEST: json.dumps(manifest, indent=2).encode() + b"\n"}, folder)


def read_manifest(folder: Path) -> dict[str, object]:
    """What the build recorded in a platform's folder; empty if that is missing or unreadable."""
    try:
        manifest = json.loads((folder / MANIFEST).read_bytes())
    except (OSError, ValueError):
        return {}
    return manifest if isinstance(manifest, dict) else {}


def built_files(folder: Path) -> dict[str, str]:
    """The checksum of each file that the build put in a platform's folder."""
    hashes = read_manifest(folder).get("files")
    return hashes if isinstance(hashes, dict) else {}


def damaged_files(folder: Path) -> list[str]:
    """The files of a platform's folder that are missing, or not as they were built."""
    hashes = built_files(folder)
    if not hashes:
        return [MANIFEST]
    return [
        name
        for name, expected in hashes.items()
        if not (folder / name).is_file()
        or hashlib.sha256((folder / name).read_bytes()).hexdigest() != expected
    ]


def _sources_key() -> str:
    python = bytecode.shipped_sources()
    native = sorted(layout.NATIVE.rglob("*.[ch]"))
    builder = sorted(Path(__file__).parent.rglob("*.py"))
    return digest(*python, *python.values(), *native, *builder)
