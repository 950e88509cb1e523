extends "res://tests/support/meter_case.gd"
## A meter's mode is a setting until its relationship exists, and play from then on.

var scene: PackedScene


func before_each() -> void:
	super()
	scene = npc_scene({"character_id": "wren", "profile": preset("courtship"), "mode": "suitor"})


func after_each() -> void:
	for child in get_children():
		child.free()
	Relationships._ask(&"forget_set_up")


func test_a_marriage_outlasts_the_scene_and_ends_with_a_new_game() -> void:
	var wren := _enter()
	assert_eq([wren.tier, wren.mode], ["hearts_0", "suitor"])
	var heard := [record(wren.mode_changed), record(Relationships.mode_changed)]
	wren.mode = "married"
	assert_eq(heard, [[["married"]], [["wren", "married"]]])
	wren.get_parent().free()
	wren = _enter()
	assert_eq([wren.mode, wren.get_mode()], ["married", "married"])
	Relationships.reset()
	assert_eq(wren.mode, "suitor")


func test_an_empty_mode_ends_the_played_one() -> void:
	var wren := _enter()
	wren.set_mode("married")
	wren.set_mode("")
	assert_eq(wren.mode, "suitor")
	wren.mode = ""
	assert_eq(wren.mode, "villager")


func test_each_save_slot_has_its_own_mode() -> void:
	var wren := _enter()
	var single := Relationships.save_state()
	Relationships.set_mode("wren", "married")
	var married := Relationships.save_state()
	Relationships.load_state(single)
	assert_eq(wren.mode, "suitor")
	wren.get_parent().free()
	Relationships.load_state(married)
	assert_eq([Relationships.of("wren").get_mode(), _enter().mode], ["married", "married"])


func test_assigning_it_before_the_relationship_exists_is_a_setting() -> void:
	var wren := _enter()
	wren.mode = "dating"
	assert_eq([wren.mode, Relationships.meter("wren").tier], ["dating", "hearts_0"])
	Relationships.reset()
	assert_eq(wren.mode, "dating")


func test_set_mode_is_play_however_early_it_is_called() -> void:
	var wren: RelationshipMeter = make("RelationshipMeter")
	wren.set_mode("married")
	wren.character_id = "wren"
	wren.profile = preset("courtship")
	add_child(wren)
	assert_eq(Relationships.of("wren").get_mode(), "married")
	Relationships.reset()
	assert_eq(wren.mode, "villager")


func test_reading_it_makes_no_relationship() -> void:
	var meter := add_meter({"character_id": "bram"})
	assert_eq([meter.mode, meter.get_mode()], ["", ""])
	meter.starting_value = 35
	assert_eq(meter.value, 35)


func test_a_mode_and_its_profile_change_in_either_order() -> void:
	var wren := _enter()
	await frames()
	wren.mode = "rival"
	wren.profile = preset("companion")
	assert_eq(wren.mode, "rival")
	wren.profile = preset("courtship")
	wren.mode = "dating"
	assert_eq(wren.mode, "dating")
	wren.profile = null
	wren.mode = ""
	assert_eq([wren.mode, wren.tier], ["", "neutral"])


func test_a_pool_that_sets_up_another_character_ends_no_marriage() -> void:
	var pooled := _enter()
	pooled.set_mode("married")
	for id: String in ["fern", "wren"]:
		pooled.character_id = id
		pooled.mode = "villager"
		pooled.visit()
	assert_eq([pooled.mode, Relationships.of("fern").get_mode()], ["married", "villager"])


func test_a_mode_never_lands_on_the_next_character_of_a_pooled_npc() -> void:
	for id: String in ["wren", "fern"]:
		Relationships.add_character(id, {"profile": preset("courtship")})
	Relationships.add_character("bram")
	var npc := make("Node", {"name": "wren"})
	var pooled := add_meter({"character_id": "{parent}"}, npc)
	pooled.set_mode("married")
	npc.name = "bram"
	pooled.set_mode("dating")
	npc.name = "fern"
	pooled.visit()
	expect_error(["'bram' had no mode 'dating'"])
	assert_eq(["wren", "fern"].map(Relationships.get_mode), ["married", "villager"])
	npc.free()


func test_an_onlooker_reads_and_plays_it() -> void:
	Relationships.add_character("wren", {"profile": preset("courtship"), "mode": "suitor"})
	var journal := add_meter({"character_id": "wren", "sets_rules": false})
	assert_eq(journal.mode, "suitor")
	journal.mode = "dating"
	assert_eq(Relationships.of("wren").get_mode(), "dating")
	add_child(journal.duplicate())
	await frames(2)
	assert_eq(get_child(-1).mode, "dating")


func test_a_heart_event_waits_to_be_taken() -> void:
	var wren := _enter()
	wren.set_value(1000)
	var taken := [
		wren.take_milestone(), Relationships.take_milestone("wren"), wren.take_milestone()
	]
	assert_eq(taken, ["hearts_2", "hearts_4", ""])


func _enter() -> RelationshipMeter:
	var npc := scene.instantiate()
	add_child(npc)
	return npc.get_node("Meter")
