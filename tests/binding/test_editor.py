"""A user's first hour: install into an empty project, edit a scene in the editor, and run it."""

import re
import subprocess
import sys
from pathlib import Path

from relationship_meter.cli.builder.platforms import ARCHIVE
from support.harness.project import ROOT

SCENE = """
[gd_scene format=3]
[ext_resource type="Script" path="res://inn.gd" id="1"]
[node name="Inn" type="Node2D"]
script = ExtResource("1")
[node name="Clock" type="RelationshipClock" parent="."]
seconds_per_day = 0.01
[node name="Wren" type="RelationshipMeter" parent="."]
character_id = "wren"
starting_value = 20.0
"""
SCRIPT = """
extends Node2D

func _ready():
    print("reaction ", Relationships.give_gift("bräm", "bun"), " ", $Bram.value)
    get_tree().quit()

func _on_tier_changed(_old_tier, new_tier):
    print("greeting ", new_tier)
"""
WARNS = """
@tool
extends "res://tests/support/case.gd"

func test_the_dialog():
    await frames(30)
    var dialogs = get_tree().root.find_children("", "AcceptDialog", true, false)
    var ours = dialogs.filter(func(dialog): return "Do not save" in dialog.dialog_text)
    assert_has(ours[0].dialog_text, "relationship_meter_python.zip")
    if DisplayServer.get_name() != "headless":
        assert_true(ours[0].visible)
        await screenshot("start_failure")
"""


def saved_properties(scene, node):
    section = next(part for part in scene.split("\n[") if part.startswith(f'node name="{node}"'))
    return set(re.findall(r"^(\w+) = ", section, re.MULTILINE))


def test_install_import_edit_save_and_run(empty_project, slow):
    project = empty_project
    command = [sys.executable, "-m", "relationship_meter.cli", "install", project.path]
    subprocess.run(command, cwd=ROOT / "python_src", check=True, timeout=600)
    project.write("inn.gd", SCRIPT)
    project.write("inn.tscn", SCENE)
    project.run("--import").check()

    script = Path(__file__).with_name("in_editor.gd")
    project.run_tests(script, display=slow, arguments=["--single-window"]).check()
    scene = project.read("inn.tscn")
    assert saved_properties(scene, "Bram") == {"character_id", "starting_value", "personality"}
    assert saved_properties(scene, "Wren") == {"character_id", "starting_value"}
    assert saved_properties(scene, "Clock") == {"seconds_per_day"}

    assert "greeting friendly\nreaction loved 37.0" in project.run("inn.tscn").check().log


def test_the_editor_warns_against_saving_when_python_did_not_start(project, slow):
    next(project.path.rglob(ARCHIVE)).unlink()
    report = project.run_tests(WARNS, display=slow, arguments=["--single-window"])
    faults = report.faults("test_the_dialog")
    assert any("Do not save" in fault for fault in faults)
    assert [fault for fault in faults if not fault.startswith("outside any finished test")] == []
    # Scripts that use the missing classes cannot parse, but the two that report the failure must.
    assert not re.search(r"GDScript::reload .*/(plugin|relationships)\.gd", report.run.log)
