"""Writes the Godot side of each method and signal of the rules from its one declaration."""

import subprocess
import sys
from pathlib import Path

from relationship_meter.cli import layout
from relationship_meter.cli.generate import gdscript, python
from relationship_meter.cli.generate.declarations import read_declarations

_PACKAGE = layout.PYTHON_SOURCE / "relationship_meter"
_RELATIONSHIP = [f"relationship_{part}" for part in ("readings", "deeds", "story", "memory")]
_WORLD = ["world_cast", "world_society", "world_base", "world", "world_saves"]


def generated_files() -> dict[Path, str]:
    """What each generated file should hold."""
    declared = read_declarations(_sources(_RELATIONSHIP))
    of_world = read_declarations(_sources(_WORLD), only_flat=True)
    tidy_imports = ["ruff", "check", "-q", "--select=F401,I", "--fix", "-"]
    format_python = ["ruff", "format", "--stdin-filename", "generated.py"]
    format_gdscript = ["gdtoolkit.formatter", "-"]
    module = _run(tidy_imports, python.module(declared, of_world))
    return {
        _PACKAGE / "nodes" / "generated.py": _run(format_python, module),
        layout.ADDON / "relationships.gd": _run(
            format_gdscript, gdscript.autoload(declared, of_world)
        ),
    }


def write_generated_files() -> None:
    for file, text in generated_files().items():
        file.write_text(text, "utf-8", newline="\n")


def _sources(modules: list[str]) -> list[str]:
    return [(_PACKAGE / f"rules/api/{name}.py").read_text("utf-8") for name in modules]


def _run(formatter: list[str], source: str) -> str:
    command = [sys.executable, "-m", *formatter]
    return subprocess.check_output(command, input=source, encoding="utf-8", cwd=layout.PROJECT)
