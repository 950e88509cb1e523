extends "res://tests/support/meter_case.gd"
## No signal is false, late or missing.


func test_a_load_from_a_handler_drops_the_abandoned_games_signals() -> void:
	var meter := add_meter({"character_id": "bram", "profile": preset("hearts")})
	var saved := Relationships.save_state()
	var go_back := func(_old: float, _new: float) -> void: Relationships.load_state(saved)
	var story := ["milestone_reached", "tier_changed"]
	var heard := [record_all(meter, story), record_all(Relationships, story)]
	heard.append(record(clock.days_passed))
	meter.value_changed.connect(go_back, CONNECT_ONE_SHOT)
	meter.set_value(600)
	assert_eq([meter.value, heard], [0, [[], [], []]])
	meter.set_value(100)
	meter.value_changed.connect(go_back, CONNECT_ONE_SHOT)
	clock.advance_days(2)
	assert_eq([clock.day, heard[2]], [0, []])


func test_a_feud_among_a_thousand_with_gauges_is_no_runaway_loop() -> void:
	var random := RandomNumberGenerator.new()
	random.seed = 1
	var turned := {}
	for index in 1000:
		add_meter({"character_id": str(index), "starting_value": -25})
		add_child(make_gauge(str(index)))
	await frames(2)
	var feud := func(id: String, _old: String, _tier: String) -> void:
		turned[id] = true
		for other in 20:
			Relationships.apply_deed(str(random.randi_range(0, 999)), -5)
	Relationships.tier_changed.connect(feud)
	Relationships.apply_deed("0", -5)
	var is_unfriendly := func(id: String) -> bool: return Relationships.tier(id) == "unfriendly"
	assert_eq(turned.size(), Relationships.characters().filter(is_unfriendly).size())
	assert_gt(turned.size(), 900)


func test_an_onlooker_hears_of_every_change_of_rules() -> void:
	Relationships.add_character("bram")
	var journal := add_meter({"character_id": "bram", "sets_rules": false})
	await frames()
	var seen := []
	journal.rules_changed.connect(func() -> void: seen.append(journal.get_rules().name))
	Relationships.add_character("bram", {"profile": preset("hearts")})
	var meter := add_companion({"character_id": "bram"})
	await frames()
	meter.free()
	assert_eq(seen, ["hearts", "companion", "hearts"])
	journal.free()


func test_a_witness_that_swaps_the_victims_profile_leaves_a_whole_change() -> void:
	var victim := add_companion({"character_id": "bram"}, add_node("Node2D"))
	var witness := add_meter({"character_id": "wren", "witness_radius": 9}, add_node("Node2D"))
	await frames()
	var swap := func() -> void:
		victim.profile = null
		victim.has_relationship()
	witness.rules_changed.connect(swap)
	witness.decay_per_day = 3
	var receipt := victim.apply_changes({"affection": -5, "intimacy": -5})
	var errors := " ".join(take_errors())
	assert_lacks(errors, "Traceback")
	assert_true(receipt.ok or "Unknown axis" in errors)


func make_gauge(id: String) -> Control:
	var gauge := RelationshipGauge.new()
	gauge.character_id = id
	return gauge
