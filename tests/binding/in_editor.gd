@tool
extends "res://tests/support/case.gd"
## Run by test_editor.py in the real editor, with inn.tscn in the project.

const SCENE := "res://inn.tscn"

var inn: Node


func before_each() -> void:
	EditorInterface.open_scene_from_path(SCENE)
	await frames(5)
	inn = EditorInterface.get_edited_scene_root()


func test_the_nodes_are_in_create_node() -> void:
	EditorInterface.popup_create_dialog(func(_type: StringName) -> void: pass, &"Node")
	await frames(5)
	var dialog := get_tree().root.get_last_exclusive_window()
	var fields := dialog.find_children("", "LineEdit", true, false)
	var search: LineEdit = fields.filter(func(field): return field.get_window() == dialog)[0]
	search.text = "Relationship"
	search.text_changed.emit(search.text)
	await frames(5)
	var offered := []
	for tree: Tree in dialog.find_children("", "Tree", true, false):
		var item := tree.get_root()
		while item:
			offered.append(item.get_text(0))
			item = item.get_next_in_tree()
	assert_has(offered, "RelationshipMeter")
	assert_has(offered, "RelationshipClock")
	assert_lacks(offered, "Timer")
	if DisplayServer.get_name() != "headless":
		await screenshot("create_node")
	dialog.hide()


func test_no_day_passes_and_no_character_is_made() -> void:
	var clock: RelationshipClock = inn.get_node("Clock")
	var meter: RelationshipMeter = inn.get_node("Wren")
	await frames(30)
	assert_eq([clock.day, meter.value], [0, 20])
	meter.apply_deed(5)
	var twin: RelationshipMeter = add_node("RelationshipMeter", {"character_id": "wren"})
	assert_eq(twin.value, 0)


func test_bad_settings_get_a_configuration_warning() -> void:
	var meter: RelationshipMeter = inn.get_node("Wren")
	assert_eq(await _warnings(), "")
	var bad := {"tier_gap": 30, "enter_at": 101, "daily_gain_limit": -1, "decay_per_day": -1}
	for property: String in bad:
		var good: float = meter.get(property)
		meter.set(property, bad[property])
		assert_has(await _warnings(), property)
		meter.set(property, good)


func test_a_running_count_without_a_baseline_gets_a_configuration_warning() -> void:
	var clock := RelationshipClock.new()
	clock.source = inn
	clock.source_signal = "child_entered_tree"
	clock.source_mode = "day_count"
	inn.add_child(clock)
	clock.owner = inn
	assert_has(await _warnings(), "source_property")
	clock.free()


func test_a_new_meter_is_saved_with_the_scene() -> void:
	var meter := RelationshipMeter.new()
	meter.name = "Bram"
	meter.character_id = "bräm"
	meter.starting_value = 25
	meter.personality = RelationshipPersonality.new()
	meter.personality.loved = ["bun"]
	inn.add_child(meter)
	meter.owner = inn
	meter.tier_changed.connect(Callable(inn, "_on_tier_changed"), CONNECT_PERSIST)
	if DisplayServer.get_name() != "headless":
		EditorInterface.edit_node(meter)
		await frames(10)
		await screenshot("inspector")
	# The preview that save_scene makes needs a renderer.
	EditorInterface.save_scene_as(SCENE, false)
	assert_has(FileAccess.get_file_as_string(SCENE), "Bram")


## The tooltips of the Scene dock's buttons that show a configuration warning.
func _warnings() -> String:
	# The dock redraws half a second after it hears of a warning.
	await get_tree().create_timer(0.6).timeout
	await frames(2)
	var text := ""
	for dock in get_tree().root.find_children("", "SceneTreeEditor", true, false):
		for tree: Tree in dock.find_children("", "Tree", false, false):
			var item := tree.get_root() if tree.is_visible_in_tree() else null
			while item:
				for button in item.get_button_count(0):
					var tooltip := item.get_button_tooltip_text(0, button)
					text += tooltip if "configuration warning" in tooltip else ""
				item = item.get_next_in_tree()
	return text
