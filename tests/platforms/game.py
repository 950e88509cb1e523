"""One game that holds every GDScript test, and the way to start any script in it."""

import base64
import json
from pathlib import Path

from relationship_meter.cli import layout
from relationship_meter.cli.files import files_under, mirror
from relationship_meter.cli.godot_project import village_files
from support.harness.project import ROOT, Project

_NOT_FOR_GODOT = (".py", ".pyc", ".c", ".md")


def _is_for_godot(name):
    return name.endswith("sample_rules.py") or not name.endswith(_NOT_FOR_GODOT)


def stage_project(folder, godot):
    """A copy of this repository's project that starts at entry.gd. It has no addon yet."""
    files = village_files(layout.PROJECT)
    for part in ("tests", "examples"):
        found = files_under(ROOT / part).items()
        files |= {f"{part}/{name}": path for name, path in found if _is_for_godot(name)}
    # The sheets there are to be exported as they are, not taken for translations.
    del files["tests/rules/cast/.gdignore"]
    for name in [name for name in files if name.startswith("tests/") and name.endswith(".csv")]:
        files[f"{name}.import"] = b'[remap]\nimporter="keep"\n'
    mirror(files, folder)
    project = Project(folder, godot)
    project.set("application", "run/main_scene", '"res://tests/platforms/entry.tscn"')
    return project


def entry_arguments(arguments, env):
    """A template takes no --path or --script, and a page has no environment: entry.gd stands in."""
    engine, request = [], {"environment": env or {}}
    words = map(str, arguments)
    for word in words:
        if word in ("--path", "--script"):
            request[word.removeprefix("--")] = next(words)
        else:
            engine.append(word)
    packed = base64.b64encode(json.dumps(request).encode()).decode()
    return [*engine, *([] if "--" in engine else ["--"]), packed]


def run_tests(staged, game, script: Path, **options):
    """As `Project.run_tests`, but in the exported game."""
    return Project(staged.path, game).run_tests(script, **options)
