extends "res://tests/support/meter_case.gd"
## State stays with its own character, under its own rules, as meters come and go.


func test_a_pooled_npc_renamed_out_of_the_tree_is_the_new_character() -> void:
	var npc := npc_scene({"character_id": "{parent}"}).instantiate()
	var meter: RelationshipMeter = npc.get_node("Meter")
	npc.name = "bram"
	add_child(npc)
	meter.set_value(80)
	remove_child(npc)
	assert_eq(meter.value, 80)
	npc.name = "wren"
	assert_eq(meter.value, 0, "a remembered reading is not the old character's")
	meter.set_value(-50)
	add_child(npc)
	assert_eq([Relationships.value("bram"), Relationships.value("wren")], [80, -50])


func test_a_meter_handed_to_another_npc_out_of_the_tree_follows_it() -> void:
	var npcs := [make("Node", {"name": "bram"}), make("Node", {"name": "wren"})]
	var meter := add_meter({"character_id": "{parent}"}, npcs[0])
	meter.set_value(80)
	meter.reparent(npcs[1])
	meter.set_value(-50)
	assert_eq([Relationships.value("bram"), Relationships.value("wren")], [80, -50])
	for npc: Node in npcs:
		npc.free()


func test_a_bare_meter_keeps_the_declared_rules() -> void:
	var declared := {"profile": preset("hearts"), "personality": personality({"loved": ["bun"]})}
	Relationships.add_character("guild")
	for own: Dictionary in [{}, {"witness_radius": 50}]:
		Relationships.add_character("bram", declared.merged({"faction": "guild"}))
		add_meter({"character_id": "bram", "sets_rules": false}).set_value(1800)
		var meter := add_meter(own.merged({"character_id": "bram"}), add_node("Node2D"))
		assert_eq([meter.value, meter.tier], [1800, "hearts_7"])
		assert_eq(meter.preview_gift("bun").reaction, "loved")
		var before := Relationships.value("guild")
		meter.apply_deed(-50)
		assert_eq(Relationships.value("guild"), before - 1)
		meter.free()


func test_a_bare_meter_takes_rules_that_are_declared_later() -> void:
	var meter := add_meter({"character_id": "bram"})
	assert_eq(meter.tier, "neutral")
	var redraws := record(meter.rules_changed)
	Relationships.add_character("bram", {"profile": preset("hearts")})
	assert_eq([meter.tier, redraws.size()], ["hearts_0", 1])


func test_a_meter_that_is_being_freed_still_answers() -> void:
	for id: String in ["", "bram"]:
		var meter := add_meter({"character_id": id})
		meter.apply_deed(10)
		var seen := []
		var look := func() -> void: seen.append([meter.value, meter.save_state().values])
		meter.tree_exiting.connect(look)
		meter.tree_exited.connect(look)
		meter.decay_per_day = 3
		meter.free()
		assert_eq(seen, [[10, {"affinity": 10}], [10, {"affinity": 10}]])
	Relationships.reset()
	assert_eq(Relationships.characters(), [])


func test_a_name_that_a_pooled_npc_only_rests_under_is_no_character() -> void:
	var npc := add_node("Node", {"name": "bram"})
	var meter := add_meter({"character_id": "{parent}"}, npc)
	meter.set_value(80)
	var heard := record_all(meter)
	remove_child(npc)
	npc.name = "spare"
	Relationships.apply_deed("bram", -5)
	await frames(2)
	npc.name = "wren"
	add_child(npc)
	await frames(2)
	assert_eq([Relationships.characters(), heard], [["bram", "wren"], [["rules_changed"]]])


func test_a_meter_with_its_own_rules_keeps_the_rest_of_the_declaration() -> void:
	var tastes := personality({"loved": ["bun"]})
	Relationships.add_character("bram", {"profile": preset("companion"), "personality": tastes})
	var meter := add_meter({"character_id": "bram", "profile": preset("classic")})
	assert_eq([meter.get_rules().name, meter.preview_gift("bun").reaction], ["classic", "loved"])


func test_a_meter_may_name_a_mode_of_the_declared_profile() -> void:
	Relationships.add_character("bram", {"profile": preset("companion")})
	var meter := add_meter({"character_id": "bram", "mode": "mentor"})
	assert_eq(meter.perform("make_laugh").changes, {"affection": 3.5})
	meter.free()


func test_a_declaration_in_the_frame_of_a_meter_starts_under_both() -> void:
	var bare := add_meter({"character_id": "bram"})
	var own := add_meter({"character_id": "wren", "starting_value": 35})
	for id: String in ["bram", "wren"]:
		Relationships.add_character(id, {"starting_value": 20})
	assert_eq([bare.value, own.value], [20, 35])


func test_a_bare_meter_towards_another_target_keeps_the_declared_rules() -> void:
	Relationships.add_character("bram", {"profile": preset("hearts")})
	assert_eq(add_meter({"character_id": "bram", "target_id": "guest"}).tier, "hearts_0")


func test_a_bare_meter_sees_as_far_as_was_declared() -> void:
	Relationships.add_character("wren", {"witness_radius": 50})
	var early := add_meter({"character_id": "wren"}, add_node("Node2D"))
	var late := add_meter({"character_id": "fern"}, add_node("Node2D"))
	Relationships.add_character("fern", {"witness_radius": 50})
	add_meter({"character_id": "bram"}, add_node("Node2D")).apply_deed(-30)
	assert_eq([early.value, late.value], [-9, -9])


func test_a_bare_meter_that_drops_an_undeclared_profile_says_so() -> void:
	var first := add_meter({"character_id": "bram", "profile": preset("hearts")})
	first.set_value(1800)
	first.free()
	assert_eq(add_meter({"character_id": "bram"}).tier, "neutral")
	expect_warning(["'hearts' to the classic rules", "add_character"])


func test_an_onlooker_on_a_mistyped_target_stores_nothing() -> void:
	Relationships.add_character("bram", {"starting_value": 5})
	var before := Relationships.save_state()
	var journal := add_meter({"character_id": "bram", "target_id": "plyer", "sets_rules": false})
	assert_eq(journal.value, 5)
	await frames()
	assert_eq(Relationships.save_state().relationships, before.relationships)
