@tool
extends "editor_case.gd"
## Runs a game from the editor, with the Relationships tab open.

const VILLAGE := """extends Node2D
func _ready() -> void:
	var world := get_node("/root/Relationships")
	var courtship := load("res://addons/relationship_meter/presets/courtship.tres")
	$RelationshipMeter.apply_deed(8, "swept")
	for id in ["Hazel", "Moss", "Pip"]:
		world.add_character(id)
	world.add_character("Wren", {"profile": courtship})
	for opinion in [["Pip", "Bram", 60], ["Moss", "Bram", -45], ["Bram", "Hazel", 35]]:
		world.of(opinion[0], opinion[1]).set_value(opinion[2])
	$RelationshipMeter.add_modifier("charm", 30, {"days": 3})
	$RelationshipMeter.add_modifier("festival", 0, {"gain_scale": 2})
	$RelationshipMeter.make_promise("fence", 2)
	world.start_rumour("thief", -20, ["Moss"])
	for pair in [["Moss", "Bram"], ["Moss", "Hazel"], ["Bram", "Pip"]]:
		world.gossip(pair[0], pair[1])
"""
const SAGA := """extends Node2D
func _ready() -> void:
	var world := get_node("/root/Relationships")
	var ranked: Resource = load("res://addons/relationship_meter/presets/plain.tres")
	ranked = ranked.duplicate_deep(Resource.DEEP_DUPLICATE_ALL)
	ranked.tiers[2].needs_promotion = true
	var snob := {"attitudes": {"peasant": -5}}
	world.update_character("Bram", {"profile": ranked, "personality": snob})
	world.add_character("player", {"character_tags": ["peasant"]})
	world.spawn_character("Baby", {})
	world.add_character("Moss")
	world.set_retired("Moss", true)
	world.add_hook("easy", func(change) -> float: return change.amount * 2)
	$RelationshipMeter.apply_deed(20, "swept")
	$RelationshipMeter.set_data("debts", {"ale": 2})
	world.set_world_data("chapter", 3)
"""


func play(game: String) -> Control:
	# Saving before the run would draw a thumbnail.
	EditorInterface.get_editor_settings().set_setting("run/auto_save/save_before_running", false)
	var personality := make("RelationshipPersonality", {"loved": ["bun"]})
	var meter := make("RelationshipMeter", {"character_id": "{parent}", "personality": personality})
	var private := make("RelationshipMeter", {"name": "Private"})
	var root := await open_scene([meter, private, RelationshipClock.new()])
	var path := root.scene_file_path.get_basename() + ".gd"
	FileAccess.open(path, FileAccess.WRITE).store_string(game)
	root.set_script(load(path))
	save_scene()
	ProjectSettings.set_setting("editor/run/main_run_args", "--headless --max-fps 20")
	ProjectSettings.save()
	await frames(3)
	EditorInterface.play_custom_scene(root.scene_file_path)
	await frames(3)
	var tab: Control = tabs()[0]
	var holder: Node = tab
	while holder is Control:
		holder.show()
		holder = holder.get_parent()
	return tab


func tabs() -> Array[Node]:
	return editor_part("EditorDebuggerNode").find_children("Relationships", "Control", true, false)


func open_page(tab: Control, page: String) -> void:
	tab.find_child(page, true, false).show()
	await until(func(): return not arrows(tab, page).is_empty(), page)


func arrows(tab: Control, page: String) -> Array:
	var arrows: Array = tab.find_child(page, true, false).diagram._arrows
	return arrows.map(func(arrow: Array): return "%s > %s" % [arrow[0].text, arrow[1].text])
