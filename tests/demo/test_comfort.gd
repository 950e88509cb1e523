extends "village_case.gd"
## Slips of the finger lose nothing, and a phone's screen can be read.

const PHONES: Array[Vector2i] = [Vector2i(844, 390), Vector2i(667, 375)]


func test_a_double_tap_stops_at_the_list_of_gifts() -> void:
	await restart_on_a_touchscreen()
	await hands.pick(game.menu, "New game")
	await hands.answer([])
	await frames(60)
	var spot: Vector2 = game.find_child("Choices").get_child(0).get_global_rect().get_center()
	for _tap in 2:
		await hands.click(spot)
		await frames(10)
	assert_has(choices(), "Never mind")
	assert_eq(game.bag.gifts().size(), 4)


func test_pressing_e_through_the_lines_gives_nothing_away() -> void:
	for pause: int in [4, 40]:
		game.new_game()
		for _press in 20:
			await hands.press("use")
			await frames(pause)
		assert_eq(game.bag.gifts().size(), 4, "a press every %d frames" % pause)
		assert_true(game.dialogue.is_playing())


func test_new_game_and_load_ask_before_they_lose_play() -> void:
	await begin()
	await hands.use_menu(["Save", "Back to the village"])
	await hands.use("Bram", ["Give a gift", "Glazed bun", "Goodbye"])
	await hands.use_menu(["New game", "Cancel", "Load saved game", "Cancel", "Quit"])
	await hands.press("menu")
	assert_eq([Relationships.value("bram"), game.menu.visible], [12, true])
	await hands.pick(game.menu, "Load saved game")
	await hands.pick(game.menu, "Load anyway")
	assert_eq([Relationships.value("bram"), game.menu.visible], [0, false])
	await frames(30)
	await hands.use_menu(["New game"])
	assert_false(game.menu.visible, "nothing has happened since the load, so there is no question")


func test_a_double_tap_does_not_answer_the_question() -> void:
	await begin()
	await hands.use("Bram", ["Give a gift", "Glazed bun", "Goodbye"])
	await hands.use_menu(["New game"])
	await frames(5)
	await hands.click(game.menu.get_node("%Yes").get_global_rect().get_center())
	assert_eq(Relationships.value("bram"), 12)


func test_tapping_the_prompt_uses_its_spot() -> void:
	await restart_on_a_touchscreen()
	await begin()
	var prompt: Control = game.hedgehog.get_node("%Prompt")
	assert_eq(prompt.get_child(0).text, "Talk to Bram")
	await hands.click(prompt.get_global_transform_with_canvas() * (prompt.size / 2.0))
	await frames(5)
	assert_true(game.dialogue.is_playing())


func test_the_window_is_named_after_the_game() -> void:
	assert_eq(get_window().title, "Thistledown")


func test_every_page_fits_and_can_be_read_on_a_phone() -> void:
	await restart_on_a_touchscreen()
	await continue_from(FIRST_RELEASE_SAVE)
	await hands.use("Daisies")
	await hands.use("Pip", ["I promise", "Goodbye"])
	for id: String in EVERYONE:
		for number in 15:
			Relationships.add_modifier(id, "reason_%d" % number, 1)
	for screen: Vector2i in PHONES + [Vector2i(1280, 720)]:
		get_window().size = screen
		await frames(5)
		var reason_size := game.journal.theme.default_font_size * 0.9
		assert_gt(reason_size * get_window().get_final_transform().get_scale().y, 11.5)
		await _check_the_journal()
		await hands.use_menu(["Save"])
		await _assert_fits(game.menu.get_node("Panel"))
		await hands.pick(game.menu, "Options")
		await _assert_fits(game.menu.get_node("Panel"))
		await hands.pick(game.menu, "Back")
		await hands.pick(game.menu, "Back to the village")
		await hands.use("Pip", ["Give a gift"])
		await _assert_fits(game.get_node("%DialogueBox/Panel"))
		await hands.answer(["Never mind", "Goodbye"])


func test_every_card_keeps_clear_of_the_screens_edge() -> void:
	await begin()
	for place: String in ["inn", "street"]:
		game.go_to(place, "Start")
		for spot in game.place.spots().filter(func(each): return each.card != null):
			game.hedgehog.set_nearby(spot)
			await _assert_fits(spot.card.get_node("Panel"), 12.0)


func _check_the_journal() -> void:
	var book: Control = game.journal.get_node("Book")
	for row in game.journal.get_node("%People").get_children():
		await hands.press("journal")
		await _assert_fits(book)
		await hands.pick(row, "Why?")
		await _assert_fits(book)
		await hands.pick(game.journal.page, "Show all")
		await _assert_fits(book)
		if row.name == "Pip":
			await hands.pick(game.journal, "Her memories")
			await _assert_fits(book)
		await hands.pick(game.journal, "Close")


func _assert_fits(control: Control, margin := 0.0) -> void:
	await frames(4)
	var screen := get_viewport().get_visible_rect().grow(-margin)
	var rect := control.get_global_rect()
	var about := "%s (%s): %s in %s" % [control.get_path(), game.journal.page.title, rect, screen]
	assert_true(screen.encloses(rect), about)
