"""Follows the start page in a new project, with its own scripts, numbers and table."""

import json
import re
from pathlib import Path

from .pages import Page

START = Page.read("docs/guides/start.md")
SCENE = """
[gd_scene format=3]

[ext_resource type="Script" path="res://{script}" id="1"]

[node name="Bram" type="Label"]
script = ExtResource("1")

[node name="RelationshipMeter" type="RelationshipMeter" parent="."]
character_id = "{character_id}"
"""
CLOCK = """
[node name="RelationshipClock" type="RelationshipClock" parent="."]
seconds_per_day = {seconds}
"""
# What the editor saves after the last step and both recipes.
RECIPES = """
[gd_scene format=3]
[ext_resource type="Script" path="res://gifts.gd" id="1"]
[ext_resource type="Script" path="res://addons/relationship_meter/adapters/trigger.gd" id="2"]
[sub_resource type="RelationshipPersonality" id="bram"]
loved = PackedStringArray("honey")
[sub_resource type="RelationshipPersonality" id="mira"]
hated = PackedStringArray("honey")
[node name="Bram" type="Label"]
script = ExtResource("1")
[node name="RelationshipMeter" type="RelationshipMeter" parent="."]
character_id = "bram"
personality = SubResource("bram")
[node name="Trigger" type="Node" parent="RelationshipMeter"]
script = ExtResource("2")
condition = 3
tier = "friendly"
report_state = true
[node name="RelationshipMeter2" type="RelationshipMeter" parent="."]
character_id = "mira"
personality = SubResource("mira")
[node name="RelationshipClock" type="RelationshipClock" parent="."]
seconds_per_day = 5.0
[node name="Door" type="ColorRect" parent="."]
[connection signal="toggled" from="RelationshipMeter/Trigger" to="Door" method="set_visible"]
"""


def setting(label):
    return re.search(rf"set \*\*{label}\*\* to `(\w+)`", START.text)[1]


def test_the_start_page_does_what_it_says(project):
    greeting, saving, gifts = (sample.code for sample in START.samples("gdscript"))
    project.write("greeting.gd", greeting)
    project.write("saving.gd", f"{greeting}\n\n{saving}")
    project.write("gifts.gd", f"{greeting}\n\n{saving}\n\n{gifts}")
    project.write("step_5.tscn", RECIPES)
    clock = CLOCK.format(seconds=setting("Seconds per Day"))
    for step, script, more in [(2, "greeting", ""), (3, "greeting", clock), (4, "saving", clock)]:
        scene = SCENE.format(script=f"{script}.gd", character_id=setting("Character ID"))
        project.write(f"step_{step}.tscn", scene + more)
    table = re.findall(r"^\|(.*?)\| (-?\d+) \| (.*?) \|", START.text, re.MULTILINE)
    assert len(table) > 3
    steps = Path(__file__).with_name("start_steps.gd")
    report = project.run_tests(steps, env={"START_TABLE": json.dumps(table)}).check()
    printed = re.search(r'The Output panel says "(.*?)" and "(.*?)"', START.text).groups()
    assert "\n".join(printed) in report.output("test_two_characters_take_one_gift_differently")
