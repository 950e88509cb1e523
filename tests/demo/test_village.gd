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
	for text: String in ["", "[]", good.left(200), good.replace('"inn', '"moon')]:
		FileAccess.open(path, FileAccess.WRITE).store_string(text)
		game.menu.open(true)
		game.load_game()
		assert_has(game.menu.get_node("%Report").text, "damaged")
		assert_eq([Relationships.value("bram"), game.bag.count("bun")], [12, 0])


func test_a_save_that_fails_says_so_and_the_play_stays_unsaved() -> void:
	await begin()
	await hands.use("Bram", ["Give a gift", "Glazed bun", "Goodbye"])
	DirAccess.make_dir_absolute(game.storage.folder.path_join("save.json"))
	await hands.use_menu(["Save"])
	expect_error("save.json")
	assert_has(game.menu.get_node("%Report").text, "Not saved")
	await hands.pick(game.menu, "New game")
	await hands.pick(game.menu, "Cancel")
	DirAccess.remove_absolute(game.storage.folder.path_join("save.json"))


func test_a_memory_deleted_in_the_journal_by_gamepad_is_gone_from_the_talk() -> void:
	await begin()
	game.go_to("street", "Pip")
	hands.device = Hands.Device.GAMEPAD
	await hands.use("Pip", ["The hills", "Goodbye"])
	await hands.press("journal")
	await hands.pick(game.journal, "Her memories")
	await hands.pick(game.journal, "Delete")
	await hands.pick(game.journal, "Forget")
	assert_eq(game.folk("pip").meter.get_memories(), [])
	await hands.press("journal")
	await hands.use("Pip", ["Goodbye"])
	assert_lacks(hands.heard, "your hills")


## The first release wrote this file on day 3. The numbers are what it showed after these steps.
func test_a_save_from_the_first_release_continues() -> void:
	await continue_from(FIRST_RELEASE_SAVE)
	assert_eq([game.place.name, game.clock.day, game.bag.count("acorn")], ["Street", 3, 10])
	assert_eq(EVERYONE.map(Relationships.value), [24, -20, 62.25, 4, 11.5])
	assert_eq(Relationships.tier("bram"), "friendly")
	assert_eq(game.diary.label("bram", "tea"), "Mint tea (liked)")
	assert_eq(game.folk("pip").meter.get_memories().size(), 4)
	await hands.use("Pip", ["Talk", "Hand over", "Back", "Goodbye"])
	assert_has(hands.heard, "your hills")
	assert_eq(Relationships.axis("pip", "trust"), 69.5)
	assert_has(hands.heard, "My best basket", "the newer thread begins")
	game.sleep(1)
	Relationships.disprove("basket")
	assert_eq(EVERYONE.map(Relationships.value), [22, -20, 64.25, 4, 9.5], "Clover was seen today")


## The second release wrote this file with a promise open and the rumour going round.
func test_a_save_from_the_second_release_continues() -> void:
	await continue_from(SECOND_RELEASE_SAVE)
	assert_eq([game.place.name, game.clock.day, game.bag.count("acorn")], ["Street", 3, 12])
	assert_eq(EVERYONE.map(Relationships.value), [0.714286, -38.571428, 64.375, 4, -2])
	await hands.use("Pip", ["Goodbye"])
	await hands.use("Haystack", ["Dig"])
	await hands.use("Pip")
	game.sleep(1)
	assert_eq(EVERYONE.map(Relationships.value), [8, -18, 66.375, 4, 0])
	assert_eq(game.diary.goals_left(), ["back_room", "secret", "ribbon"])


func test_a_broken_promise_costs_trust_and_the_name_can_still_be_cleared() -> void:
	await continue_from(FIRST_RELEASE_SAVE)
	await hands.use("Daisies")
	await hands.use("Pip", ["I promise", "Goodbye"])
	game.sleep(3)
	assert_eq(Relationships.axis("pip", "trust"), 65.5 - 8)
	assert_has(game.get_node("%Toasts").get_texts(), "You broke your promise to Pip")
	await hands.use("Pip", ["Goodbye"])
	assert_has(hands.heard, "Two days, you said")
	game.go_to("street", "Haystack")
	await hands.use("Haystack", ["Dig"])
	await hands.use("Pip")
	assert_eq([Relationships.axis("pip", "trust"), game.diary.has("basket")], [57.5, true])
	assert_eq(Relationships.rumours(), [])


func test_e_chooses_in_the_menu_the_options_and_the_journal() -> void:
	await hands.tap(KEY_E, JOY_BUTTON_INVALID)
	if not assert_false(game.menu.visible, "E begins a new game"):
		return
	await hands.answer(["Goodbye"])
	await hands.press("journal")
	await hands.tap(KEY_E, JOY_BUTTON_INVALID)
	assert_false(game.is_busy(), "E closes the journal, and starts no talk")
	await hands.press("menu")
	await hands.pick(game.menu, "Options")
	await hands.tap(KEY_E, JOY_BUTTON_INVALID)
	assert_false(Relationships.fade_enabled, "E clears the box")
	Relationships.fade_enabled = true


func test_the_journal_shows_only_those_who_have_been_met() -> void:
	await begin()
	await hands.use("FrontDoor")
	assert_eq(await _in_the_journal(), ["bram"])
	await hands.use("Pip", ["The hills", "Goodbye"])
	await hands.use("Board", ["Not now"])
	assert_eq(await _in_the_journal(), ["bram", "pip", "guild"])
	game.new_game()
	await hands.answer(["Goodbye"])
	assert_eq(await _in_the_journal(), ["bram"])


func test_a_finger_alone_plays_saves_and_reads_the_journal() -> void:
	await restart_on_a_touchscreen()
	await begin()
	assert_has(game.hud.get_node("%Help").text, "Tap")
	await hands.use("Bram", ["Give a gift", "Glazed bun"])
	assert_gt(game.find_child("Choices").get_child(0).size.y, 60)
	await hands.answer(["Goodbye"])
	await hands.use("FrontDoor")
	await hands.use("Pip", ["The hills", "Goodbye"])
	await hands.press("journal")
	await hands.pick(game.journal, "Close")
	await hands.press("menu")
	await hands.pick(game.menu, "Save")
	assert_eq([Relationships.value("bram"), game.storage.has_save()], [12, true])


func _in_the_journal() -> Array:
	await hands.press("journal")
	var shown := {}
	for control: Node in game.journal.find_children("*", "Control"):
		if control is RelationshipControl and control.is_visible_in_tree():
			shown[control.character_id] = true
	await hands.press("journal")
	return shown.keys()
