extends "ui_case.gd"

const PARTY := ["wren", "old_tom", "pip"]


func before_each() -> void:
	super()
	for row in [["wren", 6], ["old_tom", -4]]:
		var values := personality({"values": {"mercy": row[1]}})
		Relationships.add_character(row[0], {"personality": values})
	Relationships.add_character("pip", {"personality": personality({"loved": ["bun"]})})


func add_toasts(properties := {}) -> RelationshipToasts:
	return add_control(RelationshipToasts.new(), properties)


func test_a_reaction_shows_each_who_has_a_view() -> void:
	var toasts := add_toasts()
	var shown := record(toasts.toast_shown)
	Relationships.react(PARTY, ["mercy"])
	Relationships.apply_deed("pip", 5)
	assert_eq(shown, [["wren", "Wren approves"], ["old_tom", "Old Tom disapproves"]])
	await frames(2)
	assert_eq(texts(toasts), ["Wren approves", "Old Tom disapproves"])


func test_a_gain_cut_to_nothing_shows_and_a_repeat_does_not() -> void:
	Relationships.apply_deed("wren", 100)
	var toasts := add_toasts({"show_numbers": true})
	for attempt in 2:
		Relationships.react(["wren"], ["mercy"], {"once": "bandit"})
	assert_eq(Relationships.value("wren"), 15)
	assert_eq(toasts.get_texts(), ["Wren approves"])


func test_numbers_and_reasons_are_added_on_request() -> void:
	var toasts := add_toasts({"show_numbers": true, "show_reasons": true})
	var values := personality({"values": {"mercy": 3}})
	Relationships.add_character("ada", {"profile": preset("companion"), "personality": values})
	Relationships.add_character("eve", {"profile": preset("five_axes"), "personality": values})
	Relationships.react(["old_tom", "ada", "eve"], ["mercy"])
	assert_eq(
		toasts.get_texts(),
		[
			"Old Tom disapproves · Mercy · -4",
			"Ada approves · Mercy · Affection +3",
			"Eve approves · Mercy",
		]
	)


func test_other_deeds_show_on_request() -> void:
	var toasts := add_toasts({"show_deeds": true, "max_toasts": 9})
	Relationships.give_gift("pip", "bun")
	Relationships.apply_deed("wren", -3)
	Relationships.of("wren").set_value(50)
	Relationships.make_promise("old_tom", "roof", 1)
	clock.advance_days(2)
	assert_eq(toasts.get_texts(), ["Pip loves the gift", "Wren disapproves", "Old Tom disapproves"])


func test_it_keeps_to_its_characters_and_its_target() -> void:
	var all := [add_toasts({"character_ids": ["wren"]}), add_toasts({"target_id": "guest"})]
	Relationships.react(PARTY, ["mercy"])
	Relationships.react(["old_tom"], ["mercy"], {"target_id": "guest"})
	assert_eq(all[0].get_texts(), ["Wren approves"])
	assert_eq(all[1].get_texts(), ["Old Tom disapproves"])


func test_they_wait_their_turn_and_end_in_a_paused_game() -> void:
	var toasts := add_toasts({"max_toasts": 1, "seconds": 0.5})
	get_tree().paused = true
	Relationships.react(PARTY, ["mercy"])
	var seen := []
	for step in [15, 30, 30]:
		await frames(step)
		seen.append(texts(toasts))
	get_tree().paused = false
	assert_eq(seen, [["Wren approves"], ["Old Tom disapproves"], []])
	assert_eq(toasts.get_child_count(true), 0)


func test_they_stay_on_the_screen_in_every_corner() -> void:
	var all := []
	for corner: int in range(Control.PRESET_BOTTOM_RIGHT + 1):
		all.append(add_toasts())
		all[-1].set_anchors_and_offsets_preset(corner, Control.PRESET_MODE_MINSIZE, 8)
	Relationships.react(PARTY, ["mercy"])
	await frames(3)
	for toasts: Control in all:
		var rect := toasts.get_global_rect()
		assert_true(rect.has_area() and toasts.get_viewport_rect().encloses(rect), str(rect))


func test_a_flood_keeps_the_newest() -> void:
	var toasts := add_toasts({"max_toasts": 1})
	for index in 500:
		toasts.show_toast("", str(index))
	toasts.max_toasts = 1000
	assert_eq(Array(toasts.get_texts()), ([0] + range(468, 500)).map(str))


func test_a_load_or_hiding_clears_them() -> void:
	var toasts := add_toasts({"max_toasts": 1})
	for ending: Callable in [Relationships.reset, toasts.hide]:
		Relationships.react(PARTY, ["mercy"])
		ending.call()
		assert_eq(toasts.get_texts(), [])
	Relationships.react(PARTY, ["mercy"])
	toasts.show()
	await frames(2)
	assert_eq(texts(toasts), [])


func test_it_hears_only_while_in_the_tree() -> void:
	var toasts := add_toasts()
	Relationships.react(PARTY, ["mercy"])
	remove_child(toasts)
	Relationships.react(PARTY, ["mercy"])
	add_child(toasts)
	Relationships.react(["wren"], ["mercy"])
	assert_eq(toasts.get_texts(), ["Wren approves"])


func test_names_and_reasons_are_translated_and_a_line_of_your_own_is_not() -> void:
	var toasts := add_toasts({"show_reasons": true})
	speak_french({"{name} approves": "{name} approuve", "wren": "Roitelet", "mercy": "pitié"})
	Relationships.react(["wren"], ["mercy"])
	toasts.show_toast("", "mercy")
	var labels := visible_parts(toasts, "Label")
	assert_eq(
		labels.map(func(label: Label) -> String: return label.atr(label.text)),
		["Roitelet approuve · pitié", "mercy"]
	)


func test_a_bad_setting_is_refused() -> void:
	var toasts := add_toasts({"seconds": NAN, "max_toasts": 0})
	expect_error("seconds is nan")
	expect_error("max_toasts is 0")
	assert_eq([toasts.seconds, toasts.max_toasts], [3, 4])


func test_a_hook_is_named_and_may_turn_the_verdict() -> void:
	var toasts: RelationshipToasts = add_control(
		RelationshipToasts.new(), {"show_deeds": true, "show_reasons": true, "show_numbers": true}
	)
	Relationships.add_character("tom")
	Relationships.add_hook("bad_day", func(change): return -change.amount)
	Relationships.apply_deed("tom", 5, "joke")
	Relationships.remove_hook("bad_day")
	Relationships.set_retired("tom", true)
	Relationships.give_gift("tom", "flowers")
	assert_eq(toasts.get_texts(), ["Tom disapproves · Joke · Bad day · -5"])
