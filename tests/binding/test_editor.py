"""A user's first hour: install into an empty project, edit a scene in the editor, and run it."""

import re
import subprocess
import sys
from pathlib import Path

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
