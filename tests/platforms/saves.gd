extends "res://tests/support/meter_case.gd"
## What a page keeps. test_web.py runs each of these in a visit of its own.

const REAL_TIME := true
const SAVE := "user://slots/one.json"


func before_each() -> void:
	super()
	add_meter({"character_id": "bram"})


func test_save_twice_and_leave_without_quitting() -> void:
	for amount: float in [8.0, -3.0]:
		Relationships.apply_deed("bram", amount)
		assert_eq(Relationships.save_file(SAVE), OK)
	var finished := record(Relationships.save_finished)
	while finished.size() < 2:
		await frames(1)
	assert_eq(finished, [[SAVE, OK], [SAVE, OK]])
	# Quitting would store the files anyway. A player just closes the tab, so end it at the report.
	JavaScriptBridge.eval("endAt = '@@end'", true)


func test_the_save_and_its_backup_are_there() -> void:
	assert_eq(Relationships.load_file(SAVE), OK)
	assert_eq(Relationships.value("bram"), 5)
	assert_eq(Relationships.load_file(SAVE + ".bak"), OK)
	assert_eq(Relationships.value("bram"), 8)


func test_a_save_that_the_browser_refuses_is_reported_and_tried_again() -> void:
	Relationships.apply_deed("bram", 8)
	JavaScriptBridge.eval("window.isFull = true", true)
	assert_eq(Relationships.save_file(SAVE), OK, "it is written, and not yet stored")
	assert_eq(await Relationships.save_finished, [SAVE, ERR_FILE_CANT_WRITE])
	expect_error("the browser did not store it")
	JavaScriptBridge.eval("window.isFull = false", true)
	Relationships.apply_deed("bram", -3)
	Relationships.save_file(SAVE)
	assert_eq(await Relationships.save_finished, [SAVE, OK])
	JavaScriptBridge.eval("endAt = '@@end'", true)


func test_save_in_the_background_and_leave_without_quitting() -> void:
	for index in 1000:
		Relationships.add_character("npc%d" % index)
	Relationships.apply_deed("npc999", 8)
	var finished := record(Relationships.save_finished)
	assert_eq(Relationships.save_file_in_background(SAVE), OK)
	var count := 0
	while not FileAccess.file_exists(SAVE):
		Relationships.apply_deed("npc999", -1)
		count += 1
		await frames(1)
	assert_gt(count, 2, "play goes on meanwhile")
	while finished.is_empty():
		await frames(1)
	assert_eq(finished, [[SAVE, OK]])
	JavaScriptBridge.eval("endAt = '@@end'", true)


func test_the_background_save_is_there() -> void:
	assert_eq(Relationships.load_file(SAVE), OK)
	assert_eq(Relationships.value("npc999"), 8)


func test_a_save_outside_the_user_folder_is_reported() -> void:
	assert_eq(Relationships.save_file("/tmp/one.json"), ERR_FILE_CANT_WRITE)
	expect_error("keeps only what is under user://")


func test_a_browser_that_keeps_nothing_is_reported() -> void:
	Relationships.apply_deed("bram", 8)
	assert_eq(Relationships.save_file(SAVE), ERR_FILE_CANT_WRITE)
	expect_error("this browser keeps no files")
	assert_has(Relationships.last_error, "will be lost when the page closes")
	Relationships.apply_deed("bram", -3)
	assert_eq(Relationships.load_file(SAVE), OK, "until then it can be loaded")
	assert_eq(Relationships.value("bram"), 8)
