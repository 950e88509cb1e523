extends "res://tests/support/meter_case.gd"
## When signals fire, and what a handler may do.


func test_a_deed_signals_before_it_returns() -> void:
	var meter := add_meter({"starting_value": 25})
	var heard := record_all(meter)
	meter.apply_deed(5)
	assert_eq(heard.pop_back(), ["receipt_issued", meter.get_history()[0]])
	assert_eq(heard.size(), 3)
	assert_has(heard, ["value_changed", 25.0, 30.0])
	assert_has(heard, ["axis_changed", "affinity", 25.0, 30.0])
	assert_has(heard, ["tier_changed", "neutral", "friendly"])


func test_only_a_real_change_signals() -> void:
	var full := add_meter({"starting_value": 100})
	var heard := [record_all(full), record_all(add_meter())]
	full.apply_deed(5)
	assert_eq(heard[0].pop_back()[0], "receipt_issued", "even for a gain that was cut to nothing")
	full.set_value(100)
	full.visit()
	clock.advance_days(1)
	assert_eq(heard, [[], []])


func test_a_handler_sees_the_final_state() -> void:
	var meter := add_meter({"starting_value": 25})
	var seen := []
	var look := func(..._arguments: Array) -> void:
		seen.append([meter.value, meter.tier, meter.get_standing().gain_left])
	for each: Signal in [meter.value_changed, meter.axis_changed, meter.tier_changed]:
		each.connect(look)
	meter.apply_deed(5)
	assert_eq(seen, [[30, "friendly", 10], [30, "friendly", 10], [30, "friendly", 10]])


func test_a_day_is_final_for_everyone_before_anyone_hears() -> void:
	var first := add_meter({"starting_value": 10})
	var second := add_meter({"starting_value": 20})
	var seen := []
	for meter: RelationshipMeter in [first, second]:
		meter.value_changed.connect(
			func(_old, _new): seen.append([first.value, second.value, clock.day])
		)
	clock.advance_days(1)
	assert_eq(seen, [[8, 18, 1], [8, 18, 1]])


func test_many_days_signal_once() -> void:
	var meter := add_meter({"starting_value": 40})
	var values := record(meter.value_changed)
	var tiers := record(meter.tier_changed)
	clock.advance_days(30)
	assert_eq([values, tiers], [[[40, 0]], [["friendly", "neutral"]]])


func test_a_listener_that_comes_late_or_leaves_is_honoured() -> void:
	var meter := add_meter({"starting_value": 10})
	meter.apply_deed(1)
	clock.advance_days(2)
	var once := []
	meter.value_changed.connect(func(_old, new): once.append(new), CONNECT_ONE_SHOT)
	meter.apply_deed(1)
	meter.apply_deed(1)
	var later := record(meter.value_changed)
	clock.advance_days(2)
	assert_eq([once, later], [[10], [[11, 9]]])


func test_a_signal_can_be_awaited() -> void:
	var meter := add_meter()
	meter.set_value.call_deferred(50)
	assert_eq(await meter.tier_changed, ["neutral", "friendly"])


func test_a_nested_call_acts_at_once_and_its_signals_wait() -> void:
	var meter := add_meter()
	var nested := []
	var answer := func(_old: float, new: float) -> void:
		if new == 10:
			nested.append_array([meter.apply_deed(10), meter.value])
	meter.value_changed.connect(answer)
	var chain := record(meter.value_changed)
	assert_eq(meter.apply_deed(10), 10)
	assert_eq(nested, [5, 15])
	assert_eq(chain, [[0, 10], [10, 15]])


func test_the_queue_is_world_wide() -> void:
	var first := add_meter()
	var second := add_meter()
	var order := []
	first.value_changed.connect(func(_old, _new): second.apply_deed(1))
	first.value_changed.connect(func(_old, _new): order.append("first"))
	second.value_changed.connect(func(_old, _new): order.append("second"))
	first.apply_deed(1)
	assert_eq(order, ["first", "second"])


func test_nested_tier_changes_keep_an_unbroken_chain() -> void:
	var meter := add_meter({"character_id": "bram"})
	meter.tier_changed.connect(func(_old, _new): meter.set_value(-50))
	var chain := record(meter.tier_changed)
	var world_chain := record(Relationships.tier_changed)
	meter.set_value(50)
	assert_eq(chain, [["neutral", "friendly"], ["friendly", "unfriendly"]])
	assert_eq(world_chain, [["bram", "neutral", "friendly"], ["bram", "friendly", "unfriendly"]])


