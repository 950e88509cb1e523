"""Long play and many starts. --slow gives the full sizes."""

import sys
from pathlib import Path

import pytest

from support.harness.plant import PROBE, plant

HERE = Path(__file__).parent
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs /proc")

GAME = """
[gd_scene format=3]
[ext_resource type="Resource" path="res://addons/relationship_meter/presets/companion.tres" id="1"]
[node name="Game" type="Node"]
[node name="Clock" type="RelationshipClock" parent="."]
seconds_per_day = 0.001
[node name="Bram" type="RelationshipMeter" parent="."]
character_id = "bram"
starting_value = 50.0
[node name="Fern" type="RelationshipMeter" parent="."]
profile = ExtResource("1")
[connection signal="value_changed" from="Bram" to="." method="print_tree" unbinds=2]
"""


@linux_only
def test_long_play_leaves_memory_flat(project):
    plant(project.path, PROBE)
    report = project.run_tests(HERE / "long_play.gd").check()
    print(*(line for line in report.run.log.splitlines() if line.startswith("objects")), sep="\n")


def test_the_game_starts_and_quits_cleanly_again_and_again(project, slow):
    project.write("game.tscn", GAME)
    for _ in range(100 if slow else 5):
        run = project.run("game.tscn", "--fixed-fps", "60", "--quit-after", "3").check()
        assert "Bram" in run.log, "a day should have passed"
