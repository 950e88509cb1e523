extends "res://tests/support/meter_case.gd"
## Loading passes no day and the next night passes one, however the game restores its own clock.

const ORDERS := ["before", "after", "a frame after"]


class GameClock:
	extends Node
	signal day_changed(day: int)
	var day := 0

	func go_to(new_day: int, with_signal := true) -> void:
		day = new_day
		if with_signal:
			day_changed.emit(day)

	func get_unix_timestamp() -> int:
		return day * 86400


func check_a_load(mode: String, order: String, with_signal: bool, day_at_load: int) -> void:
	var note := "%s, %s, signal %s, from day %d" % [mode, order, with_signal, day_at_load]
	Relationships.reset()
	var game := GameClock.new()
	game.day = 20
	add_child(game)
	var wiring := {"source_signal": "day_changed", "source_mode": mode}
	wiring.source_property = "day" if mode == "day_count" else ""
	var follower := add_node("RelationshipClock", wiring.merged({"source": game}))
	var bram := add_meter({"character_id": "bram", "starting_value": 50})
	await frames()
	game.go_to(23)
	await frames()
	var state: Dictionary = JSON.parse_string(JSON.stringify(Relationships.save_state()))
	game.go_to(day_at_load)
	await frames()

	if order == "before":
		game.go_to(23, with_signal)
	assert_eq(Relationships.load_state(state), OK, note)
	if order == "a frame after":
		await frames()
	if order != "before":
		game.go_to(23, with_signal)
	await frames()
	assert_eq([Relationships.day, bram.value], [3, 44], note)
	game.go_to(24)
	await frames()
	assert_eq([Relationships.day, bram.value], [4, 42], note)
	for node: Node in [bram, follower, game]:
		node.free()


func test_a_count_or_date_restored_in_any_order() -> void:
	for mode: String in ["day_count", "calendar"]:
		for order: String in ORDERS:
			for with_signal: bool in [false, true]:
				for day_at_load: int in [0, 21, 23, 24, 90]:
					# There, the night's 24 looks just like a repeat. The manual says to rebase.
					if [order, with_signal, day_at_load] != ["a frame after", false, 24]:
						await check_a_load(mode, order, with_signal, day_at_load)


func test_a_meter_saved_in_the_frame_of_a_sleep_has_the_night() -> void:
	var game := GameClock.new()
	add_child(game)
	clock.follow(game.day_changed, "calendar")
	var bram := add_meter({"starting_value": 50})
	await frames()
	game.go_to(1)
	assert_eq(bram.save_state().values, {"affinity": 48})


func test_a_count_given_by_hand() -> void:
	var bram := add_meter({"character_id": "bram", "starting_value": 50})
	clock.rebase(20)
	clock.set_day(23)
	var state := Relationships.save_state()
	clock.set_day(2)
	Relationships.load_state(state)
	clock.rebase(23)
	assert_eq([Relationships.day, bram.value], [3, 44])
	clock.set_day(24)
	assert_eq([Relationships.day, bram.value], [4, 42])


func test_the_time_of_day_is_kept() -> void:
	clock.seconds_per_day = 1
	await frames(90)
	var progress := clock.day_progress
	var state := Relationships.save_state()
	await frames(45)
	assert_eq(clock.day, 2)
	Relationships.load_state(state)
	assert_eq([clock.day, clock.day_progress], [1, progress])
	assert_near(progress, 0.5, 0.05)
