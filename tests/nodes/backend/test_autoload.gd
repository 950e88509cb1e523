extends "res://tests/support/meter_case.gd"
## The Relationships autoload, with and without the character's scene.


func test_it_reaches_a_live_meter_by_id() -> void:
	var meter := add_meter({"character_id": "bram", "starting_value": 25})
	var heard := record(meter.tier_changed)
	assert_eq(Relationships.apply_deed("bram", 7, "swept the floor"), 7)
	assert_eq([Relationships.value("bram"), Relationships.axis("bram", "affinity")], [32, 32])
	assert_eq(Relationships.tier("bram"), "friendly")
	assert_true(Relationships.at_least("bram", "neutral"))
	assert_eq(Relationships.standing("bram"), meter.get_standing())
	assert_eq(Relationships.last_receipt("bram").reason, "swept the floor")
	assert_eq([Relationships.meter("bram"), heard], [meter, [["neutral", "friendly"]]])


func test_points_print_without_a_fraction() -> void:
	Relationships.add_character("bram", {"starting_value": 42})
	assert_eq(str(Relationships.points("bram")), "42")


func test_an_unloaded_character_keeps_its_rules_and_tastes_and_signals() -> void:
	var tastes := personality({"loved": ["bun"]})
	var settings := {"character_id": "bram", "personality": tastes, "starting_value": 20}
	add_meter(settings.merged({"daily_gain_limit": 10})).free()
	assert_eq(Relationships.meter("bram"), null)
	var heard := record_all(Relationships, ["value_changed", "tier_changed", "gift_received"])
	assert_eq(Relationships.give_gift("bram", "bun"), "loved")
	assert_eq(heard.size(), 3)
	assert_has(heard, ["value_changed", "bram", 20.0, 30.0])
	assert_has(heard, ["tier_changed", "bram", "neutral", "friendly"])
	assert_has(heard, ["gift_received", "bram", "bun", "loved", 10.0])


func test_fade_signals_for_an_unloaded_character() -> void:
	Relationships.add_character("bram", {"starting_value": 30})
	var tiers := record(Relationships.tier_changed)
	var values := record(Relationships.value_changed)
	clock.advance_days(6)
	assert_eq([values, tiers], [[["bram", 30, 18]], [["bram", "friendly", "neutral"]]])


func test_a_private_meter_is_not_announced() -> void:
	var heard := record_all(Relationships)
	add_meter().set_value(50)
	assert_eq(heard, [])


func test_gates_and_milestones_by_id() -> void:
	Relationships.add_character("ivy", {"profile": preset("five_axes")})
	var gates := record(Relationships.gate_changed)
	var milestones := record(Relationships.milestone_reached)
	assert_false(Relationships.is_open("ivy", "offers_pictures"))
	assert_false(Relationships.has_reached("ivy", "thaw"))
	Relationships.apply_deed("ivy", 4)
	assert_true(Relationships.is_open("ivy", "offers_pictures"))
	assert_true(Relationships.has_reached("ivy", "thaw"))
	assert_eq(gates, [["ivy", "offers_pictures", true]])
	assert_eq(milestones, [["ivy", "thaw"], ["ivy", "comfort_zone"]])


func test_deeds_mood_and_memories_by_id() -> void:
	Relationships.add_character("fern", {"profile": preset("companion")})
	assert_eq(Relationships.mood("fern"), "neutral")
	Relationships.remember("fern", "the picnic", "joy")
	Relationships.recall("fern", "the picnic")
	assert_eq(Relationships.axis("fern", "trust"), 56)
	assert_eq(Relationships.perform("fern", "lie").changes.trust, -12)
	assert_ne(Relationships.mood("fern"), "neutral")


func test_a_ceiling_by_id() -> void:
	Relationships.add_character("bram", {"starting_value": 25})
	Relationships.set_ceiling("bram", "neutral")
	Relationships.apply_deed("bram", 10)
	assert_eq(Relationships.tier("bram"), "neutral")


func test_has_met_means_any_contact_yet() -> void:
	Relationships.add_character("bram")
	assert_false(Relationships.has_met("bram"))
	Relationships.visit("bram")
	clock.advance_days(30)
	assert_true(Relationships.has_met("bram"))


func test_add_character_can_be_repeated_and_outlasts_reset_and_load() -> void:
	var empty: Dictionary = Relationships.save_state()
	Relationships.add_character("bram", {"starting_value": 5})
	Relationships.apply_deed("bram", 3)
	Relationships.add_character("bram", {"starting_value": 5})
	assert_eq([Relationships.value("bram"), Relationships.characters()], [8, ["bram"]])
	Relationships.reset()
	assert_eq(Relationships.value("bram"), 5)
	Relationships.load_state(empty)
	assert_eq(Relationships.value("bram"), 5)


