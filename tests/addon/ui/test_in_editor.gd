@tool
extends "res://tests/support/case.gd"


func add_all() -> Array:
	var all := [RelationshipGauge.new(), RelationshipMoodOrb.new(), RelationshipPanel.new()]
	all.map(add_child)
	return all


func test_each_has_a_preview_and_asks_to_be_bound() -> void:
	var all := add_all()
	await frames(2)
	assert_eq(all[0].get_summary(), "Friendly, 42")
	var labels: Array = all[2].find_children("*", "Label", true, false)
	assert_has(
		labels.map(func(label): return label.text), "An example memory, shown only in the editor."
	)
	await frames(2)
	var draws := all.map(func(control): return record(control.draw))
	await frames(5)
	assert_eq(draws, [[], [], []], "a preview rests")
	for control in all:
		assert_has(control._get_configuration_warnings()[0], "meter or character_id")
		control.character_id = "bram"
		assert_eq(control._get_configuration_warnings(), [])


func test_toasts_have_a_preview_that_is_not_stored() -> void:
	var toasts := RelationshipToasts.new()
	add_child(toasts)
	await frames(2)
	assert_eq(toasts.get_texts(), ["Wren approves", "Bram disapproves"])
	var scene := PackedScene.new()
	scene.pack(toasts)
	assert_eq(scene.get_state().get_node_count(), 1)


func test_the_preview_follows_an_edit_of_the_meter_and_its_undo() -> void:
	var meter: RelationshipMeter = add_node("RelationshipMeter")
	var gauge := RelationshipGauge.new()
	gauge.meter = meter
	gauge.axis = "trust"
	add_child(gauge)
	await frames(2)
	assert_has(gauge._get_configuration_warnings()[0], "affinity")
	var history := EditorInterface.get_editor_undo_redo()
	history.create_action("Set profile")
	history.add_do_property(meter, "profile", preset("companion"))
	history.add_undo_property(meter, "profile", null)
	history.commit_action()
	await frames(2)
	assert_eq([gauge.get_summary(), gauge._get_configuration_warnings()], ["Trust, 50", []])
	var axis: Dictionary = gauge.get_property_list().filter(func(each): return each.name == "axis")[0]
	assert_eq(axis.hint_string, "trust,affection,intimacy")
	history.get_history_undo_redo(history.get_object_history_id(meter)).undo()
	await frames(2)
	assert_eq(gauge.get_summary(), "Neutral, 0")
	history.clear_history()


func test_rules_that_a_declaration_may_bring_get_no_warning() -> void:
	for row in [[{}, 0], [{"profile": preset("hearts")}, 1], [{"enter_at": 40}, 1]]:
		var meter: RelationshipMeter = add_node(
			"RelationshipMeter", {"character_id": "pip"}.merged(row[0])
		)
		var all := [RelationshipGauge.new(), RelationshipMoodOrb.new(), RelationshipTrigger.new()]
		all[0].axis = "trust"
		all[2].tier = "warm"
		for node: Node in all:
			node.meter = meter
			add_child(node)
		await frames(2)
		for node: Node in all:
			assert_eq(node._get_configuration_warnings().size(), row[1], str(row))


func test_a_scene_stores_only_what_was_set() -> void:
	for control in add_all():
		control.character_id = "bram"
		control.set("theme_override_colors/font_color", Color.RED)
		await frames(2)
		var scene := PackedScene.new()
		scene.pack(control)
		var state := scene.get_state()
		var stored := range(state.get_node_property_count(0)).map(
			func(index): return str(state.get_node_property_name(0, index))
		)
		var layout := RegEx.create_from_string("^(layout|anchors|offset)_")
		stored = stored.filter(func(title): return not layout.search(title))
		assert_eq(stored, ["script", "character_id", "theme_override_colors/font_color"])
		assert_eq(state.get_node_count(), 1)
		var copy := scene.instantiate()
		assert_eq(copy.get_theme_color("font_color"), Color.RED)
		copy.free()
