"""Plays our examples in other people's addons. Each test is skipped unless it is given a copy."""

import os
import shutil
from pathlib import Path

import pytest

from relationship_meter.cli.dialogic import update_extension
from support.harness.project import ROOT

HERE = Path(__file__).parent


def add_addon(project, variable, name):
    folder = os.environ.get(variable)
    if not folder:
        pytest.skip(f"Set {variable} to a copy of addons/{name}, with any update check off.")
    shutil.copytree(folder, project.path / "addons" / name)
    shutil.copytree(ROOT / "examples/dialogue", project.path / "examples/dialogue")
    base = HERE / "foreign/example_case.gd"
    project.write(base.relative_to(ROOT), base.read_text("utf-8"))
    project.write("tests/support/case.gd", "extends Node")
    project.write(base.with_name(".gdignore").relative_to(ROOT), "")


def enable(project, name, autoload, script):
    plugins = ", ".join(
        f'"res://addons/{each}/plugin.cfg"' for each in ("relationship_meter", name)
    )
    project.set("editor_plugins", "enabled", f"PackedStringArray({plugins})")
    project.set("autoload", autoload, f'"*res://addons/{name}/{script}"')


def import_all(project):
    # The first import of a plugin loads it before its images, and logs errors for them.
    project.run("--import", timeout=600)
    run = project.run("--import", timeout=600)
    assert [problem for problem in run.problems if "relationship" in problem.lower()] == []


def test_dialogue_manager(project):
    add_addon(project, "DIALOGUE_MANAGER_DIR", "dialogue_manager")
    enable(project, "dialogue_manager", "DialogueManager", "dialogue_manager.gd")
    if 'version="3.' in project.read("addons/dialogue_manager/plugin.cfg"):
        example = "examples/dialogue/bram.dialogue"
        project.write(example, project.read(example).replace(" /]", "]"))
    import_all(project)
    project.run_tests(HERE / "foreign/dialogue_manager.gd").check()


def test_dialogic(project):
    add_addon(project, "DIALOGIC_DIR", "dialogic")
    enable(project, "dialogic", "Dialogic", "Core/DialogicGameHandler.gd")
    update_extension(project.path)
    project.write("other.dtl", '{Relationships.opening_tier("bram")}\nreturn')
    project.set("dialogic", "variables", '{"item": "", "reaction": ""}')
    project.set("dialogic", "directories/dtl_directory", '{"other": "res://other.dtl"}')
    project.set("input", "dialogic_default_action", '{"deadzone": 0.5, "events": []}')
    import_all(project)
    report = project.run_tests(HERE / "foreign/dialogic.gd")
    if "Alpha-19" in project.read("addons/dialogic/plugin.cfg").title():
        # Its autoload makes a spare of each of its own subsystems, and never frees them.
        leaks = ["ObjectDB instances leaked", "resources still in use"]
        report.run.check(expect=[*leaks, "no field 'onse'", "unlimited is 'yes'"])
        faults = [fault for test in report.tests for fault in report.faults(test)]
        assert [fault for fault in faults if not fault.startswith("outside any")] == []
    else:
        report.check()


def test_sky3d(project):
    add_addon(project, "SKY3D_DIR", "sky_3d")
    import_all(project)
    project.run_tests(HERE / "test_calendar.gd").check()
    project.run_tests(HERE / "foreign/sky3d.gd").check()
