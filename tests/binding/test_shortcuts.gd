extends "res://tests/support/meter_case.gd"
## The bridge remembers readings and skips unheard signals. Neither may ever show.


func test_a_reading_follows_every_kind_of_change() -> void:
	var meter := add_meter({"character_id": "bram"})
	var twin := add_meter({"character_id": "bram"})
	var changes := [
		[meter.set_value.bind(30), 30, "friendly"],
		[twin.apply_deed.bind(-11), 19, "neutral"],
		[Relationships.apply_deed.bind("bram", -50), -31, "unfriendly"],
		[clock.advance_days.bind(7), -19, "neutral"],
		[Relationships.reset, 0, "neutral"],
	]
	await frames()
	for change: Array in changes:
		change[0].call()
		for again in 2:
			assert_eq([meter.value, meter.tier], change.slice(1))
			assert_eq([meter.get_value(), meter.get_tier()], change.slice(1))
			assert_eq([meter.call("get_value"), meter.get("tier")], change.slice(1))


func test_a_reading_follows_an_edited_profile() -> void:
	var profile: RelationshipProfile = preset("classic").duplicate(true)
	var meter := add_meter({"profile": profile})
	meter.set_value(25)
	await frames()
	assert_eq([meter.tier, meter.tier], ["neutral", "neutral"])
	profile.tiers[2].enter_at = 20
	assert_eq(meter.tier, "friendly")


func test_a_reading_follows_rules_that_another_reading_brought() -> void:
	var meter := add_meter({"character_id": "bram", "starting_value": 25})
	var outsider: RelationshipMeter = make(
		"RelationshipMeter", {"character_id": "bram", "enter_at": 20}
	)
	await frames()
	assert_eq([meter.tier, outsider.tier, meter.tier], ["neutral", "friendly", "friendly"])
	expect_warning("different")
	outsider.free()


func test_a_handlers_reading_is_not_kept_for_later() -> void:
	var meter := add_meter({"character_id": "bram", "starting_value": 25})
	var other := add_meter({"character_id": "bram", "starting_value": 25})
	await frames()
	other.rules_changed.connect(func() -> void: assert_ne(meter.tier, ""))
	other.enter_at = 20
	await frames()
	expect_warning("different")
	assert_eq(meter.tier, "friendly")


func test_a_refused_reading_is_logged_each_time() -> void:
	var meter: RelationshipMeter = make("RelationshipMeter", {"character_id": "{parent}"})
	assert_eq([meter.tier, meter.tier], ["", ""])
	assert_eq(take_errors().size(), 2)
	meter.character_id = ""
	meter.free()


func test_a_signal_is_heard_from_the_call_after_it_is_connected() -> void:
	var meter := add_meter()
	meter.apply_deed(1)
	var heard := record(meter.axis_changed)
	meter.apply_deed(1)
	assert_eq(heard, [["affinity", 1, 2]])
