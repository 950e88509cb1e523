extends "res://tests/support/meter_case.gd"
## The companion's six modes, through the node.


func test_a_friend_grows_intimate_only_when_close() -> void:
	var fern := add_companion()
	fern.perform("share_memory")
	assert_eq(fern.get_axis("intimacy"), 0)
	fern.set_axis("trust", 80)
	fern.set_axis("affection", 80)
	fern.perform("talk_privately")
	assert_eq([fern.tier, fern.get_axis("intimacy")], ["close", 2])


func test_a_confidant_opens_up_at_any_tier_and_twice_as_much() -> void:
	var receipt := add_companion({"mode": "confidant"}).perform("open_up")
	assert_eq(receipt.changes, {"intimacy": 6, "affection": 3})


func test_a_mentor_weighs_trust_over_affection() -> void:
	var fern := add_companion({"mode": "mentor"})
	assert_eq(fern.perform("show_growth").changes, {"trust": 5})
	assert_eq(fern.perform("make_laugh").changes, {"affection": 3.5})
	assert_eq(fern.value, (3 * 55 + 53.5) / 4)


func test_a_rival_counts_only_respect() -> void:
	var fern := add_companion({"mode": "rival"})
	assert_eq(fern.perform("challenge").changes, {"trust": 4, "affection": -2})
	assert_eq(fern.value, 54)
	assert_gt(fern.get_mood().y, 0)
	fern.apply_deed(-30)
	assert_eq(fern.get_rift_stage(), "none")


func test_a_therapists_bond_is_one_way() -> void:
	var fern := add_companion({"mode": "therapist"})
	var warmth := fern.perform("make_laugh")
	assert_eq(warmth.changes, {"affection": 1.75})
	assert_has(warmth.notes, "unreciprocated_warmth")
	assert_eq(fern.perform("be_hostile").changes, {"affection": -6, "trust": -3})
	assert_eq(fern.get_rift_stage(), "none")


func test_a_party_member_fights_and_obeys_by_the_bond() -> void:
	var fern := add_companion({"mode": "party_member"})
	fern.set_axis("affection", 75)
	fern.set_axis("trust", 62.5)
	assert_eq(fern.get_party_bonus(), {"buff": 0.1, "initiative": 1})
	assert_eq([fern.follows_order(0.45), fern.follows_order(0.46)], [true, false])
	fern.set_axis("trust", 37.5)
	assert_eq(fern.get_party_bonus().initiative, -1)


func test_changing_mode_in_play_keeps_the_axes_and_signals_the_new_score() -> void:
	var fern := add_companion()
	fern.set_axis("trust", 64)
	var heard := [record(fern.value_changed), record(fern.tier_changed)]
	fern.mode = "rival"
	assert_eq([fern.value, fern.get_axis("affection")], [64, 50])
	assert_eq(heard, [[[57, 64]], [["cordial", "warm"]]])


func test_characters_who_share_a_profile_share_nothing_else() -> void:
	var fern := add_companion()
	var other := add_companion()
	var before := other.save_state()
	fern.mode = "mentor"
	fern.perform("betray")
	fern.remember("the betrayal")
	assert_eq(other.save_state(), before)
