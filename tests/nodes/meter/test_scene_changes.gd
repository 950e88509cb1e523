extends "res://tests/support/meter_case.gd"
## What games do to nodes in the middle of play: swap levels, pool NPCs, rewire from handlers.

signal dawn


func test_a_level_added_before_the_old_one_is_gone_takes_over_the_time() -> void:
	var old_level := add_node("Node")
	add_node("RelationshipClock", {"seconds_per_day": 1}, old_level)
	await frames(5)
	old_level.queue_free()
	add_node("RelationshipClock", {"seconds_per_day": 1}, add_node("Node"))
	await frames(90)
	assert_eq(Relationships.day, 1)


func test_a_level_added_before_the_old_one_is_gone_takes_over_the_source() -> void:
	var old_level := add_node("Node")
	add_node("RelationshipClock", {}, old_level).follow(dawn, "each_signal")
	await frames()
	old_level.queue_free()
	add_node("RelationshipClock", {}, add_node("Node")).follow(dawn, "each_signal")
	dawn.emit()
	await frames(2)
	dawn.emit()
	assert_eq(Relationships.day, 2)


func test_changing_scene_more_often_than_days_pass_does_not_stop_time() -> void:
	for visit in 5:
		var keeper := add_node("RelationshipClock", {"seconds_per_day": 1})
		await frames(30)
		keeper.free()
	assert_eq(Relationships.day, 2)


func test_a_real_change_of_scene_keeps_the_character() -> void:
	var scene := npc_scene({"character_id": "bram"})
	for visit in 3:
		get_tree().change_scene_to_packed(scene)
		await get_tree().scene_changed
		get_tree().current_scene.get_node("Meter").apply_deed(4)
	assert_eq(Relationships.value("bram"), 12)


func test_a_clock_may_follow_before_it_enters_the_tree() -> void:
	var early := RelationshipClock.new()
	early.follow(dawn, "each_signal")
	add_child(early)
	dawn.emit()
	early.reparent(add_node("Node"))
	dawn.emit()
	assert_eq(early.day, 2)


func test_a_pooled_npc_fades_while_it_is_out_of_the_tree() -> void:
	for id: String in ["", "bram"]:
		var meter := add_meter({"character_id": id, "starting_value": 20})
		await frames()
		remove_child(meter)
		clock.advance_days(3)
		add_child(meter)
		assert_eq(meter.value, 14)


func test_a_pooled_npc_given_a_new_name_is_another_character() -> void:
	var npc := npc_scene({"character_id": "{parent}"}).instantiate()
	for title: String in ["Ash", "Elm"]:
		npc.name = title
		add_child(npc)
		npc.get_node("Meter").apply_deed(5)
		remove_child(npc)
	npc.free()
	assert_eq([Relationships.value("Ash"), Relationships.value("Elm")], [5, 5])


func test_an_npc_named_just_after_it_is_added_gets_that_name() -> void:
	var npc := npc_scene({"character_id": "{parent}"}).instantiate()
	add_child(npc)
	npc.name = "Ash"
	await frames()
	assert_eq(Relationships.characters(), ["Ash"])


func test_a_meter_pointed_elsewhere_hears_only_its_new_relationship() -> void:
	var meter := add_meter({"character_id": "bram"})
	meter.apply_deed(5)
	var heard := record(meter.value_changed)
	meter.character_id = "wren"
	await frames()
	Relationships.apply_deed("bram", 1)
	Relationships.apply_deed("wren", 2)
	assert_eq(heard, [[0, 2]])


func test_a_handler_may_pass_days() -> void:
	var meter := add_meter({"starting_value": 20})
	clock.days_passed.connect(func(_days): clock.advance_days(2), CONNECT_ONE_SHOT)
	var heard := [record(clock.days_passed), record(meter.value_changed)]
	clock.advance_days(1)
	assert_eq(heard, [[[1], [2]], [[20, 18], [18, 14]]])


func test_a_days_handler_may_add_and_remove_characters() -> void:
	for id: String in ["ash", "elm", "oak"]:
		Relationships.add_character(id, {"starting_value": 10})
	var replace := func(id: String, _old: float, _new: float) -> void:
		Relationships.remove_character(id)
		add_meter({"character_id": id + "_heir", "starting_value": 10})
	Relationships.value_changed.connect(replace)
	clock.advance_days(1)
	await frames()
	assert_eq(Relationships.characters(), ["ash_heir", "elm_heir", "oak_heir"])
	assert_eq(Relationships.value("oak_heir"), 10)


func test_a_paused_game_still_takes_deeds_and_days() -> void:
	get_tree().paused = true
	var meter := add_meter({"character_id": "bram", "starting_value": 10})
	await frames()
	clock.advance_days(1)
	assert_eq([Relationships.apply_deed("bram", 5), meter.value], [5, 13])


func test_a_new_profile_in_play_keeps_the_axes_that_both_have() -> void:
	var meter := add_companion()
	meter.set_axis("trust", 8)
	meter.profile = preset("five_axes")
	assert_eq([meter.get_axis("trust"), meter.get_axis("respect")], [8, 2])
