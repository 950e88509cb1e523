extends "res://tests/support/meter_case.gd"
## What get_problem() says of values that cannot take effect.


func test_an_item_both_loved_and_hated_is_a_problem_and_still_plays() -> void:
	var torn := personality({"loved": ["Bun", "tea"], "hated": ["bun "]})
	assert_has(torn.get_problem(), "'bun' as both loved and hated. Keep it in one list.")
	assert_eq(add_meter({"personality": torn}).give_gift("tea"), "loved")
	expect_warning("'bun' as both loved and hated")
	torn.hated = []
	assert_eq(torn.get_problem(), "")


func test_each_line_out_of_reach_is_one_problem_and_the_profile_still_plays() -> void:
	var profile: RelationshipProfile = preset("hearts").duplicate_deep(Resource.DEEP_DUPLICATE_ALL)
	profile.tiers[10].enter_at = 2600
	profile.milestones[4].at = 2700
	var problems := profile.get_problem().split("\n")
	assert_eq(problems.size(), 2)
	assert_has(problems[0], "tier 'hearts_10' can never be reached")
	assert_has(problems[1], "milestone 'hearts_10' can never be reached")
	assert_eq(add_meter({"profile": profile}).perform("talk").changes.friendship, 20)
	assert_eq(take_warnings().size(), 2)


func test_no_preset_has_a_problem() -> void:
	for title: String in RelationshipInternals.new().presets():
		assert_eq(preset(title).get_problem(), "", title)


func test_declaring_a_profile_with_a_classic_number_warns_at_the_call() -> void:
	Relationships.add_character("ann", {"profile": preset("hearts"), "decay_per_day": 5})
	expect_warning("Character 'ann': decay_per_day does nothing: a profile is set. Edit its axes")
	assert_eq(Relationships.tier("ann"), "hearts_0")


func test_a_crowd_of_meters_with_one_idle_setting_gets_one_warning() -> void:
	var settings := {"name": "First", "profile": preset("hearts"), "tier_gap": 8}
	assert_eq([add_meter(settings).value, add_meter(settings).value], [0, 0])
	expect_warning("First: tier_gap does nothing: a profile is set.")
