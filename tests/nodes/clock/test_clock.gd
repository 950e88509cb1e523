extends "res://tests/support/meter_case.gd"
## The clock: by hand, keeping time, and following a game's own.


class GameClock:
	extends Node
	signal dawn
	signal new_day(day: int)
	signal tick(minute: int, hour: int, day: int)

	var today := 1

	func go_to(day: int) -> void:
		today = day
		new_day.emit(day)


class Ticker:
	extends RefCounted
	signal slept(label: String, nights: int)


var game: GameClock


func before_each() -> void:
	super()
	game = GameClock.new()
	game.name = "Game"
	add_child(game)


func test_defaults() -> void:
	assert_eq([clock.day, clock.seconds_per_day, clock.source_argument], [0, 0, 0])
	assert_eq([clock.days_per_week, clock.days_per_year, clock.first_day], [7, 112, 1])
	await frames(30)
	assert_eq(clock.day, 0)


func test_days_by_hand_reach_every_meter_with_no_wiring() -> void:
	var meter := add_meter({"starting_value": 10}, add_node("Node3D", {}, get_tree().root))
	var passed := record(clock.days_passed)
	clock.advance_days(3)
	assert_eq([clock.day, Relationships.day, meter.value, passed], [3, 3, 4, [[3]]])


func test_bad_days_are_refused() -> void:
	for days: float in [-1.5, 1.5, NAN, INF]:
		clock.advance_days(days)
		expect_error(["Clock", str(days)])
	clock.set_day(NAN)
	expect_error(["Clock", "nan"])
	assert_eq(clock.day, 0)


func test_the_day_outlives_the_clock() -> void:
	clock.advance_days(3)
	clock.free()
	assert_eq(add_node("RelationshipClock").day, 3)


func test_it_keeps_time() -> void:
	clock.seconds_per_day = 0.5
	await frames(25)
	assert_eq(clock.day, 0)
	await frames(50)
	assert_eq(clock.day, 2)
	clock.seconds_per_day = 0
	await frames(60)
	assert_eq(clock.day, 2)


func test_several_days_can_pass_in_one_frame() -> void:
	clock.seconds_per_day = 1.0 / 600
	await frames(30)
	assert_near(clock.day, 300, 11)


func test_it_respects_pause_and_time_scale() -> void:
	clock.seconds_per_day = 1
	get_tree().paused = true
	await frames(90)
	assert_eq(clock.day, 0)
	get_tree().paused = false
	Engine.time_scale = 4
	await frames(50)
	assert_eq(clock.day, 3)


func test_each_signal_is_one_day_at_any_arity() -> void:
	clock.follow(game.dawn, "each_signal")
	game.dawn.emit()
	assert_eq(clock.day, 1)
	clock.follow(game.tick, "each_signal")
	game.tick.emit(0, 6, 40)
	game.dawn.emit()
	assert_eq(clock.day, 2)


func test_days_passed_from_any_object_and_argument() -> void:
	var ticker := Ticker.new()
	clock.follow(ticker.slept, "days_passed", 1)
	ticker.slept.emit("inn", 3)
	ticker.slept.emit("nap", 0)
	assert_eq(clock.day, 3)


func test_without_a_baseline_the_first_count_serves() -> void:
	clock.follow(game.tick, "day_count", 2)
	var tick := func(day: int) -> void: game.tick.emit(0, 6, day)
	assert_eq(_days_after([40, 40, 41, 41, 46], tick), [0, 0, 1, 1, 6])


func test_a_lower_count_unfades_nothing_and_becomes_the_baseline() -> void:
	var meter := add_meter({"starting_value": 20})
	clock.follow(game.new_day, "day_count")
	clock.rebase(10)
	assert_eq(_days_after([12, 1, 2], game.go_to), [2, 2, 3])
	assert_eq(meter.value, 14)


func test_set_day_reports_a_running_count() -> void:
	clock.rebase(100)
	assert_eq(_days_after([100, 101, 101, 104, 50, 51], clock.set_day), [0, 1, 1, 4, 4, 5])


func test_a_source_set_in_the_inspector() -> void:
	game.today = 30
	await _follow_the_game_by_properties()
	assert_eq(_days_after([31, 35], game.go_to), [1, 5])


func test_loading_passes_no_day_and_the_next_night_passes_one() -> void:
	await _follow_the_game_by_properties()
	game.go_to(21)
	var saved: Dictionary = Relationships.save_state()
	for today_before_loading: int in [40, 2]:
		game.go_to(today_before_loading)
		game.today = 21
		assert_eq(Relationships.load_state(saved), OK)
		assert_eq([clock.day, _days_after([22], game.go_to)], [20, [21]])


func test_the_game_may_restore_its_count_just_after_loading() -> void:
	await _follow_the_game_by_properties()
	game.go_to(21)
	var saved: Dictionary = Relationships.save_state()
	for today_before_loading: int in [40, 2]:
		game.go_to(today_before_loading)
		Relationships.load_state(saved)
		game.today = 21
		await frames()
		assert_eq(_days_after([22], game.go_to), [21])


func test_a_new_game_takes_a_new_baseline() -> void:
	await _follow_the_game_by_properties()
	game.go_to(21)
	game.today = 1
	Relationships.reset()
	assert_eq([clock.day, _days_after([2], game.go_to)], [0, [1]])


func test_a_second_timekeeper_gets_an_error_and_doubles_nothing() -> void:
	clock.seconds_per_day = 1
	add_node("RelationshipClock", {"name": "Second", "seconds_per_day": 1})
	await frames(90)
	expect_error("Second")
	assert_eq(clock.day, 1)


func test_a_second_follower_gets_an_error_and_doubles_nothing() -> void:
	clock.follow(game.dawn, "each_signal")
	add_node("RelationshipClock", {"name": "Second"}).follow(game.dawn, "each_signal")
	game.dawn.emit()
	expect_error("Second")
	assert_eq(clock.day, 1)


func test_a_new_scenes_clock_takes_over_from_a_freed_one() -> void:
	clock.follow(game.dawn, "each_signal")
	clock.free()
	game.dawn.emit()
	add_node("RelationshipClock").follow(game.dawn, "each_signal")
	game.dawn.emit()
	assert_eq(Relationships.day, 1)


func test_it_outlives_its_source() -> void:
	await _follow_the_game_by_properties()
	game.free()
	Relationships.reset()
	await frames()
	clock.advance_days(1)
	assert_eq(clock.day, 1)


func test_a_bad_mode_or_reading_is_refused() -> void:
	clock.follow(game.dawn, "each_singal")
	expect_error(["each_singal", "each_signal"])
	game.dawn.emit()
	var ticker := Ticker.new()
	clock.follow(ticker.slept, "days_passed", 0)
	ticker.slept.emit("inn", 1)
	expect_error(["Clock", "inn"])
	clock.follow(ticker.slept, "days_passed", 5)
	ticker.slept.emit("inn", 1)
	expect_error(["Clock", "5"])
	assert_eq(clock.day, 0)


func test_a_mistyped_source_signal_is_named() -> void:
	await _follow_the_game_by_properties({"source_signal": "new_dya"})
	expect_error(["new_dya", "new_day"])


func _follow_the_game_by_properties(changes := {}) -> void:
	clock.free()
	var settings := {
		"source": game,
		"source_signal": "new_day",
		"source_mode": "day_count",
		"source_property": "today",
	}
	clock = add_node("RelationshipClock", changes.merged(settings))
	await frames()


func _days_after(counts: Array, report: Callable) -> Array:
	var days := []
	for count: int in counts:
		report.call(count)
		days.append(clock.day)
	return days
