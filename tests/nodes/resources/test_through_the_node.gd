extends "res://tests/support/case.gd"

var _internals := RelationshipInternals.new()


func test_the_same_play_through_the_node_takes_the_same_days() -> void:
	var clock: RelationshipClock = add_node("RelationshipClock")
	var personality := make("RelationshipPersonality", {"loved": ["bun"], "birthday": 9})
	for profile: Variant in [null, preset("companion"), preset("five_axes"), preset("hearts")]:
		var properties := {"profile": profile, "personality": personality}
		var forecast := _internals.forecast(add_node("RelationshipMeter", properties), 0)
		for play: Dictionary in forecast.plays:
			Relationships.reset()
			var replayed := _replay(play, add_node("RelationshipMeter", properties), clock)
			assert_eq(replayed.values, play.values)
			assert_eq(replayed.milestones, play.milestones)
			assert_eq(replayed.tiers, play.tiers)


func test_an_invalid_profile_gives_its_problem_and_no_forecast() -> void:
	var profile := RelationshipProfile.new()
	assert_eq(_internals.forecast(profile, 0), {"error": profile.get_problem()})


func _replay(play: Dictionary, meter: RelationshipMeter, clock: RelationshipClock) -> Dictionary:
	var seen := {"values": [meter.value], "tiers": {meter.tier: 0}, "milestones": {}}
	var first_tier: int = meter.get_standing().tier_index
	meter.milestone_reached.connect(func(named): seen.milestones[named] = clock.day + 1)
	for day in range(1, play.values.size()):
		for action: Dictionary in play.actions:
			if action.day == day:
				meter.callv(action.method, action.arguments)
				var now := meter.get_standing()
				for tier: String in now.tiers.slice(first_tier, now.tier_index + 1):
					seen.tiers.get_or_add(tier, day)
		seen.values.append(meter.value)
		clock.advance_days(1)
	return seen
