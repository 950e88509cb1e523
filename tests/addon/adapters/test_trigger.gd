extends "trigger_case.gd"

const GENEROUS := {"character_id": "bram", "daily_gain_limit": 200}


func with_milestone() -> Resource:
	var profile := preset("classic").duplicate(true)
	profile.milestones = [make("RelationshipMilestone", {"name": "letter", "at": 10})]
	return profile


func test_each_tier_condition_signals_at_its_own_crossings() -> void:
	var meter := add_companion()
	var seen := {}
	for condition: int in range(WHEN.TIER_BELOW + 1):
		var trigger := add_trigger({"meter": meter, "condition": condition, "tier": "warm"})
		var values := []
		trigger.toggled.connect(func(met: bool) -> void: values.append([meter.value, met]))
		seen[condition] = values
	for value: int in [65, 90, 10, 90]:
		meter.set_value(value)
	assert_eq(seen[WHEN.TIER_ENTERED], [[65, true], [90, false]])
	assert_eq(seen[WHEN.TIER_LEFT], [[65, false], [90, true]])
	assert_eq(seen[WHEN.TIER_AT_LEAST], [[65, true], [10, false], [90, true]])
	assert_eq(seen[WHEN.TIER_BELOW], [[65, false], [10, true], [90, false]])


func test_under_a_meter_it_needs_only_a_tier() -> void:
	var meter := add_meter(GENEROUS)
	var trigger := add_trigger({"tier": "friendly"}, meter)
	var signals := record_all(trigger)
	meter.apply_deed(30)
	assert_true(trigger.is_met())
	clock.advance_days(10)
	assert_false(trigger.is_met())
	assert_eq(signals, [["triggered"], ["toggled", true], ["released"], ["toggled", false]])


func test_gates_open_and_close() -> void:
	var meter := add_companion()
	var open := add_trigger({"condition": WHEN.GATE_OPEN, "gate": "secrets"}, meter)
	var closed := add_trigger({"condition": WHEN.GATE_CLOSED, "gate": "secrets"}, meter)
	var toggles := [record(open.toggled), record(closed.toggled)]
	assert_eq([open.is_met(), closed.is_met()], [false, true])
	meter.set_value(85)
	assert_eq([open.is_met(), closed.is_met()], [true, false])
	meter.set_value(50)
	assert_eq(toggles, [[[true], [false]], [[false], [true]]])


func test_a_reward_comes_once_and_not_again_at_start() -> void:
	var meter := add_meter({"profile": with_milestone()})
	var settings := {"condition": WHEN.MILESTONE_REACHED, "milestone": "letter"}
	var first := record(add_trigger(settings, meter).triggered)
	for value: int in [12, 0, 12]:
		meter.set_value(value)
	var later := add_trigger(settings, meter)
	var again := record(later.triggered)
	await frames(2)
	assert_true(later.is_met())
	assert_eq([first.size(), again.size()], [1, 0])


func test_a_door_matches_the_relationship_at_start_and_in_a_new_game() -> void:
	var meter := add_meter(GENEROUS)
	meter.apply_deed(40)
	var toggles := record(add_trigger({"tier": "friendly", "report_state": true}, meter).toggled)
	await frames(2)
	assert_eq(toggles, [[true]])
	Relationships.reset()
	await frames(2)
	assert_eq(toggles, [[true], [false]])


func test_a_load_is_reported_to_a_door_and_not_to_a_reward() -> void:
	var meter := add_meter(GENEROUS)
	meter.apply_deed(40)
	var saved := Relationships.save_state()
	Relationships.reset()
	var by_id := {"character_id": "bram", "tier": "friendly", "report_state": true}
	var door := record(add_trigger(by_id).toggled)
	var reward := record(add_trigger({"tier": "friendly"}, meter).toggled)
	await frames(2)
	Relationships.load_state(saved)
	await frames(2)
	assert_eq([door, reward], [[[false], [true]], []])


