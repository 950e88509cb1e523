extends "res://tests/support/case.gd"
## The warning for a game that forgot its clock. It comes once, so it has a process to itself.


func test_the_first_cut_gain_warns_once() -> void:
	var meter: RelationshipMeter = add_node("RelationshipMeter")
	meter.apply_deed(15)
	meter.preview_deed(5)
	assert_eq(take_warnings(), [])
	meter.apply_deed(5)
	meter.apply_deed(5)
	add_node("RelationshipMeter").apply_deed(50)
	expect_warning("RelationshipClock")
