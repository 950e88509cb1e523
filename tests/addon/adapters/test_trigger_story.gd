extends "trigger_case.gd"
## Triggers on modes, modifiers, promises and events that count once.


func toggles_of(condition: int, key: String, meter: Node) -> Array:
	return record(add_trigger({"condition": condition, "key": key}, meter).toggled)


func test_a_wedding_and_its_load() -> void:
	Relationships.add_character("ada", {"profile": preset("courtship")})
	var single := Relationships.save_state()
	var married := {"character_id": "ada", "condition": WHEN.MODE_IS, "mode": "married"}
	var event := record(add_trigger(married).toggled)
	var door := record(add_trigger(married.merged({"report_state": true})).toggled)
	await frames(2)
	for mode in ["dating", "married", "villager", "suitor", "married"]:
		Relationships.set_mode("ada", mode)
	Relationships.load_state(single)
	await frames(2)
	assert_eq(event, [[true], [false], [true]])
	assert_eq(door, [[false], [true], [false], [true], [false]])


func test_a_modifier_holds_until_its_last_stack_ends() -> void:
	var meter := add_meter()
	var charm := toggles_of(WHEN.HAS_MODIFIER, "charm", meter)
	var any := toggles_of(WHEN.HAS_MODIFIER, "", meter)
	meter.add_modifier("grudge", -5)
	assert_eq([charm, any], [[], [[true]]])
	meter.add_modifier("charm", 5, {"days": 1, "stacks": 2})
	meter.add_modifier("charm", 5, {"days": 2, "stacks": 2})
	clock.advance_days(1)
	assert_eq(charm, [[true]])
	clock.advance_days(1)
	assert_eq([charm, any], [[[true], [false]], [[true]]])


func test_a_rumour_is_heard_and_disproved() -> void:
	for id in ["bram", "wren"]:
		Relationships.add_character(id)
	var settings := {"character_id": "wren", "condition": WHEN.HAS_MODIFIER, "key": "thief"}
	var toggles := record(add_trigger(settings).toggled)
	Relationships.start_rumour("thief", -10, ["bram"])
	assert_eq(toggles, [])
	Relationships.gossip("bram", "wren")
	Relationships.disprove("thief")
	assert_eq(toggles, [[true], [false]])


func test_promises_are_open_and_then_kept_or_broken() -> void:
	var meter := add_meter()
	var open := toggles_of(WHEN.PROMISE_OPEN, "roof", meter)
	var kept := toggles_of(WHEN.PROMISE_KEPT, "roof", meter)
	var broken := toggles_of(WHEN.PROMISE_BROKEN, "", meter)
	meter.make_promise("roof", 3)
	meter.make_promise("letter", 0)
	clock.advance_days(1)
	assert_eq([open, kept, broken], [[[true]], [], [[true], [false]]])
	meter.keep_promise("roof")
	assert_eq([open, kept, broken.size()], [[[true], [false]], [[true], [false]], 2])


func test_an_event_triggers_once_even_in_a_scene_that_is_loaded_again() -> void:
	var counts := []
	for visit in 2:
		var meter := add_meter({"character_id": "bram"})
		var toggles := toggles_of(WHEN.HAS_DONE, "rescue", meter)
		meter.apply_deed(1)
		meter.apply_deed(5, "", {"once": "rescue"})
		await frames(2)
		meter.apply_deed(5, "", {"once": "rescue"})
		counts.append(toggles.size())
		meter.free()
	assert_eq(counts, [1, 0])


func test_an_event_of_no_amount_triggers_too() -> void:
	var meter := add_meter()
	var toggles := toggles_of(WHEN.HAS_DONE, "met", meter)
	await frames(2)
	meter.apply_deed(0, "", {"once": "met"})
	assert_eq(toggles, [[true]])


func ranked_meter() -> RelationshipMeter:
	var profile: RelationshipProfile = preset("plain").duplicate(true)
	var tiers := profile.tiers.duplicate()
	tiers[2] = make("RelationshipTier", {"name": "ally", "enter_at": 30, "needs_promotion": true})
	tiers.append(make("RelationshipTier", {"name": "sworn", "enter_at": 60, "needs_promotion": true}))
	profile.tiers = tiers
	return add_meter({"character_id": "bram", "profile": profile})


func test_a_promotion_holds_until_it_is_given_or_lost() -> void:
	var meter := ranked_meter()
	var any := toggles_of(WHEN.PROMOTION_READY, "", meter)
	var of_sworn := {"condition": WHEN.PROMOTION_READY, "tier": "sworn"}
	var sworn := record(add_trigger(of_sworn, meter).toggled)
	await frames(2)
	for amount: int in [50, 5, -10, 50]:
		meter.apply_deed(amount)
	assert_eq([any, sworn], [[[true], [false], [true]], []])
	var waiting: RefCounted = Relationships.snapshot()
	meter.promote()
	meter.apply_deed(50)
	assert_eq([any.slice(3), sworn], [[[false], [true]], [[true]]])
	Relationships.restore(waiting)
	await frames(2)
	meter.apply_deed(1)
	assert_eq([any.size(), sworn.size()], [5, 1], "stepping back repeats no scene")


func test_a_promotion_that_follows_another_at_once_triggers_again() -> void:
	var meter := ranked_meter()
	var trigger := add_trigger({"condition": WHEN.PROMOTION_READY}, meter)
	var scenes := record(trigger.triggered)
	trigger.triggered.connect(meter.promote)
	await frames(2)
	meter.set_value(90)
	assert_eq([meter.tier, scenes.size(), trigger.is_met()], ["sworn", 2, false])


func test_a_promotion_that_can_never_come_is_an_error() -> void:
	add_trigger({"condition": WHEN.PROMOTION_READY}, add_meter())
	add_trigger({"condition": WHEN.PROMOTION_READY, "tier": "neutral"}, ranked_meter())
	await frames(2)
	expect_error("Turn on one's needs_promotion")
	expect_error(["tier is 'neutral'", "'ally', 'sworn'"])


func test_it_leaves_a_new_meter_to_be_set_up() -> void:
	var meter := add_meter({"character_id": "bram"})
	toggles_of(WHEN.HAS_MODIFIER, "", meter)
	meter.starting_value = 50
	assert_eq(meter.value, 50)


func test_each_mistake_names_its_fix() -> void:
	var meter := add_meter({"character_id": "ada", "profile": preset("courtship")})
	add_trigger({"condition": WHEN.MODE_IS, "mode": "wed"}, meter)
	add_trigger({"condition": WHEN.HAS_DONE}, meter)
	add_trigger({"condition": WHEN.PROMISE_KEPT, "report_state": true}, meter)
	add_trigger({"condition": WHEN.HAS_MODIFIER, "tier": "hearts_2"}, meter)
	add_trigger({"condition": WHEN.TIER_BELOW, "tier": "hearts_0"}, meter)
	add_trigger({"meter": meter, "character_id": "bram", "tier": "hearts_2"})
	await frames(2)
	expect_error(["mode is 'wed'", "'married'"])
	expect_error("key is empty")
	expect_warning(["report_state", "Promise Open"])
	expect_warning(["tier is 'hearts_2'", "Clear it"])
	expect_warning(["the lowest", "higher one"])
	expect_warning(["character_id is 'bram'", "Clear it"])