func test_a_change_in_the_first_frame_is_not_reported_twice() -> void:
	var meter := add_meter(GENEROUS)
	var toggles := record(add_trigger({"tier": "friendly", "report_state": true}, meter).toggled)
	meter.apply_deed(40)
	await frames(2)
	assert_eq(toggles, [[true]])


func test_it_leaves_the_meter_to_be_set_up_later_in_the_frame() -> void:
	var meter := add_meter()
	var toggles := record(add_trigger({"tier": "friendly", "report_state": true}, meter).toggled)
	meter.starting_value = 50
	await frames(2)
	assert_eq(toggles, [[true]])


func test_it_watches_a_character_whose_scene_is_gone() -> void:
	add_meter(GENEROUS).free()
	var toggles := record(add_trigger({"character_id": "bram", "tier": "friendly"}).toggled)
	Relationships.apply_deed("bram", 30)
	clock.advance_days(10)
	assert_eq(toggles, [[true], [false]])


func test_it_waits_for_a_character_that_comes_later() -> void:
	var trigger := add_trigger({"character_id": "bram", "tier": "friendly", "report_state": true})
	var toggles := record(trigger.toggled)
	await frames(2)
	add_meter(GENEROUS.merged({"starting_value": 50}))
	await frames(2)
	assert_eq(toggles, [[false], [true]])


func test_a_listener_that_undoes_the_change_hides_neither_crossing() -> void:
	var meter := add_meter(GENEROUS)
	meter.tier_changed.connect(func(_old: String, _new: String) -> void: meter.set_value(0))
	var toggles := record(add_trigger({"tier": "friendly"}, meter).toggled)
	meter.apply_deed(40)
	assert_eq(toggles, [[true], [false]])


func test_it_follows_a_new_meter_and_outlives_it() -> void:
	var old := add_meter()
	var new := add_meter()
	var trigger := add_trigger({"meter": old, "tier": "friendly"})
	var toggles := record(trigger.toggled)
	trigger.meter = new
	old.set_value(50)
	assert_eq(toggles, [])
	new.set_value(50)
	await frames(2)
	new.free()
	assert_false(trigger.is_met())
	assert_eq(toggles, [[true]])


func test_each_mistake_is_one_error_that_names_the_fix() -> void:
	var meter := add_meter()
	var typo := add_trigger({"condition": WHEN.TIER_BELOW, "tier": "frendly"}, meter)
	typo.report_state = true
	var toggles := record(typo.toggled)
	add_trigger({"condition": WHEN.GATE_OPEN}, meter)
	add_trigger({"tier": "friendly"})
	add_trigger({"character_id": "bram"})
	typo.set("condition", 99)
	meter.set_value(50)
	await frames(2)
	Relationships.reset()
	await frames(2)
	expect_error(["frendly", "'unfriendly', 'neutral', 'friendly'"])
	expect_error("has no gates")
	expect_error("Set meter or character_id")
	expect_error("tier is empty")
	expect_error("condition is 99")
	assert_eq(toggles, [])
	assert_has(typo._get_configuration_warnings()[0], "frendly")
	typo.tier = "friendly"
	assert_eq(typo._get_configuration_warnings(), [])


func test_the_inspector_offers_only_the_names_that_apply() -> void:
	var trigger := add_trigger({}, add_companion())
	assert_eq(offered(trigger), {"tier": "estranged,wary,cordial,warm,close"})
	trigger.condition = WHEN.GATE_OPEN
	assert_eq(offered(trigger), {"gate": "secrets"})
	trigger.tier = "warm"
	assert_eq(offered(trigger), {"tier": "", "gate": "secrets"}, "so that it can be cleared")
	trigger.free()


func offered(trigger: RelationshipTrigger) -> Dictionary:
	var hints := {}
	for property in trigger.get_property_list():
		if (
			property.name in ["tier", "gate", "milestone"]
			and property.usage & PROPERTY_USAGE_EDITOR
		):
			hints[property.name] = property.hint_string
	return hints
