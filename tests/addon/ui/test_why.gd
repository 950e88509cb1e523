extends "ui_case.gd"
## The reasons, modifiers and promises that the gauge and the panel list.


func add_charmed(properties := {}) -> RelationshipMeter:
	var meter := add_meter({"starting_value": 70}.merged(properties))
	meter.apply_deed(15, "mended_roof")
	meter.add_modifier("charm", 30, {"days": 3, "reason": "Lucky charm"})
	return meter


## What a screen reader is told of each list in a panel, once the frame is over.
func lists(panel: RelationshipPanel) -> Array:
	await frames(2)
	var parts := await spoken(visible_parts(panel, "Control"))
	return parts.filter(func(text: String) -> bool: return "\n" in text)


func test_the_reasons_add_up_and_follow_the_days() -> void:
	var gauge := add_gauge({"meter": add_charmed(), "show_why": true})
	assert_eq(
		(await spoken([gauge]))[0].split("\n"),
		[
			"Friendly, 100",
			"First impression: +70",
			"Lucky charm: +30, 3 days left",
			"Mended roof: +15",
			"Can go no further: -15",
		]
	)
	clock.advance_days(2)
	assert_has((await spoken([gauge]))[0], "Lucky charm: +30, 1 day left")
	clock.advance_days(1)
	assert_eq(gauge.get_why(), ["First impression: +70", "Mended roof: +15", "Time apart: -4"])


func test_hidden_numbers_stay_hidden() -> void:
	var quiet := add_gauge({"meter": add_charmed(), "show_numbers": false})
	assert_eq(
		quiet.get_why(),
		[
			"First impression: helps a lot",
			"Lucky charm: helps a lot, for now",
			"Mended roof: helps",
			"Can go no further",
		]
	)
	var meter := add_meter({"profile": preset("five_axes")})
	meter.apply_deed(2, "help")
	meter.add_modifier("grudge", -1, {"days": 9, "gain_scale": 0.5})
	var panel := add_panel({"meter": meter, "show_why": true, "show_modifiers": true})
	var told := "\n".join(await lists(panel)) + "\n".join(add_gauge({"meter": meter}).get_why())
	assert_has(told, " down, warms slower, for now")
	assert_eq(RegEx.create_from_string("\\d").search(told), null, told)


func test_the_smallest_reasons_share_the_last_line() -> void:
	var meter := add_meter()
	for amount in [1, 2, 3, 4, 5]:
		meter.apply_deed(amount, "job_%d" % amount)
	var gauge := add_gauge({"meter": meter, "why_lines": 3})
	assert_eq(gauge.get_why(), ["Job 5: +5", "Job 4: +4", "Other things: +6"])
	gauge.why_lines = 0
	expect_error("why_lines is 0")


func test_what_happened_last_is_never_folded_away() -> void:
	var meter := add_meter()
	for amount in [5, 4, 3, 2, 1]:
		meter.apply_deed(amount, "job_%d" % amount)
	meter.apply_deed(0, "shrug")
	var gauge := add_gauge({"meter": meter, "why_lines": 3})
	assert_eq(gauge.get_why(), ["Job 5: +5", "Job 1: +1", "Other things: +9"])
	meter.add_modifier("gossip", -0.5)
	assert_eq(gauge.get_why(), ["Job 1: +1", "Gossip: -0.5", "Other things: +14"])


func test_the_player_can_open_the_folded_reasons_and_scroll_through_them() -> void:
	var meter := add_meter()
	for number in 20:
		meter.apply_deed(-1 - number / 10.0, "slight_%d" % number)
	var panel := add_panel({"meter": meter, "show_why": true, "size": Vector2(380, 0)})
	assert_eq((await lists(panel))[0].count("\n"), 6)
	var height := panel.size.y
	var button: Button = visible_parts(panel, "Button")[0]
	await click(button.get_global_rect().get_center())
	var opened: String = (await lists(panel))[0]
	assert_eq([opened.count("Slight"), button.text, panel.size.y], [20, "Show fewer", height])
	assert_lacks(opened, "Other things")
	var scroll: ScrollContainer = visible_parts(panel, "ScrollContainer")[0]
	await press_keys([KEY_DOWN, KEY_DOWN, KEY_DOWN, KEY_DOWN, KEY_DOWN])
	assert_near(scroll.scroll_vertical + scroll.size.y, scroll.get_child(0).size.y, 1.0)
	panel.hide()
	panel.show()
	assert_has((await lists(panel))[0], "Other things")
	panel.why_lines = 20
	await frames(2)
	assert_eq(visible_parts(panel, "Button"), [])


func test_a_panel_says_which_of_its_bars_moved() -> void:
	var meter := add_companion()
	meter.perform("keep_promise")
	meter.apply_changes({"trust": 3, "affection": -3}, "hard_truth")
	var panel := add_panel({"meter": meter})
	assert_eq(
		panel.get_why(),
		[
			"First impression: Trust +50, Affection +50",
			"Hard truth: Trust +3, Affection -3",
			"Keep promise: Trust +4",
		]
	)
	panel.show_numbers = false
	assert_eq(panel.get_why()[1], "Hard truth: Trust up, Affection down")


func test_a_wide_range_has_whole_amounts() -> void:
	var meter := add_meter({"profile": preset("hearts")})
	meter.set_ceiling("hearts_2")
	meter.apply_deed(500, "dance", {"unlimited": true})
	meter.apply_deed(500, "rescue", {"unlimited": true})
	assert_eq(add_gauge({"meter": meter}).get_why(), ["Dance: +500", "Rescue: +249"])


