extends "res://tests/support/meter_case.gd"
## Gift counts, birthdays, milestones and gates, on the presets that have them.


func test_the_classic_preset_plays_like_no_profile() -> void:
	for meter: RelationshipMeter in [add_meter(), add_meter({"profile": preset("classic")})]:
		for day in 2:
			meter.apply_deed(20)
			meter.advance_days(1)
		meter.advance_days(5)
		assert_eq([meter.value, meter.tier], [20, "friendly"])


func test_one_gift_a_day_and_two_a_week() -> void:
	var farmer := _farmer()
	var reactions := [farmer.give_gift("melon"), farmer.give_gift("melon")]
	assert_eq([farmer.value, farmer.get_standing().gifts_left], [80, 0])
	for days: int in [1, 1, 5]:
		clock.advance_days(days)
		reactions.append(farmer.give_gift("melon"))
	assert_eq(reactions, ["loved", "refused", "loved", "refused", "loved"])


func test_the_clock_sets_the_length_of_the_week() -> void:
	clock.days_per_week = 3
	var farmer := _farmer()
	var reactions := []
	for day in 4:
		reactions.append(farmer.give_gift("melon"))
		clock.advance_days(1)
	assert_eq(reactions, ["loved", "loved", "refused", "loved"])


func test_a_birthday_gift_counts_eightfold_past_the_weekly_limit_each_year() -> void:
	clock.first_day = 10
	clock.days_per_year = 28
	var farmer := _farmer(12)
	for day in 2:
		farmer.give_gift("melon")
		clock.advance_days(1)
	assert_eq(farmer.give_gift("melon"), "loved")
	assert_eq(farmer.value, 80 + 80 + 640)
	clock.advance_days(28)
	assert_eq(farmer.preview_gift("melon").changes, {"friendship": 640})


func test_talk_counts_once_a_day() -> void:
	var farmer := _farmer()
	farmer.perform("talk")
	farmer.perform("talk")
	clock.advance_days(1)
	farmer.perform("talk")
	assert_eq(farmer.value, 40)


func test_milestones_fire_once_ever_lowest_first() -> void:
	var ivy := add_meter({"profile": preset("five_axes")})
	var reached := record(ivy.milestone_reached)
	for affection: int in [6, 1, 6]:
		ivy.set_axis("affection", affection)
	assert_eq(reached, [["thaw"], ["comfort_zone"]])
	assert_eq(["thaw", "secret"].map(ivy.has_reached), [true, false])


func test_a_gate_opens_and_closes_with_the_score() -> void:
	var ivy := add_meter({"profile": preset("five_axes")})
	var gates := record(ivy.gate_changed)
	ivy.apply_changes({"trust": 2, "affection": 2})
	assert_eq([ivy.tier, ivy.is_open("offers_pictures")], ["acquaintances", true])
	ivy.apply_changes({"trust": -0.5})
	assert_eq(gates, [["offers_pictures", true], ["offers_pictures", false]])


func test_each_preset_scales_a_loved_gift() -> void:
	var gains := {"classic": 12, "companion": 6, "five_axes": 0.5, "hearts": 80}
	for title: String in gains:
		var settings := {"profile": preset(title), "personality": personality({"loved": ["melon"]})}
		assert_eq(add_meter(settings).preview_gift("melon").changes.values(), [gains[title]])


func _farmer(birthday := 0) -> RelationshipMeter:
	var tastes := personality({"loved": ["melon"], "birthday": birthday})
	return add_meter({"profile": preset("hearts"), "personality": tastes})
