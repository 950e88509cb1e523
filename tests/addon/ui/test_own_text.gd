extends "ui_case.gd"
## What a game, a player or a model wrote is only text to the controls.


func test_braces_in_a_reason_are_not_filled_in() -> void:
	var meter := add_meter()
	meter.apply_deed(5, "said {detail}")
	meter.apply_deed(4, "{subject} {{0}} %s {")
	var gauge := add_gauge({"meter": meter, "why_tooltip": true})
	assert_eq(gauge.get_tooltip(), "Said {detail}: +5\n{subject} {{0}} %s {: +4")


func test_braces_in_a_name_are_not_filled_in() -> void:
	Relationships.add_character("a {promise}")
	Relationships.add_character("wren")
	Relationships.apply_deed("a {promise}", -20, "", {"seen_by": ["wren"]})
	assert_eq(
		add_gauge({"character_id": "wren"}).get_why(), ["Saw what was done to A {promise}: -6"]
	)


func test_braces_in_a_translated_axis_are_not_filled_in() -> void:
	var meter := add_companion()
	meter.add_modifier("grudge", -10, {"axis": "trust"})
	speak_french({"trust": "{amount}"})
	var panel := add_panel({"meter": meter, "show_modifiers": true})
	await frames(2)
	assert_has(await spoken(visible_parts(panel, "Control")), "In effect\nGrudge: {amount} -10")


func test_names_and_sentences_keep_their_spelling() -> void:
	var toasts: RelationshipToasts = add_control(
		RelationshipToasts.new(), {"show_deeds": true, "show_reasons": true}
	)
	for id in ["McKay", "R2D2", "old_tom"]:
		Relationships.add_character(id)
		Relationships.apply_deed(id, 5, "read my_diary.txt")
	assert_eq(
		toasts.get_texts(),
		[
			"McKay approves · Read my_diary.txt",
			"R2D2 approves · Read my_diary.txt",
			"Old Tom approves · Read my_diary.txt",
		]
	)


func test_a_games_reason_cannot_pass_for_one_of_the_rules() -> void:
	var meter := add_meter({"starting_value": 50})
	var toasts: RelationshipToasts = add_control(
		RelationshipToasts.new(), {"show_deeds": true, "show_reasons": true}
	)
	var gauge := add_gauge({"meter": meter, "why_lines": 20})
	var words := ["other", "start", "fade", "range", "broken:vase", "member:ship", "witnessed:it"]
	for index in words.size():
		meter.apply_deed(-10 + index, words[index])
	clock.advance_days(2)
	assert_eq(
		gauge.get_why(),
		[
			"First impression: +50",
			"Other: -10",
			"Start: -9",
			"Fade: -8",
			"Range: -7",
			"Broken:vase: -6",
			"Member:ship: -5",
			"Witnessed:it: -4",
			"Time apart: -1",
		]
	)
	toasts.clear()
	Relationships.add_character("wren")
	Relationships.apply_deed("wren", 5, "set")
	assert_eq(toasts.get_texts(), ["Wren approves · Set"])
