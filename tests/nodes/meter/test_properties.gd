extends "res://tests/support/meter_case.gd"
## What the meter's properties promise.

const DEFAULTS := {
	"character_id": "",
	"target_id": "player",
	"starting_value": 0,
	"enter_at": 30,
	"tier_gap": 10,
	"daily_gain_limit": 15,
	"decay_per_day": 2,
	"profile": null,
	"personality": null,
	"mode": "",
	"follow_clock": true,
	"faction": "",
	"faction_share": 0.25,
	"witness_radius": 0,
	"value": 0,
	"tier": "neutral",
}
const CLASSIC_ONLY := ["enter_at", "tier_gap", "daily_gain_limit", "decay_per_day"]


func test_defaults() -> void:
	var meter := add_meter()
	for property: String in DEFAULTS:
		assert_eq(meter.get(property), DEFAULTS[property], property)


func test_it_works_under_any_parent_and_never_processes() -> void:
	for type: String in ["Node", "Node2D", "Node3D", "Control"]:
		var meter := add_meter({}, add_node(type))
		assert_eq(meter.apply_deed(8), 8)
		await frames(2)
		assert_false(meter.is_processing() or meter.is_processing_internal())
		assert_false(meter.is_physics_processing() or meter.is_physics_processing_internal())


func test_value_and_tier_are_read_only() -> void:
	var meter := add_meter({"starting_value": 5})
	meter.set("value", 50)
	meter.set("tier", "friendly")
	take_errors()
	assert_eq([meter.value, meter.tier], [5, "neutral"])


func test_a_meter_without_an_id_is_private() -> void:
	var first := add_meter()
	var second := add_meter()
	first.apply_deed(8)
	assert_eq(second.value, 0)
	assert_eq(Relationships.characters(), [])


func test_changing_the_id_points_at_another_relationship() -> void:
	var meter := add_meter({"character_id": "bram"})
	meter.apply_deed(8)
	meter.character_id = "wren"
	assert_eq(meter.value, 0)
	meter.apply_deed(3)
	meter.character_id = "bram"
	assert_eq([meter.value, Relationships.value("wren")], [8, 3])


func test_the_starting_value_counts_only_once() -> void:
	var meter := add_meter({"character_id": "bram", "starting_value": 40})
	assert_eq([meter.value, meter.tier], [40, "friendly"])
	meter.starting_value = -40
	assert_eq(meter.value, 40)
	meter.free()
	assert_eq(add_meter({"character_id": "bram", "starting_value": 5}).value, 40)


func test_properties_may_come_in_any_order_after_entering_the_tree() -> void:
	var settings := {"character_id": "", "starting_value": 8, "tier_gap": 1, "enter_at": 5}
	for turn in settings.size():
		settings.character_id = "npc%d" % turn
		var meter := add_meter()
		for index in settings.size():
			var property: String = settings.keys()[(index + turn) % settings.size()]
			meter.set(property, settings[property])
		assert_eq([meter.value, meter.tier], [8, "friendly"])
	assert_eq(Relationships.characters().size(), settings.size())


func test_a_mode_may_be_set_before_its_profile() -> void:
	var meter := add_meter()
	meter.mode = "rival"
	meter.profile = preset("companion")
	meter.perform("challenge")
	assert_eq(meter.value, 54)


func test_the_parent_may_set_it_up_in_ready() -> void:
	var npc := Node.new()
	var meter := add_meter({}, npc)
	var set_up := func() -> void:
		meter.character_id = "late"
		meter.starting_value = 35
	npc.ready.connect(set_up)
	add_child(npc)
	await frames()
	assert_eq(Relationships.characters(), ["late"])
	assert_eq(Relationships.tier("late"), "friendly")


func test_the_relationship_is_made_by_the_end_of_the_frame() -> void:
	var meter := add_meter({"starting_value": 10})
	await frames()
	meter.starting_value = 50
	assert_eq(meter.value, 10)


func test_a_passing_day_counts_as_first_use() -> void:
	var meter := add_meter({"starting_value": 10})
	clock.advance_days(1)
	assert_eq(meter.value, 8)


