extends "res://tests/support/meter_case.gd"
## Editing a resource in play, however the edit is made, reaches its users and nobody else.

var profile: RelationshipProfile
var farmer: RelationshipMeter


func before_each() -> void:
	super()
	profile = preset("hearts").duplicate_deep(Resource.DEEP_DUPLICATE_ALL)
	profile.deeds[0].per_day = 0
	profile.gifts_per_day = 0
	var settings := {"character_id": "ann", "profile": profile, "personality": personality({})}
	farmer = add_meter(settings)
	farmer.perform("talk")


func test_a_kept_dictionary_is_edited_frames_later_and_edited_back() -> void:
	var changes := profile.deeds[0].changes
	for amount: float in [5.0, 7.0, 5.0]:
		await frames(2)
		changes.friendship = amount
		assert_eq(farmer.perform("talk").changes.friendship, amount)
	profile.deeds[0].changes.friendship = 9.0
	await frames(2)
	changes.friendship = 5.0
	assert_eq(farmer.perform("talk").changes.friendship, 5)


func test_a_kept_dictionary_that_is_assigned_back_still_counts() -> void:
	var changes := profile.deeds[0].changes
	changes.friendship = 1000.00001
	profile.deeds[0].changes = changes
	assert_eq(farmer.perform("talk").changes.friendship, 1000.00001)
	await frames(2)
	changes.friendship = 1000.00002
	assert_eq(farmer.perform("talk").changes.friendship, 1000.00002)


func test_a_kept_dictionary_counts_for_a_meter_that_sets_no_rules() -> void:
	var onlooker := add_meter({"character_id": "ann", "sets_rules": false})
	var changes := profile.deeds[0].changes
	await frames(2)
	changes.friendship = 7.0
	assert_eq(onlooker.perform("talk").changes.friendship, 7)


func test_a_kept_list_of_names_is_edited_frames_later() -> void:
	var loved := farmer.personality.loved
	await frames(2)
	loved.append("melon")
	assert_eq(Relationships.give_gift("ann", "melon"), "loved")
	await frames(2)
	loved[0] = "bun"
	assert_eq(farmer.preview_gift("bun").reaction, "loved")


func test_a_kept_list_of_parts_changes_even_a_tier_that_was_just_read() -> void:
	var tiers := profile.tiers
	await frames(2)
	assert_eq([farmer.tier, farmer.tier], ["hearts_0", "hearts_0"])
	tiers.insert(1, make("RelationshipTier", {"name": "nodding", "enter_at": 10}))
	assert_eq(farmer.tier, "nodding")
	tiers[1].name = "waving"
	assert_eq(farmer.tier, "waving")


func test_a_kept_dictionary_counts_for_the_next_night() -> void:
	profile.absence_days = 1
	var costs := profile.absence_changes
	await frames(2)
	costs.friendship = -10.0
	clock.advance_days(2)
	assert_eq(farmer.value, 8)


func test_a_kept_list_counts_for_get_problem() -> void:
	var changes := profile.deeds[0].changes
	await frames(2)
	changes.freindship = 1.0
	assert_has(profile.get_problem(), "Did you mean 'friendship'?")
	changes.erase("freindship")
	assert_eq(profile.get_problem(), "")


func test_an_edit_of_one_copy_leaves_the_others_alone() -> void:
	var twin := add_meter({"profile": profile.duplicate_deep(Resource.DEEP_DUPLICATE_ALL)})
	var sibling := add_meter({"profile": profile.duplicate()})
	await frames()
	var heard := [farmer, twin, sibling].map(func(meter): return record(meter.rules_changed))
	profile.deeds[0].changes = {"friendship": 3}
	await frames()
	assert_eq(heard, [[[]], [], [[]]], "a shallow copy shares the deed")
	assert_eq(twin.perform("talk").changes.friendship, 20)
	assert_eq(sibling.perform("talk").changes.friendship, 3)


func test_a_resource_that_was_exposed_and_followed_is_freed() -> void:
	var watched := [weakref(profile), weakref(profile.tiers[0]), weakref(farmer.personality)]
	farmer.perform("talk")
	farmer.free()
	profile = null
	await frames(2)
	assert_eq(watched.map(func(each: WeakRef): return each.get_ref()), [null, null, null])


func test_an_edit_of_an_inherited_personality_reaches_its_heirs() -> void:
	var village := personality({})
	var loved := village.loved
	farmer.personality.inherits = personality({"hated": ["fish"], "inherits": village})
	village.liked = ["tea"]
	assert_eq(farmer.preview_gift("tea").reaction, "liked")
	await frames(2)
	loved.append("bun")
	assert_eq(farmer.preview_gift("bun").reaction, "loved")
	farmer.personality.inherits = null
	assert_eq(farmer.preview_gift("bun").reaction, "neutral")


func test_personalities_cannot_inherit_in_a_circle() -> void:
	var parent := personality({"loved": ["bun"]})
	farmer.personality.inherits = parent
	for heir: RelationshipPersonality in [parent, farmer.personality]:
		parent.inherits = heir
		expect_error("inherits would lead back to this resource")
		assert_eq(parent.inherits, null)
	assert_eq(farmer.preview_gift("bun").reaction, "loved")
