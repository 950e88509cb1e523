extends "res://tests/support/case.gd"
## Runs on a small calendar here, and on Sky3D's TimeOfDay from test_real_addons.py.

const SKY3D := "res://addons/sky_3d/src/TimeOfDay.gd"

var calendar: Node
var clock: RelationshipClock


func before_each() -> void:
	await open_scene()
	Relationships.add_character("bram", {"starting_value": 90, "decay_per_day": 1})


func open_scene(properties := {}) -> void:
	var is_real := ResourceLoader.exists(SKY3D)
	calendar = load(SKY3D if is_real else "res://tests/addon/adapters/small_calendar.gd").new()
	calendar.set("game_time_enabled", false)
	for property: String in properties:
		calendar.set(property, properties[property])
	clock = add_node("RelationshipClock", {"source": calendar, "source_mode": "calendar"})
	add_child(calendar)
	await frames(2)


func close_scene() -> void:
	remove_child(calendar)
	clock.free()
	calendar.free()


func set_date(date: String) -> void:
	calendar.set_from_unix_timestamp(Time.get_unix_time_from_datetime_string(date + "T08:00:00"))


func start_on(date: String) -> void:
	Relationships.reset()
	set_date(date)
	await frames(2)


func days_after(hours: float) -> int:
	calendar.current_time += hours
	await frames(2)
	return Relationships.day


func test_each_midnight_is_one_day_across_the_ends_of_months_and_years() -> void:
	await start_on("2023-12-30")
	var passed := record(clock.days_passed)
	for quarter in 4 * 63:
		await days_after(6)
	assert_eq([calendar.year, calendar.month, calendar.day], [2024, 3, 2])
	assert_eq(passed, range(63).map(func(_day: int) -> Array: return [1]))
	assert_eq(Relationships.value("bram"), 27)


func test_a_jump_passes_all_its_days_at_once() -> void:
	var passed := record(clock.days_passed)
	await days_after(5 * 24)
	calendar.month += 1
	await frames(2)
	set_date("2025-12-31")
	await frames(2)
	set_date("2026-01-01")
	await frames(2)
	assert_eq(passed, [[5], [31], [328], [1]])


func test_a_rewind_passes_none_and_the_next_night_passes_one() -> void:
	assert_eq(await days_after(72), 3)
	assert_eq(await days_after(-240), 3)
	assert_eq(Relationships.value("bram"), 87)
	assert_eq(await days_after(24), 4)


func test_dates_before_1970() -> void:
	await start_on("1969-12-30")
	assert_eq([await days_after(15), await days_after(2), await days_after(48)], [0, 1, 3])


func test_a_day_that_its_month_lacks_runs_into_the_next() -> void:
	await start_on("2025-01-31")
	calendar.month += 1
	assert_eq(await days_after(1), 31)
	assert_eq(await days_after(24), 32)
	assert_eq([calendar.month, calendar.day], [3, 4])


func test_loading_passes_no_day_whenever_the_game_restores_its_date() -> void:
	await start_on("2025-06-10")
	await days_after(24)
	var saved := Relationships.save_state()
	for present: String in ["2025-01-01", "2025-06-11", "2025-09-01"]:
		for order: String in ["before", "after", "frames after", "in a new scene"]:
			await start_on(present)
			if order == "before":
				set_date("2025-06-11")
			assert_eq(Relationships.load_state(saved), OK)
			if order == "frames after":
				await days_after(0.1)
			elif order == "in a new scene":
				close_scene()
				await open_scene()
			set_date("2025-06-11")
			assert_eq([await days_after(1), await days_after(24)], [1, 2], present + ", " + order)


func test_a_night_counts_after_a_load_that_leaves_the_date_alone() -> void:
	await start_on("2025-06-10")
	var saved := Relationships.save_state()
	for present: String in ["2025-01-01", "2025-09-01"]:
		await start_on(present)
		Relationships.load_state(saved)
		assert_eq([await days_after(1), await days_after(24), await days_after(24)], [0, 1, 2])


func test_a_save_in_the_frame_of_sleeping_has_the_night() -> void:
	calendar.current_time += 24
	Relationships.load_state(Relationships.save_state())
	assert_eq([await days_after(1), Relationships.value("bram")], [1, 89])


func test_a_scene_left_in_the_frame_of_sleeping_passes_the_night() -> void:
	calendar.current_time += 24
	close_scene()
	await open_scene({"day": 2})
	assert_eq([await days_after(1), await days_after(24)], [1, 2])


func test_a_new_scene_may_take_some_frames_to_put_the_date_back() -> void:
	await start_on("2025-06-10")
	close_scene()
	await open_scene()
	set_date("2025-06-10")
	assert_eq([await days_after(1), await days_after(24)], [0, 1])


func test_rebase_sets_the_date_without_passing_days() -> void:
	set_date("2030-05-05")
	clock.rebase(floorf(calendar.get_unix_timestamp() / 86400.0))
	assert_eq([await days_after(1), await days_after(24)], [0, 1])
