extends "ui_case.gd"

var meter: RelationshipMeter
var panel: RelationshipPanel
var cancels := 0


func before_each() -> void:
	super()
	meter = add_companion({"character_id": "wren"})
	meter.remember("First.", "joy", true)
	meter.remember("Second.")
	panel = add_panel({"character_id": "wren"})
	await frames(3)


func _unhandled_input(event: InputEvent) -> void:
	cancels += int(event.is_action_pressed("ui_cancel"))


func memories() -> Array:
	return meter.get_memories().map(func(memory: Dictionary) -> String: return memory.text)


func test_it_lists_axes_with_their_directions_and_memories_with_their_tags() -> void:
	meter.perform("refuse_harm")
	await frames(2)
	var axes := await spoken(visible_parts(panel, "RelationshipGauge"))
	assert_eq(axes, ["Trust, 56, rising", "Affection, 47, falling", "Intimacy, 0"])
	assert_eq(texts(panel)[0], "Wren")
	assert_eq(texts(panel).slice(-6), ["Second.", "Day 1", "First.", "Joy", "Shared", "Day 1"])


func test_sections_follow_the_profile() -> void:
	panel.character_id = ""
	panel.meter = add_meter({"profile": preset("five_axes")})
	panel.meter.set_axis("excitement", 9)
	panel.meter.set_axis("trust", 6)
	await frames(2)
	var axes := await spoken(visible_parts(panel, "RelationshipGauge"))
	assert_eq(axes[0], "Trust, Somewhat trusting, rising")
	assert_eq(axes[3], "Excitement, Thrilled, rising")
	assert_eq(RegEx.create_from_string("\\d").search(str(axes, texts(panel))), null)
	panel.meter = add_meter()
	await frames(2)
	assert_eq(texts(panel), ["Neutral", "Memories", "No memories yet"])
	assert_eq(visible_parts(panel, "RelationshipGauge").size(), 1)


func test_the_timeline_keeps_ten_moods_even_when_no_axis_moves() -> void:
	meter.perform("make_laugh")
	await frames(2)
	for exchange in 11:
		meter.perform("empty_talk")
		await frames(1)
	var names := await spoken(visible_parts(panel, "Control"))
	var timeline: String = names.filter(func(each): return each.begins_with("Recent moods:"))[0]
	assert_eq(timeline.split(",").size(), 10)


func test_a_memory_of_the_games_is_translated_and_never_markup() -> void:
	var french := Translation.new()
	french.locale = TranslationServer.get_locale()
	french.add_message("First.", "Premier.")
	french.add_message("Memories", "Souvenirs")
	TranslationServer.add_translation(french)
	meter.remember("[b]%s {day}[/b]")
	await frames(2)
	var shown := visible_parts(panel, "Label").map(func(label): return label.atr(label.text))
	TranslationServer.remove_translation(french)
	for text in ["[b]%s {day}[/b]", "Premier.", "Souvenirs"]:
		assert_has(shown, text)
	assert_eq(panel.find_children("*", "RichTextLabel", true, false), [])


func test_a_keyboard_edits_a_memory() -> void:
	var edits := record(panel.memory_edited)
	assert_true(panel.focus_memories())
	await press_keys([KEY_DOWN, KEY_ENTER, KEY_BACKSPACE])
	await type_text(" é!")
	meter.remember("Third, while the player types.")
	await press_keys([KEY_ENTER])
	assert_eq(memories().slice(0, 2), ["First é!", "Second."])
	assert_eq(edits, [[1, "First é!"]])
	assert_eq(focused().accessibility_name, "Edit: First é!")
	await press_keys([KEY_ENTER, KEY_BACKSPACE, KEY_TAB, KEY_ENTER])
	assert_eq(memories()[0], "First é", "Tab reaches Save")


func test_cancel_leaves_an_edit_and_only_then_reaches_the_game() -> void:
	panel.focus_memories()
	await press_keys([KEY_ENTER, KEY_BACKSPACE, KEY_ESCAPE])
	assert_eq([memories(), cancels], [["First.", "Second."], 0])
	await press_keys([KEY_ESCAPE])
	assert_eq(cancels, 1)


func test_text_that_cannot_be_kept_is_explained_and_stays_open() -> void:
	panel.focus_memories()
	await press_keys([KEY_ENTER])
	var refusals := {
		"": "Write something, or cancel.", "a ".repeat(2100): "Use at most 4096 characters."
	}
	for text: String in refusals:
		focused().text = text
		await type_text(" ")
		await press_keys([KEY_ENTER])
		assert_has(texts(panel), refusals[text])
		assert_true(focused() is TextEdit)
	assert_eq(memories(), ["First.", "Second."])


