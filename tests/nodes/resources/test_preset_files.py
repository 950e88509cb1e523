"""Each preset is defined in Python. Its file must say the same, as Godot reads it."""

import json

import pytest

from relationship_meter import Profile, presets
from relationship_meter.cli import layout
from relationship_meter.cli.preset_files import resource_text

READER = """extends SceneTree
func _initialize() -> void:
	for name in OS.get_cmdline_user_args():
		var profile = load("res://addons/relationship_meter/presets/%s.tres" % name)
		print(JSON.stringify(profile.to_dict()))
	quit()
"""


@pytest.mark.parametrize("name", presets.NAMES)
def test_the_file_is_up_to_date(name):
    written = (layout.ADDON / f"presets/{name}.tres").read_text(encoding="utf-8")
    assert written == resource_text(presets.named(name)), "See cli/preset_files.py."


def test_godot_reads_each_file_as_its_preset(project):
    project.write("reader.gd", READER)
    log = project.run("--script", "reader.gd", "--", *presets.NAMES).check().log
    read = [Profile.from_dict(json.loads(line)) for line in log.splitlines() if line[:1] == "{"]
    assert read == [presets.named(name) for name in presets.NAMES]
