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

_LOADED_WITHOUT_IMPORT = {".py", ".pyc", ".md", ".uid", ".import", ".cfg", ".tscn", ".tres"}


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
        fingerprint = _fingerprint()
        if not stamp.exists() or stamp.read_text() != fingerprint:
            project.run("--import", timeout=300).check()
            stamp.write_text(fingerprint)
    return project


def _fingerprint():
    total = hashlib.sha256()
    for folder, subfolders, names in os.walk(ROOT):
        hidden = ".gdignore" in names
        subfolders[:] = [] if hidden else sorted(n for n in subfolders if not n.startswith("."))
        for file in [] if hidden else (Path(folder, name) for name in sorted(names)):
            if file.suffix == ".gd":
                names_declared = re.findall(rb"^class_name .*", file.read_bytes(), re.MULTILINE)
                total.update(bytes(file) + b"".join(names_declared))
            elif file.suffix not in _LOADED_WITHOUT_IMPORT and not file.name.startswith("."):
                total.update(bytes(file) + file.read_bytes())
    return total.hexdigest()