func test_a_gamepad_deletes_only_after_confirming() -> void:
	var forgotten := record(panel.memory_forgotten)
	panel.focus_memories()
	await press_buttons([JOY_BUTTON_DPAD_RIGHT, JOY_BUTTON_A])
	assert_has(texts(panel), "Forget this for good?")
	await press_buttons([JOY_BUTTON_A, JOY_BUTTON_A, JOY_BUTTON_B])
	assert_eq([memories(), cancels], [["First.", "Second."], 0])
	await press_buttons([JOY_BUTTON_A, JOY_BUTTON_DPAD_LEFT, JOY_BUTTON_A])
	assert_eq([memories(), forgotten], [["First."], [[2]]])
	assert_eq(focused().accessibility_name, "Edit: First.")
	await press_buttons([JOY_BUTTON_DPAD_RIGHT, JOY_BUTTON_A, JOY_BUTTON_DPAD_LEFT, JOY_BUTTON_A])
	assert_eq(memories(), [])
	assert_eq(focused().text, "No memories yet", "the focus is not lost")
	meter.remember("Anew.")
	await frames(2)
	assert_eq(focused().accessibility_name, "Edit: Anew.")


func test_a_gamepad_is_never_trapped_in_the_text_field() -> void:
	panel.focus_memories()
	for way_out in [JOY_BUTTON_A, JOY_BUTTON_B, JOY_BUTTON_DPAD_DOWN]:
		await press_buttons([JOY_BUTTON_A])
		assert_true(focused() is TextEdit)
		await press_buttons([way_out])
		assert_true(focused() is Button)


func test_a_double_click_on_delete_loses_nothing() -> void:
	var button: Button = visible_parts(panel, "Button")[1]
	await click(button.get_global_rect().get_center())
	assert_has(texts(panel), "Forget this for good?")
	await click(button.get_global_rect().get_center())
	assert_lacks(texts(panel), "Forget this for good?")
	assert_eq(memories(), ["First.", "Second."])


func test_a_load_withdraws_the_question() -> void:
	var saved := Relationships.save_state()
	panel.focus_memories()
	await press_keys([KEY_RIGHT, KEY_ENTER, KEY_LEFT])
	assert_eq(Relationships.load_state(saved), OK)
	focused().pressed.emit()
	await frames(2)
	assert_eq(memories(), ["First.", "Second."])
	assert_lacks(texts(panel), "Forget this for good?")


func test_every_memory_can_be_scrolled_to_without_a_mouse() -> void:
	meter.remember("A long one. ".repeat(100))
	for index in 6:
		meter.remember("Memory %d." % index)
	var list: ScrollContainer = visible_parts(panel, "ScrollContainer")[0]
	for is_editable in [true, false]:
		panel.memories_editable = is_editable
		await frames(3)
		assert_eq(visible_parts(panel, "Button").is_empty(), not is_editable)
		panel.focus_memories()
		var longest_jump := 0
		for press in 16:
			var before := list.scroll_vertical
			await press_buttons([JOY_BUTTON_DPAD_DOWN])
			longest_jump = maxi(longest_jump, absi(list.scroll_vertical - before) if press else 0)
		assert_has(focused().accessibility_name, "First.")
		assert_true(list.get_global_rect().grow(1).encloses(focused().get_global_rect()))
		assert_lt(longest_jump, list.size.y + 8, "only the gap between cards was skipped")


func test_a_long_list_makes_its_cards_as_it_is_scrolled() -> void:
	for index in 62:
		meter.remember("Memory %d." % index)
	await frames(3)
	var list: ScrollContainer = visible_parts(panel, "ScrollContainer")[0]
	assert_lt(visible_parts(panel, "Button").size(), 24)
	assert_gt(list.get_v_scroll_bar().max_value, list.size.y, "they fill the view")
	for turn in 30:
		list.scroll_vertical += 400
		await frames(1)
	var newest_first := memories()
	newest_first.reverse()
	assert_eq(texts(list).filter(func(text): return text.ends_with(".")), newest_first)


func test_an_edit_stays_open_while_new_memories_push_it_down() -> void:
	panel.focus_memories()
	await press_keys([KEY_ENTER, KEY_BACKSPACE])
	for index in 30:
		meter.remember("Memory %d." % index)
	await frames(3)
	await press_keys([KEY_ENTER])
	assert_eq(memories()[1], "Second")


func test_a_wide_panel_has_two_columns_and_can_narrow_again() -> void:
	var list: Control = visible_parts(panel, "ScrollContainer")[0]
	for width in [800, 300]:
		panel.size = Vector2(width, 600)
		await frames(3)
		assert_eq(panel.size.x, width)
		assert_eq(list.global_position.x > 100, width == 800)
		assert_true(panel.get_global_rect().encloses(list.get_global_rect()))
