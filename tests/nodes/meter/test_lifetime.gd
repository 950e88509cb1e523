extends "res://tests/support/meter_case.gd"
## Relationships, and the scenes that come and go around them.


func test_twenty_instances_of_one_scene_are_twenty_characters() -> void:
	var scene := npc_scene({"character_id": "guard_{parent}", "daily_gain_limit": 50})
	for index in 20:
		var npc := scene.instantiate()
		npc.name = "Post%d" % index
		add_child(npc)
		npc.get_node("Meter").apply_deed(index + 1)
	assert_eq(Relationships.characters().size(), 20)
	for index in 20:
		assert_eq(Relationships.value("guard_Post%d" % index), index + 1)


func test_twenty_unnamed_instances_are_twenty_characters_too() -> void:
	for id: String in ["{parent}", ""]:
		var scene := npc_scene({"character_id": id})
		var meters := []
		for index in 20:
			var npc := scene.instantiate()
			add_child(npc, true)
			meters.append(npc.get_node("Meter"))
			meters[-1].set_value(index)
		assert_eq(meters.map(func(meter): return meter.value), range(20))


func test_an_npc_freed_for_three_days_comes_back_faded_by_three() -> void:
	var scene := npc_scene({"character_id": "bram", "starting_value": 20, "decay_per_day": 3})
	var npc := scene.instantiate()
	add_child(npc)
	npc.get_node("Meter").apply_deed(10)
	clock.advance_days(1)
	npc.free()
	clock.advance_days(3)
	npc = scene.instantiate()
	var heard := record_all(npc.get_node("Meter"))
	add_child(npc)
	assert_eq([npc.get_node("Meter").value, npc.get_node("Meter").tier], [21, "friendly"])
	assert_eq(heard, [])


func test_reloading_the_scene_gives_no_new_allowance() -> void:
	var meter := add_meter({"character_id": "bram"})
	meter.apply_deed(15)
	meter.free()
	assert_eq(add_meter({"character_id": "bram"}).apply_deed(5), 0)


func test_a_meter_keeps_its_state_when_it_moves() -> void:
	for id: String in ["", "bram"]:
		var meter := add_meter({"character_id": id})
		meter.apply_deed(10)
		meter.reparent(add_node("Node"))
		var heard := record(meter.value_changed)
		clock.advance_days(2)
		assert_eq(heard, [[10, 8]])


func test_a_meter_works_before_it_enters_the_tree() -> void:
	var meter: RelationshipMeter = make("RelationshipMeter", {"starting_value": 5})
	var heard := record(meter.value_changed)
	meter.apply_deed(3)
	add_child(meter)
	assert_eq([meter.value, heard], [8, [[5, 8]]])


func test_a_scene_that_never_enters_the_tree_makes_no_character() -> void:
	npc_scene({"character_id": "ghost"}).instantiate().free()
	await frames()
	assert_eq(Relationships.characters(), [])


func test_a_handler_frees_the_npc_while_new_rules_take_effect() -> void:
	var npc := add_node("Node2D")
	var meter: RelationshipMeter = add_node("RelationshipMeter", {"starting_value": 25}, npc)
	assert_eq(meter.tier, "neutral")
	meter.tier_changed.connect(npc.free.unbind(2))
	meter.enter_at = 20
	meter.visit()
	assert_false(is_instance_valid(meter))
	assert_lacks(" ".join(take_errors()), "Traceback")
