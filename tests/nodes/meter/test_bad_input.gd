extends "res://tests/support/meter_case.gd"
## Bad input changes nothing, is not contact, and logs one error with the node, value and fix.

var meter: RelationshipMeter


func before_each() -> void:
	super()
	meter = add_companion({"name": "Fern", "character_id": "fern"})


func test_an_unknown_mode_keeps_the_mode_in_use() -> void:
	meter.mode = "rival"
	meter.perform("challenge")
	meter.mode = "mentr"
	assert_eq(meter.value, 54)
	expect_error(["Fern", "mentr", "mentor"])


func test_numbers_that_are_not_finite() -> void:
	assert_eq(_refused("apply_deed", [NAN], ["nan"]), 0)
	assert_eq(_refused("apply_deed", [-INF], ["-inf"]), 0)
	_refused("set_value", [INF], ["inf"])
	_refused("set_axis", ["trust", NAN], ["nan"])
	assert_false(_refused("preview_deed", [NAN], ["nan"]).ok)
	assert_false(_refused("follows_order", [NAN], ["nan"]))


func test_days_that_are_not_whole_and_positive() -> void:
	for days: float in [1.5, -1.5, NAN, INF]:
		_refused("advance_days", [days], [str(days), "whole" if is_finite(days) else "finite"])


func test_an_unknown_name_gets_the_nearest_known_one() -> void:
	assert_eq(_refused("get_axis", ["trsut"], ["trsut", "trust"]), 0)
	assert_eq(_refused("get_trend", ["trsut"], ["trsut", "trust"]), 0)
	_refused("set_axis", ["afection", 1], ["afection", "affection"])
	assert_false(_refused("at_least", ["cordail"], ["cordail", "cordial"]))
	_refused("set_ceiling", ["wram"], ["wram", "warm"])
	var receipt: Dictionary = _refused("perform", ["make_lagh"], ["make_lagh", "make_laugh"])
	assert_false(receipt.ok)
	assert_has(receipt.error, "make_laugh")
	assert_false(_refused("preview_perform", ["betary"], ["betary", "betray"]).ok)


func test_unknown_gates_and_milestones() -> void:
	meter = add_meter({"name": "Ivy", "profile": preset("five_axes")})
	assert_false(_refused("is_open", ["romanse"], ["romanse", "romance"]))
	assert_false(_refused("has_reached", ["thaww"], ["thaww"]))


func test_one_bad_change_refuses_the_whole_deed() -> void:
	assert_false(_refused("apply_changes", [{"trust": 5, "afection": 5}], ["afection"]).ok)
	assert_false(_refused("apply_changes", [{"trust": 5, "affection": NAN}], ["nan"]).ok)
	assert_false(_refused("apply_changes", [{"trust": "lots"}], ["lots"]).ok)
	assert_false(_refused("apply_changes", [{7: 5}], ["7"]).ok)


func test_bad_gifts_and_memories() -> void:
	assert_eq(_refused("give_gift", [""], ["item"]), "")
	assert_eq(_refused("give_gift", ["bun", ["sweet", 42]], ["42"]), "")
	assert_eq(_refused("remember", [""], []), 0)


func test_arguments_of_the_wrong_type() -> void:
	assert_eq(_refused("apply_deed", ["lots"], ["lots"]), 0)
	assert_eq(_refused("apply_deed", [null], ["null"]), 0)
	assert_eq(_refused("give_gift", [42], ["42"]), "")
	assert_false(_refused("perform", ["make_laugh", "dark"], ["dark"]).ok)


func test_a_zero_deed_and_zero_days_are_silent() -> void:
	var before := meter.save_state()
	assert_eq(meter.apply_deed(0), 0)
	meter.advance_days(0)
	clock.advance_days(0)
	assert_eq(meter.save_state(), before)


func test_huge_amounts_stop_at_the_range() -> void:
	meter = add_meter({"daily_gain_limit": 1000})
	assert_eq([meter.apply_deed(1e308), meter.apply_deed(-1e308)], [100, -200])


func _refused(method: String, arguments: Array, words: Array) -> Variant:
	var before := meter.save_state()
	var heard := record_all(meter)
	var result: Variant = meter.callv(method, arguments)
	expect_error([str(meter.name)] + words)
	assert_eq([meter.save_state(), heard], [before, []], method)
	assert_false(meter.get_standing().contacted_today, method)
	return result
