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


func test_continue_after_a_restart_and_sleep_one_night() -> void:
	await begin()
	await hands.use("Bram", ["Give a gift", "Glazed bun", "Goodbye"])
	await hands.use("FrontDoor")
	game.sleep(3)
	game.save_game()
	game.storage.set_option("tiny", "model")
	game.free()
	Relationships.reset()
	await before_each()
	await hands.pick(game.menu, "Continue")
	assert_eq([game.place.name, game.clock.day, Relationships.value("bram")], ["Street", 4, 8])
	assert_eq(game.diary.label("bram", "bun"), "Glazed bun (loved)")
	assert_eq(game.storage.options.model, "tiny")
	game.sleep(1)
	assert_eq([Relationships.day, Relationships.value("bram")], [4, 6])


func test_a_damaged_save_is_reported_and_changes_nothing() -> void:
	await begin()
	game.save_game()
	var path := game.storage.folder.path_join("save.json")
	var good := FileAccess.get_file_as_string(path)
	await hands.use("Bram", ["Give a gift", "Glazed bun", "Goodbye"])
	for text: String in ["", "[]", good.left(200), good.replace('"inn"', '"moon"')]:
		FileAccess.open(path, FileAccess.WRITE).store_string(text)
		game.menu.open(true)
		game.load_game()
		assert_has(game.menu.get_node("%Report").text, "damaged")
		assert_eq([Relationships.value("bram"), game.bag.count("bun")], [12, 0])


func test_a_memory_deleted_in_the_journal_by_gamepad_is_gone_from_the_talk() -> void:
	await begin()
	game.go_to("street", "Pip")
	hands.device = Hands.Device.GAMEPAD
	await hands.use("Pip", ["The hills", "Goodbye"])
	await hands.press("journal")
	await frames(3)
	for button: JoyButton in [JOY_BUTTON_DPAD_RIGHT, JOY_BUTTON_A]:
		await hands.tap(KEY_NONE, button)
	await hands.pick(game.journal, "Forget")
	assert_eq(game.folk("pip").meter.get_memories(), [])
	await hands.press("journal")
	await hands.use("Pip", ["Goodbye"])
	assert_lacks(hands.heard, "your hills")
