extends "res://tests/support/case.gd"
## Meters with sets_rules off, and resources that are edited during play.


func test_an_onlooker_shows_a_character_without_changing_its_rules() -> void:
	Relationships.add_character("wren", {"profile": preset("companion"), "mode": "rival"})
	var journal := _onlooker("wren")
	var changes := record(journal.value_changed)
	Relationships.perform("wren", "challenge")
	assert_eq(changes, [[50, 54]])
	assert_eq(journal.get_rules().name, "companion")
	assert_eq(Relationships.meter("wren"), null)


func test_an_onlooker_makes_no_character_and_is_told_when_one_comes_or_goes() -> void:
	var journal := _onlooker("bram")
	await frames(2)
	assert_false(journal.has_relationship())
	assert_false(Relationships.has_character("bram"))
	assert_eq(journal.value, 0)
	expect_error("has_relationship")

	var redraws := record(journal.rules_changed)
	var bram := add_node("RelationshipMeter", {"character_id": "bram", "starting_value": 40})
	await frames(2)
	assert_eq([redraws.size(), journal.tier], [1, "friendly"])
	bram.free()
	assert_eq(journal.tier, "friendly")
	Relationships.reset()
	assert_eq([redraws.size(), journal.has_relationship()], [2, false])


func test_an_onlooker_hears_a_deed_in_the_frame_that_its_character_comes() -> void:
	var journal := _onlooker("bram")
	await frames(2)
	var changes := record(journal.value_changed)
	add_node("RelationshipMeter", {"character_id": "bram"}).apply_deed(8)
	assert_eq(changes, [[0, 8]])


func test_a_taste_appended_during_play_applies_from_then_on() -> void:
	var tastes := RelationshipPersonality.new()
	var meter := add_node("RelationshipMeter", {"personality": tastes})
	assert_eq(meter.preview_gift("bun").reaction, "neutral")
	tastes.loved.append("bun")
	assert_eq(meter.give_gift("bun"), "loved")


func test_an_edit_that_breaks_a_profile_keeps_the_rules_until_it_is_mended() -> void:
	var profile: RelationshipProfile = preset("hearts").duplicate_deep(Resource.DEEP_DUPLICATE_ALL)
	var meter := add_node("RelationshipMeter", {"profile": profile})
	meter.set_value(200)
	var tiers := record(meter.tier_changed)
	profile.tiers[1].enter_at = 9000
	await frames(2)
	expect_error("tiers[2].enter_at")
	assert_eq([meter.value, meter.tier], [200, "hearts_0"])
	profile.tiers[1].enter_at = 100
	await frames(2)
	assert_eq(tiers, [["hearts_0", "hearts_1"]])


func _onlooker(id: String) -> RelationshipMeter:
	return add_node("RelationshipMeter", {"character_id": id, "sets_rules": false})
