"""The scripted playthrough passes, and leaves the player's own files alone."""

import re


def test_the_whole_story_plays_by_input_events(root_project, godot):
    run = root_project.run("--fixed-fps", "60", "--", "--playthrough").check()
    assert re.search(r"^Playthrough: [1-9]\d passed, 0 failed$", run.log, re.M), run.log
    assert "lights a lantern for you" in run.log
    assert list(godot.home.rglob("village*/*.json")) == []
