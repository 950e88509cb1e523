extends "res://tests/support/meter_case.gd"
## `save_file_in_background` in the engine, where frames do the work.

const PATH := "user://saves/background.json"
const CROWD := 1500

var finished: Array


func before_each() -> void:
	super()
	finished = record(Relationships.save_finished)
	for index in CROWD:
		Relationships.add_character("npc%d" % index, {"starting_value": 40})


func saved_value(path: String, id: String) -> float:
	assert_eq(Relationships.load_file(path), OK)
	return Relationships.value(id)


func test_the_file_is_the_world_at_the_call_while_play_goes_on() -> void:
	add_meter({"character_id": "bram", "starting_value": 7})
	assert_eq(Relationships.save_file_in_background(PATH), OK)
	var expected := Relationships.save_state()
	var count := 0
	while finished.is_empty():
		count += 1
		Relationships.apply_deed("bram", 1)
		clock.advance_days(1)
		if count == 2:
			Relationships.remove_character("npc%d" % (CROWD - 1))
		elif count == 3:
			Relationships.reset()
		await frames(1)
	assert_gt(count, 3)
	assert_eq(finished, [[PATH, OK]])
	assert_eq(Relationships.load_file(PATH), OK)
	assert_eq(Relationships.save_state(), expected)


func test_it_goes_on_while_the_game_is_paused_and_a_handler_can_begin_the_next() -> void:
	get_tree().paused = true
	Relationships.save_file_in_background(PATH)
	await Relationships.save_finished
	Relationships.save_file_in_background(PATH)
	await Relationships.save_finished
	get_tree().paused = false
	assert_eq(finished, [[PATH, OK], [PATH, OK]])


func test_another_save_to_that_path_finishes_it_first() -> void:
	Relationships.save_file_in_background(PATH)
	Relationships.apply_deed("npc0", 5)
	assert_eq(Relationships.save_file(PATH), OK)
	while finished.size() < 2:  # A browser takes a moment to store them.
		await frames(1)
	assert_eq([saved_value(PATH, "npc0"), saved_value(PATH + ".bak", "npc0")], [45.0, 40.0])


func test_a_phone_that_puts_the_game_aside_finishes_it() -> void:
	var path := "user://saves/phone.json"
	Relationships.save_file_in_background(path)
	Relationships.notification(NOTIFICATION_APPLICATION_PAUSED)
	assert_true(FileAccess.file_exists(path))
	while finished.is_empty():
		await frames(1)


func test_a_failure_comes_with_the_signal() -> void:
	DirAccess.make_dir_recursive_absolute("user://a_folder")
	assert_eq(Relationships.save_file_in_background("user://a_folder"), OK)
	await Relationships.save_finished
	expect_error("not a file")
	assert_eq(finished, [["user://a_folder", ERR_FILE_CANT_WRITE]])
	assert_has(Relationships.last_error, "Any earlier save is unchanged")


func test_a_bad_path_is_refused_at_the_call() -> void:
	assert_eq(Relationships.save_file_in_background("user://saves/"), ERR_FILE_BAD_PATH)
	expect_error("a folder")
