extends "res://tests/demo/village_case.gd"
## Run by test_typed_talk.py, which starts the server.

const REAL_TIME := true


func test_odile_takes_typed_talk_once_a_server_is_set() -> void:
	await begin()
	game.go_to("street", "Odile")
	await hands.use("Odile")
	var offered := game.find_child("Choices").get_children().map(func(b): return b.text)
	assert_lacks(offered, "Say something of your own")
	await hands.answer(["Goodbye"])

	await hands.press("menu")
	await hands.pick(game.menu, "Options")
	for field: Array in [["%Server", OS.get_environment("CHAT_SERVER")], ["%Model", "tiny"]]:
		await hands.click(game.menu.get_node(field[0]).get_global_rect().get_center())
		await _type(field[1])
	hands.device = Hands.Device.MOUSE
	await hands.pick(game.menu, "Back")
	await hands.pick(game.menu, "Back to the village")
	hands.device = Hands.Device.KEYBOARD

	await hands.use("Odile", ["of your own"])
	var x := game.hedgehog.position.x
	await _type("a jade lantern")
	await hands.press("accept")
	await _until(_is_answered)
	assert_has(game.chat_box.reply.text, "No answer")
	assert_eq(game.chat_box.message.text, "a jade lantern")
	assert_eq(Relationships.axis("odile", "affection"), 2)
	await hands.press("accept")
	await _until(func() -> bool: return game.chat_box.reply.text == "Hoo.")
	assert_eq(Relationships.axis("odile", "affection"), 2, "not before she has finished")
	await _type("and")
	var http: HTTPRequest = add_node("HTTPRequest")
	http.request(OS.get_environment("CHAT_SERVER") + "/resume", [], HTTPClient.METHOD_POST, "[]")
	await _until(_is_answered)
	assert_eq(game.chat_box.reply.text, "Hoo. You noticed.")
	assert_eq(game.chat_box.message.text, "and", "what was typed meanwhile stays")
	_assert_shown_as_written(game.chat_box.reply)
	assert_eq(game.folk("odile").meter.get_axis("affection"), 4)
	assert_eq([game.hedgehog.position.x, game.journal.visible], [x, false], "letters only type")
	await hands.press("menu")
	assert_false(game.is_busy())


func test_a_long_reply_grows_the_box_and_then_scrolls_to_its_end() -> void:
	await begin()
	game.chat_box.open()
	var scroll: ScrollContainer = game.chat_box.get_node("%Scroll")
	for lines: int in [6, 30]:
		game.chat_box.chat.reply_grew.emit("Hoo.\n".repeat(lines).strip_edges())
		await frames(8)
		assert_near(scroll.scroll_vertical + scroll.size.y, game.chat_box.reply.size.y, 1.0)
		assert_eq(scroll.scroll_vertical > 0, lines == 30)


func test_a_wrong_address_is_explained_in_the_players_words() -> void:
	await begin()
	game.storage.set_option("my computer", "server")
	game.storage.set_option("tiny", "model")
	game.chat_box.open()
	await _type("hi")
	await hands.press("accept")
	await _until(_is_answered)
	expect_error("base_url")
	assert_has(game.chat_box.reply.text, "The server under Options needs an address")


func _type(text: String) -> void:
	for letter in text:
		for pressed: bool in [true, false]:
			var event := InputEventKey.new()
			event.keycode = letter.to_upper().unicode_at(0) as Key
			event.physical_keycode = event.keycode
			event.unicode = letter.unicode_at(0)
			event.pressed = pressed
			Input.parse_input_event(event)
			await frames(1)


func _assert_shown_as_written(label: Label) -> void:
	var translation := Translation.new()
	translation.locale = TranslationServer.get_locale()
	translation.add_message(label.text, "A line of the game's")
	TranslationServer.add_translation(translation)
	assert_eq([tr(label.text), label.atr(label.text)], ["A line of the game's", label.text])
	TranslationServer.remove_translation(translation)


func _is_answered() -> bool:
	return not game.chat_box.chat.is_busy()


func _until(condition: Callable) -> void:
	while not condition.call():
		await frames(1)
