"""The editor on a machine where the extension cannot start. No file may lose anything."""

import re
from pathlib import Path

import pytest

from relationship_meter.cli import layout
from relationship_meter.cli.builder.platforms import ARCHIVE

HEARTS = f"{layout.ADDON_PATH}/presets/hearts.tres"
GAUGE = f"{layout.ADDON_PATH}/ui/relationship_gauge.gd"
FILES = {
    "inn.gd": "extends Node2D\n\nfunc _on_tier_changed(_old, _new):\n\tpass\n",
    "inn.tscn": f"""
        [gd_scene format=3]
        [ext_resource type="Script" path="res://inn.gd" id="1"]
        [ext_resource type="RelationshipProfile" path="res://{HEARTS}" id="2"]
        [sub_resource type="RelationshipPersonality" id="tastes"]
        loved = PackedStringArray("honey")
        [node name="Inn" type="Node2D"]
        script = ExtResource("1")
        [node name="Meter" type="RelationshipMeter" parent="."]
        profile = ExtResource("2")
        personality = SubResource("tastes")
        [connection signal="tier_changed" from="Meter" to="." method="_on_tier_changed"]
    """,
    # It names none of the addon's classes, and would lose its connection all the same.
    "town.tscn": """
        [gd_scene format=3]
        [ext_resource type="PackedScene" path="res://inn.tscn" id="1"]
        [node name="Town" type="Node2D"]
        [node name="Inn" parent="." instance=ExtResource("1")]
        [connection signal="state_loaded" from="Inn/Meter" to="." method="hide"]
        [editable path="Inn"]
    """,
    "hud.tscn": f"""
        [gd_scene format=3]
        [ext_resource type="Script" path="res://{GAUGE}" id="1"]
        [node name="Gauge" type="Control"]
        script = ExtResource("1")
        character_id = "bram"
    """,
    "plain.tscn": '[gd_scene format=3]\n[node name="Plain" type="Node2D"]\n',
    "bram.tres": '[gd_resource type="RelationshipPersonality" format=3]\n[resource]\n',
}


@pytest.mark.parametrize(
    ("missing", "cause"),
    [("bin", "is not installed"), pytest.param(ARCHIVE, "zip is missing", marks=pytest.mark.slow)],
)
def test_saving_leaves_the_files_that_use_the_addon_whole(project, missing, cause, slow):
    for name, text in FILES.items():
        project.write(name, text)
    kept = {name: project.read(name) for name in [*FILES, HEARTS] if name != "plain.tscn"}
    lost = next(project.path.rglob(missing))
    lost.rename(f"{lost}.away")

    script = Path(__file__).with_name("without_extension.gd")
    env = {"CAUSE": cause, "MISSING": str(lost)}
    report = project.run_tests(script, display=slow, arguments=["--single-window"], env=env)
    faults = [fault for test in report.tests for fault in report.faults(test)]
    expected = ("outside any finished test", "unexpected: Parse Error", "unexpected: Compile Error")
    assert [fault for fault in faults if not fault.startswith(expected)] == []
    assert report.run.code == 0
    assert "nonexistent inspector plugin" not in report.run.log
    assert any("Relationship Meter did not start" in text for text in report.run.problems)
    # Scripts that use the missing classes cannot compile, but those that report the failure must.
    assert not re.search(r"GDScript::reload .*/(plugin|relationships)\.gd", report.run.log)

    assert {name: project.read(name) for name in kept} == kept
    for edited in ("inn.without_relationships", "town.without_relationships", "plain"):
        assert "position = Vector2(77, 0)" in project.read(f"{edited}.tscn")
    assert "RelationshipHandle" not in project.read("project.godot")
