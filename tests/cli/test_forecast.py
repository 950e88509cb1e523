import json
import os
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from relationship_meter import presets
from relationship_meter.cli import layout
from relationship_meter.cli.console import CommandError
from relationship_meter.cli.pacing import profile_file

PROFILE = """[gd_resource type="RelationshipProfile" format=3]

[ext_resource type="RelationshipAxis" path="res://parts/loyalty é.tres" id="1"]

[sub_resource type="RelationshipTier" id="low"]
name = "new"

[sub_resource type="RelationshipTier" id="high"]
name = "sworn <&>"
enter_at = 30

[resource]
axes = [ExtResource("1")]
tiers = [SubResource("low"), SubResource("high")]
"""
AXIS = """[gd_resource type="RelationshipAxis" format=3]

[resource]
name = "loyalty"
daily_gain_limit = 10
"""


def run(*arguments, cwd=None):
    return subprocess.run(
        [sys.executable, "-m", "relationship_meter.cli", "forecast", *map(str, arguments)],
        env={**os.environ, "PYTHONPATH": str(layout.PYTHON_SOURCE)},
        cwd=cwd,
        capture_output=True,
        encoding="utf-8",
    )


@pytest.fixture
def profile(empty_project):
    empty_project.write("parts/loyalty é.tres", AXIS)
    empty_project.write("profiles/guard.tres", PROFILE)
    return empty_project.path / "profiles/guard.tres"


def test_a_preset_prints_its_table():
    printed = run("classic").stdout
    assert ["friendly", "(tier)", "2", "10", "2", "2"] in [x.split() for x in printed.splitlines()]
    assert "loses friendly in 7 days" in printed


def test_a_mode_is_played_up_to_its_ceiling():
    printed = run("courtship", "--mode", "suitor").stdout
    assert "Played in the mode suitor, which stops at hearts_8." in printed
    assert "hearts_9" not in printed


def test_a_file_with_parts_in_other_files_gives_json_and_a_chart(profile, tmp_path):
    result = run(profile, "--days", 9, "--json", "--svg", tmp_path / "chart.svg")
    devoted = json.loads(result.stdout)["plays"][0]
    assert devoted["tiers"] == {"new": 0, "sworn <&>": 3}
    assert len(devoted["values"]) == 10
    chart = ElementTree.parse(tmp_path / "chart.svg")
    assert {"sworn <&>", "gift spammer"} <= {part.text for part in chart.iter()}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (PROFILE.replace("= 30", "= 30\ngap = -1"), "tiers[1].gap"),
        (PROFILE.replace("= 30", '= "30"'), "Use a value of type float"),
        (PROFILE.replace("enter_at", "enters_at"), "Did you mean 'enter_at'"),
        (PROFILE.replace("parts/", "gone/"), "which is missing"),
        ("\ufeff" + PROFILE, "byte-order mark"),
        (PROFILE.replace('id="high"', 'id="höch"'), "guard.tres:14 - Parse Error"),
        (AXIS, "It holds something else"),
    ],
    ids=["invalid", "wrong type", "misspelt", "missing part", "marked", "unknown part", "an axis"],
)
def test_a_bad_file_is_refused_with_its_cause(profile, text, words):
    profile.write_text(text, encoding="utf-8")
    result = run(profile)
    assert (result.returncode, result.stdout) == (1, "")
    assert words in result.stderr


def test_a_profile_with_a_script_is_read_as_the_game_would(profile):
    script = "extends RelationshipProfile\n@export var icon := 0\nfunc _init():\n\tgift_loved = 4\n"
    profile.with_name("guard.gd").write_text(script)
    link = '[ext_resource type="Script" path="res://profiles/guard.gd" id="s"]\n[sub_resource'
    text = PROFILE.replace("[sub_resource", link, 1) + 'script = ExtResource("s")\nicon = 3\n'
    profile.write_text(text, encoding="utf-8")
    assert profile_file.read_profile(profile).gift_loved == 4


@pytest.mark.parametrize("typed", ["clasic", "~nobody_here/guard.tres"])
def test_an_unknown_name_lists_the_presets(typed):
    (line,) = run(typed).stderr.splitlines()
    assert ", ".join(presets.NAMES) in line


@pytest.mark.parametrize("typed", ["../profiles/guard.tres", "../../guard.tres"])
def test_a_path_may_go_up_from_inside_a_project(profile, typed):
    folder = profile.parent.with_name("parts")
    (folder / "../../parts").mkdir()
    (folder / "../../parts/loyalty é.tres").write_text(AXIS, encoding="utf-8")
    (folder / "../../guard.tres").write_text(PROFILE, encoding="utf-8")
    assert "sworn <&>" in run(typed, cwd=folder).stdout


def test_godot_timing_out_is_one_line(profile, monkeypatch):
    monkeypatch.setattr(profile_file, "_SECONDS", 0.001)
    with pytest.raises(CommandError, match=r"^Godot did not read .*guard.tres.* again\.$"):
        profile_file.read_profile(profile)


def test_control_characters_in_a_name_are_spelt_out(profile, tmp_path):
    profile.write_text(PROFILE.replace("<&>", r"\u0001\u001b[2J"), encoding="utf-8")
    result = run(profile, "--svg", tmp_path / "chart.svg")
    spelt = r"sworn \x01\x1b[2J"
    assert spelt in result.stdout
    assert "\x1b" not in result.stdout
    assert spelt in {part.text for part in ElementTree.parse(tmp_path / "chart.svg").iter()}


def test_a_scripts_hooks_count_and_its_errors_are_shown(tmp_path):
    def forecast_with(line):
        (tmp_path / "rules.py").write_text(f"def setup(world):\n    print('hello')\n    {line}")
        return run("classic", "--days", "4", "--script", "rules.py", "--json", cwd=tmp_path)

    slowed = forecast_with("world.add_hook('slow', lambda change: 0)")
    assert "hello" in slowed.stderr
    assert {value for play in json.loads(slowed.stdout)["plays"] for value in play["values"]} == {0}
    for line in (
        "1 / 0",
        "world.add_hook('odd', lambda change: 1 / 0)",
        "world.on('days_passed', lambda days: 1 / 0)",
    ):
        failed = forecast_with(line)
        assert (failed.returncode, failed.stdout) == (1, "")
        assert "rules.py:3: ZeroDivisionError" in failed.stderr
        assert "Traceback" not in failed.stderr
