"""The guide's Python file is used as the guide says: in a game, under pytest and in a forecast."""

import re
import shlex
import subprocess
import sys

from relationship_meter.rules.api.script_imports import STANDARD_MODULES

from .pages import Page
from .test_gdscript import promised_output

GUIDE = Page.read("docs/guides/your-own-rules.md")
RULES, TEST = (sample.code for sample in GUIDE.samples("py"))
(LOADER,) = (each for each in GUIDE.samples("gdscript") if "load_script" in each.code)


def python(folder, *arguments):
    command = [sys.executable, "-m", *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True).stdout


def test_the_file_runs_under_pytest_and_in_the_forecast(tmp_path):
    (tmp_path / "game_rules.py").write_text(RULES)
    (tmp_path / "test_hard.py").write_text(TEST)
    assert "1 passed" in python(tmp_path, "pytest")
    arguments = shlex.split(GUIDE.samples("sh")[0].code)[1:]
    with_script = python(tmp_path, "relationship_meter.cli", *arguments)
    assert with_script != python(tmp_path, "relationship_meter.cli", *arguments[:-2])


def test_the_file_runs_in_a_game(project):
    project.write("game_rules.py", RULES)
    script = f"""
        extends "res://tests/support/case.gd"

        func test_it() -> void:
            {LOADER.code.strip()}
            assert_eq(add_node("RelationshipMeter").apply_deed(-8), -12)
    """
    project.run_tests(script).check()


def test_every_other_sample_says_what_it_prints_and_so_is_run():
    assert all(promised_output(each) for each in GUIDE.samples("gdscript") if each != LOADER)


def test_the_listed_modules_are_those_that_a_script_can_import():
    listed = GUIDE.prose.partition("these standard modules:")[2].partition("Any other")[0]
    assert tuple(re.findall(r"`(.+?)`", listed)) == STANDARD_MODULES