func test_a_gauge_of_one_axis_explains_that_axis() -> void:
	var meter := add_companion()
	meter.apply_changes({"trust": 4, "affection": -2}, "hard_truth")
	var gauge := add_gauge({"meter": meter, "axis": "trust"})
	assert_eq(gauge.get_why(), ["First impression: +50", "Hard truth: +4"])


func test_the_list_follows_a_deed_that_leaves_the_value_alone() -> void:
	var meter := add_charmed()
	var gauge := add_gauge({"meter": meter, "show_why": true})
	await frames(2)
	meter.apply_deed(-5, "insult")
	assert_eq(meter.value, 100)
	assert_has((await spoken([gauge]))[0], "Insult: -5")


func test_the_list_follows_a_fade_that_a_modifier_hides() -> void:
	var meter := add_meter({"starting_value": 90})
	meter.add_modifier("ring", 50)
	var gauge := add_gauge({"meter": meter, "show_why": true})
	await frames(2)
	clock.advance_days(3)
	assert_eq(meter.value, 100)
	assert_has((await spoken([gauge]))[0], "Time apart: -6")


func test_the_rules_own_reasons_are_put_in_words() -> void:
	Relationships.add_character("guild")
	Relationships.add_character("old_tom", {"faction": "guild"})
	Relationships.add_character("wren")
	Relationships.apply_deed("old_tom", -20, "", {"seen_by": ["wren"]})
	Relationships.make_promise("wren", "fix_roof", 1, {"kept": 9})
	Relationships.keep_promise("wren", "fix_roof")
	assert_has(add_gauge({"character_id": "guild"}).get_why()[0], "Treatment of Old Tom: -")
	assert_eq(
		add_gauge({"character_id": "wren"}).get_why(),
		["Promise kept: Fix roof: +9", "Saw what was done to Old Tom: -6"]
	)


func test_attitudes_and_a_factions_sway_are_put_in_words() -> void:
	var views := make("RelationshipPersonality", {"attitudes": {"very_greedy": -10}})
	Relationships.add_character("player", {"character_tags": ["very_greedy"]})
	Relationships.add_character("old_guild")
	Relationships.add_character(
		"tom", {"faction": "old_guild", "faction_sway": 0.5, "personality": views}
	)
	var gauge := add_gauge({"character_id": "tom", "show_why": true})
	await frames(2)
	Relationships.apply_deed("old_guild", 8)
	assert_eq(
		(await spoken([gauge]))[0].split("\n"),
		["Neutral, -6", "Sees you as very greedy: -10", "Standing with Old Guild: +4"]
	)


func test_the_tooltip_has_the_reasons_under_your_own_text() -> void:
	var meter := add_meter({"starting_value": 5})
	var gauge := add_gauge({"meter": meter, "tooltip_text": "Bram"})
	assert_eq(gauge.get_tooltip(), "Bram")
	gauge.why_tooltip = true
	assert_eq(gauge.get_tooltip(), "Bram\nFirst impression: +5")
	add_gauge({"meter": meter, "why_tooltip": true, "mouse_filter": Control.MOUSE_FILTER_IGNORE})
	await frames(2)
	expect_warning(["why_tooltip", "Pass"])


func test_the_panel_lists_modifiers_and_promises_while_there_are_any() -> void:
	var meter := add_companion()
	var panel := add_panel({"meter": meter, "show_modifiers": true})
	assert_eq(await lists(panel), [])
	meter.add_modifier("festival", 0, {"gain_scale": 2, "days": 1})
	meter.add_modifier("grudge", -10, {"axis": "trust"})
	meter.make_promise("roof", 3)
	meter.make_promise("letter", 1)
	assert_eq(
		await lists(panel),
		[
			"Promises\nLetter: 1 day left\nRoof: 3 days left",
			"In effect\nFestival: gains × 2, 1 day left\nGrudge: Trust -10",
		]
	)
	meter.remove_modifier("grudge")
	clock.advance_days(1)
	assert_eq(await lists(panel), ["Promises\nLetter: due today\nRoof: 2 days left"])
	for index in 6:
		meter.make_promise("errand_%d" % index, 9)
	assert_has((await lists(panel))[0], "\n4 more")
	panel.show_promises = false
	assert_eq(await lists(panel), [])


func test_the_games_reasons_and_promises_are_translation_keys() -> void:
	var meter := add_meter({"starting_value": 1})
	meter.apply_deed(5, "QUEST_ROOF")
	meter.make_promise("PROMISE_BUN", 0)
	var panel := add_panel({"meter": meter, "show_why": true})
	await frames(2)
	speak_french(
		{"QUEST_ROOF": "Le toit", "PROMISE_BUN": "Une brioche", "First impression": "Le début"}
	)
	assert_eq(
		await lists(panel), ["Promises\nUne brioche: due today", "Why\nLe toit: +5\nLe début: +1"]
	)


func test_only_a_memory_that_the_game_wrote_is_translated() -> void:
	var meter := add_companion()
	meter.remember("ENDING")
	meter.edit_memory(meter.remember("A draft"), "ENDING")
	assert_true(meter.apply_evaluation({"remember": {"text": "SPOILER", "emotion": "ENDING"}}).ok)
	speak_french({"ENDING": "La fin", "SPOILER": "Le traître"})
	var panel := add_panel({"meter": meter})
	await frames(3)
	var shown := visible_parts(panel, "Label").map(func(each): return each.atr(each.text))
	assert_eq([shown.count("La fin"), shown.count("SPOILER")], [1, 1], str(shown))
	assert_has(shown, "ENDING")
	var told := "\n".join(await spoken(visible_parts(panel, "PanelContainer")))
	assert_eq([told.count("La fin"), told.count("Le traître")], [1, 0], told)
