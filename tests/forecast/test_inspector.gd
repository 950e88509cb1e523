@tool
extends "res://tests/engine/case.gd"


func test_the_forecast_follows_the_numbers_in_the_inspector() -> void:
	var meter: RelationshipMeter = add_node("RelationshipMeter")
	var section := await _unfold(meter)
	assert_has(_words(section), "friendly (tier)|2|10|2|2")
	assert_has(_words(section), "loses friendly in 7 days")

	meter.daily_gain_limit = 100
	section.refresh()
	assert_has(_words(section), "Warning: A deed of 8 reaches friendly on the first day")


func test_a_profile_has_a_forecast_that_follows_its_parts() -> void:
	var profile: RelationshipProfile = preset("five_axes").duplicate(true)
	var section := await _unfold(profile)
	assert_has(_words(section), "deep_trust (tier)|3|")
	for button: Button in section.find_children("*", "Button", true, false):
		if button.text == "Enlarge":
			button.pressed.emit()
	await frames(3)
	assert_eq(_words(section).count("deep_trust (tier)"), 2)
	section.find_children("*", "AcceptDialog", false, false)[0].confirmed.emit()

	profile.tiers[1].name = ""
	section.refresh()
	assert_has(_words(section), profile.get_problem())


func _unfold(subject: Object) -> Control:
	EditorInterface.inspect_object(subject, "", true)
	await frames(3)
	var section := EditorInterface.get_inspector().find_child("PacingForecast", true, false)
	section.expand()
	await frames(3)
	return section


func _words(section: Control) -> String:
	var labels := section.find_children("*", "Label", true, false)
	return "|".join(labels.map(func(label: Label): return label.text))
