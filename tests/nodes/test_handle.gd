extends "res://tests/support/meter_case.gd"
## RelationshipHandle: every method of a relationship, with no node.


func test_it_has_every_method_of_the_meter_with_the_same_arguments() -> void:
	var not_of_a_relationship := ["get_resolved_id"]
	for property in ClassDB.class_get_property_list("RelationshipMeter", true):
		not_of_a_relationship.append(
			ClassDB.class_get_property_getter("RelationshipMeter", property.name)
		)
		not_of_a_relationship.append(
			ClassDB.class_get_property_setter("RelationshipMeter", property.name)
		)
	var offered := {}
	for method in ClassDB.class_get_method_list("RelationshipHandle", true):
		offered[method.name] = [method.args, method.default_args, method["return"]]
	for method in ClassDB.class_get_method_list("RelationshipMeter", true):
		if method.name[0] != "_" and not not_of_a_relationship.has(StringName(method.name)):
			var wanted := [method.args, method.default_args, method["return"]]
			assert_eq(offered.get(method.name), wanted, method.name)


func test_it_moves_a_character_that_has_no_node() -> void:
	Relationships.add_character("fern", {"profile": preset("companion")})
	var fern: RelationshipHandle = Relationships.of("fern")
	var heard := record(Relationships.value_changed)
	fern.set_axis("trust", 64)
	assert_eq([fern.value, fern.points, fern.tier], [57, 57, "cordial"])
	assert_eq(heard, [["fern", 50, 57]])
	assert_eq(fern.perform("make_laugh"), fern.last_receipt)
	assert_eq(fern.get_score_bounds(), Vector2(0, 100))
	assert_eq([fern.character_id, fern.target_id], ["fern", "player"])


func test_each_pair_has_its_own_however_often_it_is_asked_for() -> void:
	Relationships.add_character("fern")
	Relationships.of("fern", "bram").set_value(5)
	Relationships.of("fern").set_value(9)
	assert_true(Relationships.of("fern") == Relationships.of("fern", "player"))
	Relationships.target_id = "bram"
	assert_eq([Relationships.of("fern").value, Relationships.of("fern", "player").value], [5, 9])
	Relationships.target_id = "player"


func test_it_stays_good_across_loads_and_new_games() -> void:
	var meter := add_meter({"character_id": "bram"})
	var bram: RelationshipHandle = Relationships.of("bram")
	assert_eq([bram.apply_deed(10), meter.value], [10, 10])
	meter.free()
	var saved := Relationships.save_state()
	Relationships.reset()
	assert_false(bram.has_relationship())
	Relationships.load_state(saved)
	assert_eq(bram.value, 10)


func test_it_keeps_the_target_that_it_was_made_for() -> void:
	Relationships.add_character("bram")
	var handles := [Relationships.of("bram"), Relationships.of("bram", "guest")]
	Relationships.target_id = "guest"
	Relationships.apply_deed("bram", 7)
	Relationships.target_id = "player"
	assert_eq([handles[0].value, handles[1].value], [0, 7])


func test_it_saves_and_loads_one_relationship() -> void:
	Relationships.add_character("bram")
	var bram: RelationshipHandle = Relationships.of("bram")
	bram.apply_deed(9)
	var saved := bram.save_state()
	bram.set_value(-40)
	assert_eq([bram.load_state(saved), bram.value], [OK, 9])


func test_a_mistake_is_one_error_and_an_empty_answer() -> void:
	Relationships.add_character("bram")
	assert_eq(Relationships.of("bran").apply_deed(5), 0)
	expect_error(["RelationshipHandle bran", "Unknown character", "bram"])
	assert_false(Relationships.of("bram").perform("wave").ok)
	expect_error("Unknown deed")
	assert_eq(RelationshipHandle.new().tier, "")
	expect_error("Relationships.of")


func test_the_autoload_remembers_what_was_shared() -> void:
	Relationships.add_character("fern", {"profile": preset("companion")})
	Relationships.remember("fern", "the flood", "fear", true)
	assert_true(Relationships.of("fern").get_memories()[0].shared)
