extends "res://tests/support/meter_case.gd"
## A profile that resembles no preset, built from resources alone: fear and loyalty, with no mood.

var profile: RelationshipProfile


func before_each() -> void:
	super()
	profile = RelationshipProfile.new()
	profile.axes = [
		make("RelationshipAxis", {"name": "loyalty", "minimum": -50, "maximum": 50, "weight": 3}),
		make("RelationshipAxis", {"name": "fear", "maximum": 40, "decay_per_day": 4}),
	]
	var tiers: Array[RelationshipTier] = []
	var lines := {"mutinous": -30, "sullen": -10, "obedient": 0, "faithful": 15, "fanatical": 35}
	for title: String in lines:
		tiers.append(make("RelationshipTier", {"name": title, "enter_at": lines[title], "gap": 3}))
	profile.tiers = tiers
	profile.base_tier = "obedient"
	profile.deeds = [
		make("RelationshipDeed", {"name": "flog", "changes": {"fear": 20, "loyalty": -20}}),
		make("RelationshipDeed", {"name": "share_loot", "changes": {"loyalty": 24}, "per_day": 1}),
	]
	profile.gates = [
		make("RelationshipGate", {"name": "cowed", "axis": "fear", "at": 20, "gap": 5})
	]
	profile.milestones = [make("RelationshipMilestone", {"name": "oath", "at": 15})]


func test_it_plays() -> void:
	var crew := add_meter({"profile": profile})
	var heard := record_all(crew, ["tier_changed", "gate_changed", "milestone_reached"])
	crew.perform("flog")
	assert_eq([crew.value, crew.tier, crew.is_open("cowed")], [-10, "sullen", true])
	assert_eq([crew.get_mood(), crew.get_mood_name()], [Vector3.ZERO, "neutral"])
	clock.advance_days(2)
	assert_eq([crew.get_axis("fear"), crew.is_open("cowed")], [16, true])
	heard.clear()
	clock.advance_days(4)
	assert_eq([crew.value, heard], [-15, [["gate_changed", "cowed", false]]])
	for day in 3:
		crew.perform("share_loot")
		crew.perform("share_loot")
		clock.advance_days(1)
	assert_eq([crew.get_axis("loyalty"), crew.value, crew.tier], [50, 37.5, "fanatical"])
	assert_eq(heard.count(["milestone_reached", "oath"]), 1)
	assert_has(heard, ["tier_changed", "obedient", "faithful"])


func test_it_plays_the_same_from_a_file() -> void:
	assert_eq(ResourceSaver.save(profile, "user://crew.tres"), OK)
	var loaded := ResourceLoader.load("user://crew.tres", "", ResourceLoader.CACHE_MODE_IGNORE)
	var receipt := add_meter({"profile": loaded}).perform("flog")
	assert_eq(receipt, add_meter({"profile": profile}).perform("flog"))
	assert_eq(receipt.changes, {"fear": 20, "loyalty": -20})


func test_an_edit_of_a_part_applies_from_then_on() -> void:
	var crew := add_meter({"profile": profile})
	crew.perform("flog")
	clock.advance_days(2)
	profile.axes[1].decay_per_day = 1
	clock.advance_days(1)
	assert_eq(crew.get_axis("fear"), 15)
	profile.deeds[0].changes["fear"] = 2.0
	assert_eq(crew.perform("flog").changes.fear, 2)


func test_an_invalid_profile_is_refused_with_the_field_and_the_fix() -> void:
	profile.deeds[0].changes = {"faer": 20}
	add_meter({"profile": profile, "name": "Crew"})
	await frames()
	expect_error(["Crew", "deeds[0].changes", "faer", "fear"])


func test_a_profile_broken_in_play_loses_no_state() -> void:
	var crew := add_meter({"profile": profile})
	crew.perform("flog")
	profile.base_tier = "obediant"
	await frames()
	crew.get_standing()
	expect_error(["base_tier", "obediant", "obedient"])
	profile.base_tier = "obedient"
	assert_eq([crew.get_axis("fear"), crew.tier], [20, "sullen"])
