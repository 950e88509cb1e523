extends "res://tests/support/case.gd"

const REAL_TIME := true


func add_sky() -> TimeOfDay:
	var sky := Sky3D.new()
	add_child(sky)
	add_node("RelationshipClock", {"source": sky.tod, "source_mode": "calendar"})
	return sky.tod


func test_a_whole_sky_that_keeps_its_own_time() -> void:
	var time := add_sky()
	time.day = 30
	time.minutes_per_day = 0.005
	while time.month == 1 or time.day < 2:
		await frames(1)
	time.pause()
	await frames(2)
	assert_eq(Relationships.day, time.day + 1)


func test_taking_the_system_date_at_start_passes_no_day() -> void:
	var time := add_sky()
	time.year = 2020
	time.update_interval = 0.2
	time.system_sync = true
	while time.year == 2020:
		await frames(1)
	time.pause()
	await frames(2)
	assert_eq(Relationships.day, 0)
	time.day += 1
	await frames(2)
	assert_eq(Relationships.day, 1)
