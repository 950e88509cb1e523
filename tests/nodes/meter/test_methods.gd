extends "res://tests/support/meter_case.gd"
## What the meter's methods do on the classic profile.

const RECEIPT_KEYS := [
	"ok", "error", "changes", "lines", "notes", "reason", "reaction", "day", "old_tier", "new_tier"
]
const TASTES := {
	"loved": ["Honey Cake"], "liked": ["sweet"], "disliked": ["sour"], "hated": ["mud"]
}


func test_gifts_follow_taste() -> void:
	var gifts := [
		[" honey CAKE ", ["mud"], "loved", 12],
		["bun", ["Sweet"], "liked", 8],
		["rock", [], "neutral", 3],
		["lemon drop", ["sweet", "sour"], "disliked", -6],
		["mud", ["sweet"], "hated", -12],
	]
	for gift: Array in gifts:
		var meter := add_meter({"personality": personality(TASTES)})
		var received := record(meter.gift_received)
		assert_eq(meter.give_gift(gift[0], gift[1]), gift[2])
		assert_eq(meter.value, gift[3])
		assert_eq(received, [[gift[0], gift[2], gift[3]]])


func test_a_change_of_taste_applies_to_the_next_gift() -> void:
	var meter := add_meter({"personality": personality(TASTES)})
	assert_eq(meter.give_gift("rock"), "neutral")
	meter.personality.hated = PackedStringArray(["rock"])
	assert_eq(meter.give_gift("rock"), "hated")


func test_a_receipt_explains_a_cut_gain() -> void:
	clock.advance_days(2)
	var meter := add_meter({"starting_value": 20})
	var receipt := meter.apply_changes({"affinity": 40}, "found the ring")
	for key: String in RECEIPT_KEYS:
		assert_has(receipt, key)
	assert_eq([receipt.ok, receipt.error, receipt.changes], [true, "", {"affinity": 15}])
	assert_eq([receipt.reason, receipt.day], ["found the ring", 2])
	assert_eq([receipt.old_tier, receipt.new_tier], ["neutral", "friendly"])
	assert_has(causes(receipt), "daily_limit")
	assert_eq(receipt.lines.reduce(func(sum, line): return sum + line.amount, 0), 15)
	assert_has(causes(add_meter({"starting_value": 95}).preview_deed(10)), "range")


func test_a_preview_equals_the_deed_and_changes_nothing() -> void:
	var meter := add_meter({"starting_value": 20, "personality": personality(TASTES)})
	var heard := record_all(meter)
	var preview := meter.preview_gift("bun", ["sweet"])
	assert_eq([meter.value, heard, meter.get_history()], [20, [], []])
	assert_false(meter.get_standing().contacted_today)
	meter.give_gift("bun", ["sweet"])
	assert_eq(meter.get_history()[-1], preview)
	preview = meter.preview_deed(12, "help")
	assert_eq(meter.apply_deed(12, "help"), 7)
	assert_eq(meter.get_history()[-1], preview)


func test_history_is_newest_last_and_bounded() -> void:
	var meter := add_meter()
	for turn in 2000:
		meter.apply_deed(-0.01, str(turn))
	var history := meter.get_history()
	assert_eq([history[-2].reason, history[-1].reason], ["1998", "1999"])
	assert_lt(history.size(), 1000)


func test_changing_a_returned_receipt_changes_no_history() -> void:
	var meter := add_meter()
	meter.apply_changes({"affinity": 5}).changes.affinity = 99
	meter.get_history().clear()
	assert_eq(meter.get_history()[0].changes, {"affinity": 5})


func test_a_visit_is_contact() -> void:
	var meter := add_meter({"starting_value": 10})
	meter.visit()
	clock.advance_days(1)
	assert_eq(meter.value, 10)


func test_advance_days_moves_this_meter_only() -> void:
	var meter := add_meter({"starting_value": 10})
	var other := add_meter({"starting_value": 10})
	meter.advance_days(2)
	assert_eq([meter.value, other.value, clock.day], [6, 10, 0])


func test_set_value_skips_the_limit_signals_and_is_not_contact() -> void:
	var meter := add_meter()
	var heard := record_all(meter, ["value_changed", "tier_changed"])
	meter.set_value(60)
	assert_has(heard, ["value_changed", 0.0, 60.0])
	assert_has(heard, ["tier_changed", "neutral", "friendly"])
	assert_eq(meter.get_standing().gain_left, 15)
	meter.set_axis("affinity", 50)
	clock.advance_days(1)
	assert_eq(meter.get_axis("affinity"), 48)


func test_a_ceiling_holds_gains_below_the_next_tier_until_lifted() -> void:
	var meter := add_meter({"starting_value": 20, "daily_gain_limit": 100})
	meter.set_ceiling("neutral")
	assert_has(causes(meter.apply_changes({"affinity": 50})), "ceiling")
	assert_eq(meter.tier, "neutral")
	assert_gt(meter.value, 28.9)
	assert_eq(meter.apply_deed(-1), -1)
	meter.set_ceiling("")
	assert_eq(meter.apply_deed(10), 10)
	assert_eq(meter.tier, "friendly")


func test_standing_is_what_a_journal_shows() -> void:
	var meter := add_meter()
	meter.apply_deed(9)
	var standing := meter.get_standing()
	assert_eq([standing.tier, standing.tier_index], ["neutral", 1])
	assert_eq(standing.tiers, ["unfriendly", "neutral", "friendly"])
	assert_eq([standing.next_tier, standing.next_at], ["friendly", 30])
	assert_eq([standing.gain_left, standing.contacted_today], [6, true])
	assert_has(standing, "gifts_left")
	meter.set_value(25)
	assert_gt(meter.get_standing().progress, standing.progress)
	assert_lt(meter.get_standing().progress, 1)
	meter.set_value(50)
	assert_eq(meter.get_standing().lost_at, 20)


func test_at_least_goes_by_rank_not_by_alphabet() -> void:
	var meter := add_meter()
	assert_eq(["unfriendly", "neutral", "friendly"].map(meter.at_least), [true, true, false])


func test_the_trend_is_the_last_move() -> void:
	var meter := add_meter()
	assert_eq(meter.get_trend("affinity"), 0)
	meter.apply_deed(5)
	assert_eq(meter.get_trend("affinity"), 1)
	clock.advance_days(2)
	assert_eq(meter.get_trend("affinity"), -1)
