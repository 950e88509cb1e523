extends "res://tests/support/case.gd"
## The classic rules through the node. The engine has one path for typed calls and another for
## call(), so each scenario takes both.

const LARGE := 1000


class Typed:
	var meter: RelationshipMeter

	func deed(amount: float) -> float:
		return meter.apply_deed(amount)

	func gift(item: String) -> String:
		return meter.give_gift(item)

	func days(count: float) -> void:
		meter.advance_days(count)

	func standing() -> Array:
		return [meter.value, meter.tier]


class ByName:
	extends Typed

	func deed(amount: float) -> float:
		return meter.call("apply_deed", amount)

	func gift(item: String) -> String:
		return meter.call("give_gift", item)

	func days(count: float) -> void:
		meter.call("advance_days", count)

	func standing() -> Array:
		return [meter.get("value"), meter.get("tier")]


func before_each() -> void:
	add_node("RelationshipClock")


func test_a_deed_moves_the_value() -> void:
	for npc in _starting_at(0):
		assert_eq(npc.deed(8), 8)
		assert_eq(npc.standing(), [8, "neutral"])


func test_gains_stop_at_the_daily_limit() -> void:
	for npc in _starting_at(0):
		var changes := range(10).map(func(_turn: int) -> float: return npc.deed(5))
		assert_eq(changes, [5, 5, 5, 0, 0, 0, 0, 0, 0, 0])
		assert_eq(npc.standing(), [15, "neutral"])


func test_a_new_day_renews_the_allowance() -> void:
	for npc in _starting_at(0):
		npc.deed(15)
		npc.days(1)
		assert_eq(npc.deed(20), 15)
		assert_eq(npc.standing(), [30, "friendly"])


func test_losses_are_never_limited_and_give_no_allowance_back() -> void:
	for npc in _starting_at(-5):
		npc.deed(15)
		assert_eq(npc.deed(-40), -40)
		assert_eq(npc.deed(5), 0)
		assert_eq(npc.standing(), [-30, "unfriendly"])


func test_the_value_stops_at_each_end() -> void:
	for side: int in [1, -1]:
		for npc in _starting_at(95 * side, LARGE):
			assert_eq([npc.deed(20 * side), npc.deed(20 * side)], [5 * side, 0])
			assert_eq(npc.standing(), [100 * side, _outer_tier(side)])


func test_gain_lost_to_the_top_uses_no_allowance() -> void:
	for npc in _starting_at(95):
		npc.deed(15)
		npc.deed(-50)
		assert_eq(npc.deed(15), 10)


func test_a_tier_is_entered_on_its_line() -> void:
	for side: int in [1, -1]:
		for npc in _starting_at(0, LARGE):
			npc.deed(29 * side)
			assert_eq(npc.standing(), [29 * side, "neutral"])
			npc.deed(side)
			assert_eq(npc.standing(), [30 * side, _outer_tier(side)])


func test_a_tier_is_held_through_its_gap() -> void:
	for side: int in [1, -1]:
		for npc in _starting_at(30 * side):
			npc.deed(-6 * side)
			assert_eq(npc.standing(), [24 * side, _outer_tier(side)])
			npc.deed(-4 * side)
			assert_eq(npc.standing(), [20 * side, _outer_tier(side)])
			npc.deed(-side)
			assert_eq(npc.standing(), [19 * side, "neutral"])


func test_days_fade_towards_zero() -> void:
	for npc in _starting_at(10):
		npc.days(1)
		assert_eq(npc.standing(), [8, "neutral"])
	for npc in _starting_at(-10):
		npc.days(3)
		assert_eq(npc.standing(), [-4, "neutral"])


func test_contact_spares_that_day_only() -> void:
	for row: Array in [[1, 10], [4, 4]]:
		for npc in _starting_at(9):
			npc.deed(1)
			npc.days(row[0])
			assert_eq(npc.standing(), [row[1], "neutral"])


func test_fade_stops_at_zero() -> void:
	for start: int in [1, -1, 0]:
		for count: int in [1, 2, 1_000_000]:
			for npc in _starting_at(start):
				npc.days(count)
				assert_eq(npc.standing(), [0, "neutral"])


func test_a_gift_cut_to_nothing_is_still_contact() -> void:
	for npc in _starting_at(0):
		npc.deed(15)
		assert_eq(npc.gift("bun"), "neutral")
		npc.days(1)
		assert_eq(npc.standing(), [15, "neutral"])
	for npc in _starting_at(10, 0):
		npc.gift("bun")
		npc.days(1)
		assert_eq(npc.standing(), [10, "neutral"])


func test_a_bad_deed_or_bad_days_change_nothing_and_are_not_contact() -> void:
	for npc in _starting_at(10):
		for amount: float in [NAN, INF, -INF]:
			assert_eq(npc.deed(amount), 0)
			expect_error("Meter")
		assert_eq(npc.meter.call("apply_deed", null), 0)
		expect_error("null")
		for count: float in [-1.0, 1.5]:
			npc.days(count)
			expect_error("Meter")
		assert_eq(npc.deed(0), 0)
		npc.days(0)
		assert_eq(npc.standing(), [10, "neutral"])
		npc.days(1)
		assert_eq(npc.standing(), [8, "neutral"])


func test_bad_days_keep_the_contact_and_the_spent_allowance() -> void:
	for npc in _starting_at(0):
		npc.deed(15)
		npc.days(1.5)
		expect_error("1.5")
		assert_eq(npc.deed(5), 0)
		npc.days(2.0)
		assert_eq(npc.standing(), [13, "neutral"])


func test_jumping_a_tier_signals_once() -> void:
	for npc in _starting_at(-40, LARGE):
		var changes := record(npc.meter.tier_changed)
		npc.deed(80)
		assert_eq(npc.standing(), [40, "friendly"])
		assert_eq(changes, [["unfriendly", "friendly"]])


func test_three_hundred_tenths_are_exactly_thirty() -> void:
	for npc in _starting_at(0, LARGE):
		for turn in 300:
			npc.deed(0.1)
		assert_eq(npc.standing(), [30, "friendly"])


func _starting_at(start: float, limit := 15.0) -> Array[Typed]:
	var both: Array[Typed] = [Typed.new(), ByName.new()]
	for npc in both:
		npc.meter = add_node(
			"RelationshipMeter", {"starting_value": start, "daily_gain_limit": limit}
		)
	return both


func _outer_tier(side: int) -> String:
	return "friendly" if side > 0 else "unfriendly"
