extends "village_case.gd"
## What the playthrough does not meet: time passing by itself, restarts and damaged saves.


func test_night_falls_and_a_day_passes_without_sleeping() -> void:
	await begin()
	await hands.use("FrontDoor")
	game.clock.seconds_per_hour = 0.05
	await frames(36)
	assert_eq(game.clock.describe(), "Day 1, night")
	assert_near(game.place.get_node("Lamplight").modulate.a, 1.0)
	await frames(36)
	assert_eq([game.clock.describe(), Relationships.day], ["Day 2, morning", 1])
	assert_near(game.place.get_node("Lamplight").modulate.a, 0.0)


func test_time_stands_still_during_a_talk() -> void:
	await begin()
	await hands.use("Bram")
	var hour := game.clock.hour
	await frames(30)
	assert_eq(game.clock.hour, hour)