func test_rules_come_from_a_live_node_then_add_character_then_the_save() -> void:
	Relationships.add_character("bram", {"daily_gain_limit": 1})
	Relationships.visit("bram")
	var saved: Dictionary = Relationships.save_state()
	Relationships.remove_character("bram")
	Relationships.load_state(saved)
	assert_eq(Relationships.standing("bram").gain_left, 1)
	Relationships.add_character("bram", {"daily_gain_limit": 2})
	Relationships.load_state(saved)
	assert_eq(Relationships.standing("bram").gain_left, 2)
	add_meter({"character_id": "bram", "daily_gain_limit": 3})
	await frames()
	Relationships.add_character("bram", {"daily_gain_limit": 2})
	Relationships.load_state(saved)
	assert_eq(Relationships.standing("bram").gain_left, 3)


func test_a_mistyped_setting_is_refused() -> void:
	Relationships.add_character("bram", {"staring_value": 5})
	expect_error(["staring_value", "starting_value"])
	assert_false(Relationships.has_character("bram"))


func test_an_unknown_id_gets_the_nearest_and_makes_no_character() -> void:
	Relationships.add_character("bramble")
	var answers := [
		["tier", [], ""],
		["value", [], 0],
		["at_least", ["neutral"], false],
		["apply_deed", [5], 0],
		["give_gift", ["bun"], ""],
	]
	for answer: Array in answers:
		assert_eq(Relationships.callv(answer[0], ["brambel"] + answer[1]), answer[2])
		expect_error(["brambel", "bramble"])
	assert_false(Relationships.perform("brambel", "talk").ok)
	expect_error("brambel")
	assert_false(Relationships.has_character("brambel"))
	assert_eq(Relationships.characters(), ["bramble"])


func test_a_removed_character_starts_over() -> void:
	Relationships.add_character("bram")
	Relationships.apply_deed("bram", 5)
	Relationships.remove_character("bram")
	assert_false(Relationships.has_character("bram"))
	assert_eq(add_meter({"character_id": "bram"}).value, 0)


func test_a_conversation_remembers_the_opening_tier() -> void:
	Relationships.add_character("bram", {"starting_value": 25})
	Relationships.begin_conversation()
	Relationships.apply_deed("bram", 10)
	assert_eq(
		[Relationships.opening_tier("bram"), Relationships.tier("bram")], ["neutral", "friendly"]
	)
	assert_false(Relationships.opening_at_least("bram", "friendly"))
	Relationships.end_conversation()
	Relationships.begin_conversation()
	assert_true(Relationships.opening_at_least("bram", "friendly"))
	Relationships.end_conversation()


func test_an_item_keeps_its_tags() -> void:
	var meter := add_meter({"character_id": "bram", "personality": personality({"liked": ["red"]})})
	Relationships.set_item_tags("ruby", ["red"])
	assert_eq(
		[Relationships.give_gift("bram", "Ruby"), meter.give_gift("ruby")], ["liked", "liked"]
	)


func test_days_without_fade_are_never_charged_later() -> void:
	Relationships.add_character("away", {"starting_value": 20})
	var here := add_meter({"starting_value": 20})
	clock.advance_days(1)
	Relationships.fade_enabled = false
	here.apply_deed(15)
	clock.advance_days(5)
	assert_eq(here.apply_deed(1), 1, "the allowance still renews")
	Relationships.fade_enabled = true
	clock.advance_days(2)
	assert_eq([Relationships.value("away"), here.value, Relationships.day], [14, 32, 8])


func test_reset_starts_a_new_game() -> void:
	var named := add_meter({"character_id": "bram", "starting_value": 5})
	var unnamed := add_meter({"starting_value": 7})
	add_meter({"character_id": "wren"}).free()
	named.set_value(50)
	unnamed.set_value(50)
	clock.advance_days(3)
	Relationships.fade_enabled = false
	var names := ["state_loaded", "tier_changed"]
	var heard := [record_all(Relationships, names), record_all(named, names)]
	Relationships.reset()
	assert_eq([named.value, unnamed.value, Relationships.day], [5, 7, 0])
	assert_eq(Relationships.characters(), ["bram"])
	assert_false(Relationships.fade_enabled)
	assert_eq(heard, [[["state_loaded"]], [["state_loaded"]]])
