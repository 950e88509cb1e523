"""Gets the engine and the built addon, the same way as the command line does."""

import hashlib
import os
import re
from functools import cache
from pathlib import Path

import pytest
from filelock import FileLock

from relationship_meter.cli.builder import build_addon
from relationship_meter.cli.console import CommandError
from relationship_meter.cli.engine import find_godot
from relationship_meter.cli.installer import install_addon

from .project import ROOT, Godot, Project

_UNKNOWN_TO_GODOT = {".py", ".pyc", ".c", ".md", ".toml", ".uid", ".import", ".cfg"}


def engine(home, slow=False):
    return Godot(_binary(), home, slow)


@cache
def _binary():
    try:
        return find_godot()
    except CommandError as error:
        pytest.fail(f"Godot is missing: {error}", pytrace=False)


_build = cache(build_addon)


def installed_project(path, godot):
    project = Project.create(path, godot)
    install_addon(path)
    return project


def root_project(godot):
    """The repository's project, imported again only when its assets or global classes change."""
    _build()
    project = Project(ROOT, godot)
    stamp = ROOT / ".godot/imported_for_tests"
    stamp.parent.mkdir(exist_ok=True)
    with FileLock(stamp.with_suffix(".lock")):
        if not stamp.exists() or stamp.read_text() != _fingerprint():
            project.run("--import", timeout=300).check()
            stamp.write_text(_fingerprint())
    return project


def _fingerprint():
    total = hashlib.sha256()
    for folder, subfolders, names in os.walk(ROOT):
        if ".gdignore" in names:
            subfolders.clear()
            continue
        subfolders[:] = sorted(name for name in subfolders if not name.startswith("."))
        for name in sorted(names):
            total.update(_what_an_import_reads(Path(folder, name)))
    return total.hexdigest()


def _what_an_import_reads(file):
    if file.suffix in _UNKNOWN_TO_GODOT or file.name.startswith("."):
        return b""
    if file.suffix in (".tscn", ".tres"):
        return bytes(file) + file.read_bytes().partition(b"\n")[0]
    if file.suffix != ".gd":
        return bytes(file) + file.read_bytes()
    # Nothing refers to a test by uid, so one that has its uid file needs no import.
    if file.name.startswith("test_") and file.with_suffix(".gd.uid").exists():
        return b""
    return bytes(file) + b"".join(re.findall(rb"^class_name .*", file.read_bytes(), re.MULTILINE))
