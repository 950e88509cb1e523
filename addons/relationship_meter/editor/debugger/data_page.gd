@tool
extends HBoxContainer
## What the game keeps with the chosen relationship, and with the world.

const Lines := preload("lines.gd")

var _own := Lines.new("Relationship data")
var _world := Lines.new("World data")


func _init() -> void:
	name = "Data"
	add_child(_own)
	add_child(_world)


func show_snapshot(snapshot: Dictionary) -> void:
	var own: Array = snapshot.chosen.get("data", [])
	_own.show_lines("From set_data" if own else "Nothing from set_data", own)
	if "world_data" in snapshot:
		var lines: Array = snapshot.world_data
		_world.show_lines("From set_world_data" if lines else "Nothing from set_world_data", lines)
