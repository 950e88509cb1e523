"""A game may end at any moment, whatever its hooks and scripts still hold."""

import pytest

GAME = """
extends Node

static var kept := []

func _ready() -> void:
	var resource := Resource.new()
	var meter := RelationshipMeter.new()
	add_child(meter)
	Relationships.load_script("res://rules.py")
	Relationships.add_hook("method", _keep)
	Relationships.add_hook("bound", _hold.bind(resource, Relationships.snapshot()))
	Relationships.add_hook("lambda", func(change: RelationshipChange) -> float:
		resource.set_meta("change", change)
		ENDING
		return change.amount
	)
	print("gain ", meter.apply_deed(8))
	get_tree().quit()

func _exit_tree() -> void:
	Relationships.apply_deed("wren", 1)

func _keep(change: RelationshipChange) -> float:
	set_meta("change", change)
	return change.amount

static func _hold(change: RelationshipChange, _resource: Resource, _moment: Object) -> float:
	return change.amount
"""
SCENE = """
[gd_scene format=3]
[ext_resource type="Script" path="res://game.gd" id="1"]
[node name="Game" type="Node"]
script = ExtResource("1")
"""
RULES = """
from relationship_meter import presets

class Halver:
    def __call__(self, change):
        return change.amount / 2

    def __del__(self):
        print("goodbye")

spare = Halver()

def setup(world):
    wren = world.add_character("wren", profile=presets.plain())
    wren.on("value_changed", lambda old, new, moment=world.snapshot(): print("wren", new))
    world.add_hook("half", Halver())
"""


@pytest.mark.parametrize("ending", ["kept.append(change)", "get_tree().quit()"])
def test_nothing_crashes_or_leaks_at_exit(project, ending):
    project.write("game.gd", GAME.replace("ENDING", ending))
    project.write("game.tscn", SCENE)
    project.write("rules.py", RULES)
    run = project.run("game.tscn").check()
    assert "gain 4.0\nwren 0.5" in run.log
    assert "Exception ignored" not in run.log
