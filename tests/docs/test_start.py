"""Follows the start page in a new project, with its own scripts, numbers and table."""

import json
import re
from pathlib import Path

from .pages import Page

START = Page.read("docs/start.md")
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


def setting(label):
    return re.search(rf"set \*\*{label}\*\* to `(\w+)`", START.text)[1]


def test_the_start_page_does_what_it_says(project):
    greeting, saving = (sample.code for sample in START.samples("gdscript"))
    project.write("greeting.gd", greeting)
    project.write("saving.gd", f"{greeting}\n\n{saving}")
    clock = CLOCK.format(seconds=setting("Seconds per Day"))
    for step, script, more in [(2, "greeting", ""), (3, "greeting", clock), (4, "saving", clock)]:
        scene = SCENE.format(script=f"{script}.gd", character_id=setting("Character ID"))
        project.write(f"step_{step}.tscn", scene + more)
    table = re.findall(r"^\|(.*?)\| (-?\d+) \| (.*?) \|", START.text, re.MULTILINE)
    assert len(table) > 3
    steps = Path(__file__).with_name("start_steps.gd")
    project.run_tests(steps, env={"START_TABLE": json.dumps(table)}).check()