func test_a_deed_from_a_days_handler_keeps_the_chain_of_a_meter_not_yet_told() -> void:
	var meters := [add_meter({"starting_value": 10}), add_meter({"starting_value": 10})]
	var chains := [record(meters[0].value_changed), record(meters[1].value_changed)]
	for index in 2:
		var cheer := func(_old, _new): meters[1 - index].apply_deed(5)
		meters[index].value_changed.connect(cheer, CONNECT_ONE_SHOT)
	clock.advance_days(1)
	assert_eq(chains, [[[10, 8], [8, 13]], [[10, 8], [8, 13]]])


func test_a_runaway_loop_stops_with_one_error() -> void:
	var meter := add_meter()
	var contradict := func(_old: float, new: float) -> void: meter.set_value(-new)
	meter.value_changed.connect(contradict)
	meter.set_value(5)
	expect_error()
	meter.value_changed.disconnect(contradict)
	meter.set_value(0)
	var chain := record(meter.value_changed)
	meter.apply_deed(1)
	assert_eq(chain, [[0, 1]])


func test_a_runaway_loop_that_doubles_stops_too() -> void:
	var meter := add_meter()
	for value: int in [1, 2]:
		meter.value_changed.connect(func(_old, _new): meter.set_value(value))
	meter.set_value(5)
	expect_error()


func test_a_crowd_with_handlers_is_no_runaway_loop() -> void:
	var mayor := add_meter({"daily_gain_limit": 100, "follow_clock": false})
	var heard := record(mayor.value_changed)
	for index in 5000:
		add_meter({"starting_value": 10}).value_changed.connect(
			func(_old, _new): mayor.apply_deed(0.01)
		)
	clock.advance_days(1)
	assert_eq([mayor.value, heard.size()], [50, 5000])


func test_a_handler_may_queue_free_the_meter() -> void:
	var meter := add_meter()
	meter.value_changed.connect(func(_old, _new): meter.queue_free())
	var tiers := record(meter.tier_changed)
	meter.set_value(50)
	await frames(2)
	assert_false(is_instance_valid(meter))
	assert_eq(tiers, [["neutral", "friendly"]])


func test_a_handler_that_frees_the_npc_outright_crashes_nothing() -> void:
	var npc := add_node("Node2D")
	var meter := add_meter({"character_id": "bram"}, npc)
	var heard := record_all(meter)
	var bystander := add_meter()
	var bystander_heard := record(bystander.value_changed)
	var banish := func(..._arguments: Array) -> void:
		bystander.apply_deed(1)
		npc.free()
	for each: Signal in [meter.value_changed, meter.axis_changed, meter.tier_changed]:
		each.connect(banish)
	meter.set_value(50)
	expect_error("freed")
	assert_eq(heard.size(), 1)
	assert_eq([Relationships.value("bram"), bystander_heard], [50, [[0, 1]]])


func test_a_handler_may_free_another_meter_whose_signals_wait() -> void:
	var meters := [add_meter({"starting_value": 10}), add_meter({"starting_value": 10})]
	var heard := []
	for index in 2:
		meters[index].value_changed.connect(func(_old, new): heard.append(new))
		meters[index].value_changed.connect(func(_old, _new): meters[1 - index].free())
	clock.advance_days(1)
	assert_eq(heard, [8])


func test_a_handler_may_start_a_new_game() -> void:
	var meter := add_meter({"character_id": "bram", "starting_value": 5})
	meter.value_changed.connect(func(_old, _new): Relationships.reset(), CONNECT_ONE_SHOT)
	meter.set_value(50)
	assert_eq([meter.value, meter.tier, meter.apply_deed(1)], [5, "neutral", 1])


func test_starting_and_reentering_the_tree_fire_nothing() -> void:
	var meter: RelationshipMeter = make(
		"RelationshipMeter", {"character_id": "bram", "starting_value": 50}
	)
	var heard := [record_all(meter), record_all(Relationships)]
	add_child(meter)
	await frames()
	remove_child(meter)
	add_child(meter)
	await frames()
	assert_eq(meter.tier, "friendly")
	assert_eq(heard, [[], []])


func test_loading_fires_state_loaded_and_no_tier_or_milestone() -> void:
	var source := add_meter({"profile": preset("hearts")})
	source.set_value(1000)
	var meter := add_meter({"profile": preset("hearts")})
	var heard := record_all(meter, ["state_loaded", "tier_changed", "milestone_reached"])
	assert_eq(meter.load_state(source.save_state()), OK)
	assert_eq([meter.tier, heard], ["hearts_4", [["state_loaded"]]])