func test_rules_changed_in_play_apply_from_then_on() -> void:
	var meter := add_meter({"starting_value": 20})
	clock.advance_days(2)
	meter.decay_per_day = 5
	assert_eq(meter.value, 16)
	clock.advance_days(1)
	assert_eq(meter.value, 11)
	meter.daily_gain_limit = 3
	assert_eq(meter.apply_deed(10), 3)
	meter.enter_at = 15
	meter.daily_gain_limit = 10
	meter.apply_deed(1)
	assert_eq(meter.tier, "friendly")


func test_one_meters_rules_do_not_touch_anothers() -> void:
	var strict := add_meter()
	var usual := add_meter()
	await frames()
	strict.daily_gain_limit = 1
	assert_eq([strict.apply_deed(10), usual.apply_deed(10)], [1, 10])


func test_two_meters_with_one_id_share_state_and_both_signal() -> void:
	var first := add_meter({"character_id": "bram"})
	var second := add_meter({"character_id": "bram"})
	var heard := [record(first.value_changed), record(second.value_changed)]
	first.apply_deed(8)
	assert_eq(heard, [[[0, 8]], [[0, 8]]])
	first.free()
	second.apply_deed(2)
	assert_eq(heard[1], [[0, 8], [8, 10]])


func test_the_later_of_two_meters_sets_the_rules_with_a_warning() -> void:
	var first := add_meter({"character_id": "bram", "daily_gain_limit": 5})
	add_meter({"character_id": "bram", "daily_gain_limit": 9})
	await frames()
	expect_warning("bram")
	assert_eq(first.apply_deed(20), 9)


func test_a_meter_can_ignore_the_clock() -> void:
	var meter := add_meter({"starting_value": 10, "follow_clock": false})
	clock.advance_days(3)
	assert_eq(meter.value, 10)
	meter.advance_days(1)
	assert_eq(meter.value, 8)
	meter.follow_clock = true
	clock.advance_days(1)
	assert_eq(meter.value, 6)


func test_a_profile_hides_the_classic_settings() -> void:
	for row: Array in [[add_meter(), true], [add_companion(), false]]:
		var shown := []
		for property: Dictionary in row[0].get_property_list():
			if property.usage & PROPERTY_USAGE_EDITOR:
				shown.append(property.name)
		for property: String in CLASSIC_ONLY:
			assert_eq(property in shown, row[1], property)


func test_a_plain_meter_shows_only_the_fields_that_it_can_use() -> void:
	var later := ["mode", "starting_values", "faction_share", "factions", "witness_takes_sides"]
	var full := add_companion({"faction": "guild", "witness_radius": 9}, add_node("Node2D"))
	for row: Array in [[add_meter(), false], [full, true]]:
		for property: Dictionary in row[0].get_property_list():
			if property.name in later:
				assert_eq(bool(property.usage & PROPERTY_USAGE_EDITOR), row[1], property.name)


func test_a_negative_setting_gets_one_error_and_the_nearest_valid_value() -> void:
	var stingy := add_meter({"daily_gain_limit": -1})
	assert_eq([stingy.apply_deed(5), stingy.apply_deed(5)], [0, 0])
	expect_error(["daily_gain_limit", "-1"])
	var steady := add_meter({"decay_per_day": -2, "starting_value": 10})
	steady.advance_days(3)
	assert_eq(steady.value, 10)
	expect_error(["decay_per_day", "-2"])
	var fickle := add_meter({"tier_gap": -5, "starting_value": 30})
	fickle.apply_deed(-0.5)
	assert_eq(fickle.tier, "neutral")
	expect_error(["tier_gap", "-5"])


func test_an_impossible_line_gets_one_error_and_the_nearest_valid_value() -> void:
	var aloof := add_meter({"enter_at": 150, "starting_value": 99})
	assert_eq(aloof.tier, "neutral")
	aloof.apply_deed(1)
	assert_eq(aloof.tier, "friendly")
	expect_error(["enter_at", "150"])
	var eager := add_meter({"enter_at": 0, "tier_gap": 0})
	assert_eq(eager.tier, "neutral")
	eager.apply_deed(1)
	assert_eq(eager.tier, "friendly")
	expect_error("enter_at")
	var loyal := add_meter({"tier_gap": 45, "starting_value": 30})
	loyal.apply_deed(-29)
	assert_eq(loyal.tier, "friendly")
	loyal.apply_deed(-1)
	assert_eq(loyal.tier, "neutral")
	expect_error(["tier_gap", "45"])
