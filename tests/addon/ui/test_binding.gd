extends "ui_case.gd"


func add_all(properties: Dictionary) -> Array:
	return [add_gauge(properties), add_orb(properties), add_panel(properties)]


func test_each_follows_a_meter() -> void:
	var meter := add_companion()
	var all := add_all({"meter": meter})
	assert_eq(await spoken(all), ["Cordial, 50", "Neutral", "Cordial, Neutral"])
	meter.perform("betray")
	var mood: String = meter.get_standing().mood_word.capitalize()
	assert_eq(await spoken(all), ["Wary, 27", mood, "Wary, %s, Hurt" % mood])


func test_a_character_may_come_later_and_go_again() -> void:
	var all := add_all({"character_id": "bram"})
	var nobody := ["Not met yet", "Not met yet", "Not met yet"]
	assert_eq(await spoken(all), nobody)
	assert_false(Relationships.has_character("bram"), "showing one does not make one")
	Relationships.add_character("bram", {"starting_value": 40})
	assert_eq(await spoken(all), ["Friendly, 40", "Neutral", "Friendly"])
	expect_warning("has_mood")
	Relationships.remove_character("bram")
	assert_eq(await spoken(all), nobody)
	add_meter({"character_id": "bram", "profile": preset("hearts")})
	assert_eq(await spoken(all), ["0 hearts, 40", "Neutral", "0 hearts"], "the set-up holds")


func test_a_character_outlives_its_freed_meter() -> void:
	for leaves_tree_first in [false, true]:
		var id := "bram_%s" % leaves_tree_first
		var meter := add_meter({"character_id": id, "starting_value": 25})
		var all := add_all({"meter": meter})
		await frames(2)
		if leaves_tree_first:
			remove_child(meter)
			await frames(2)
		meter.free()
		Relationships.apply_deed(id, 8)
		assert_eq(await spoken(all), ["Friendly, 33", "Neutral", "Friendly"])
		assert_eq(all[0].meter, null)
		expect_warning("has_mood")


func test_a_private_meter_leaves_the_controls_empty() -> void:
	var meter := add_companion()
	meter.remember("A secret.")
	var all := add_all({"meter": meter})
	await frames(2)
	meter.free()
	assert_eq(await spoken(all), ["Not met yet", "Not met yet", "Not met yet"])
	assert_eq(texts(all[2]), ["Not met yet"])


func test_they_follow_a_new_declaration_and_the_return_of_the_declared_rules() -> void:
	Relationships.add_character("bram", {"profile": preset("companion")})
	var all := [add_gauge({"character_id": "bram"}), add_panel({"character_id": "bram"})]
	assert_eq(await spoken(all), ["Cordial, 50", "Cordial, Neutral"])
	Relationships.add_character("bram", {"profile": preset("hearts")})
	assert_eq(await spoken(all), ["0 hearts, 0", "0 hearts"])
	var meter := add_companion({"character_id": "bram"})
	assert_eq(await spoken(all), ["Cordial, 50", "Cordial, Neutral"])
	meter.free()
	assert_eq(await spoken(all), ["0 hearts, 0", "0 hearts"])
	Relationships.update_character("bram", {"profile": preset("companion")})
	assert_eq(await spoken(all), ["Cordial, 50", "Cordial, Neutral"])


func test_loads_and_resets_show_at_once() -> void:
	var meter := add_meter({"character_id": "bram", "starting_value": 5})
	var gauges := [add_gauge({"meter": meter}), add_gauge({"character_id": "bram"})]
	meter.set_value(60)
	var saved := Relationships.save_state()
	await frames(2)
	Relationships.reset()
	assert_eq(await spoken(gauges), ["Neutral, 5", "Neutral, 5"])
	assert_eq(Relationships.load_state(saved), OK)
	assert_eq(await spoken(gauges), ["Friendly, 60", "Friendly, 60"])
	assert_false(gauges[0].is_animating() or gauges[1].is_animating())


func test_it_can_be_pointed_elsewhere() -> void:
	add_meter({"character_id": "bram", "starting_value": 1})
	add_meter({"character_id": "bram", "target_id": "wren", "starting_value": 2})
	var other := add_meter({"character_id": "odile", "starting_value": 3})
	var gauge := add_gauge({"character_id": "bram"})
	assert_eq(await spoken([gauge]), ["Neutral, 1"])
	gauge.target_id = "wren"
	assert_eq(await spoken([gauge]), ["Neutral, 2"])
	gauge.meter = other
	assert_eq(await spoken([gauge]), ["Neutral, 3"])
	expect_warning(["character_id is 'bram'", "Clear it, or clear meter"])
	expect_warning(["target_id is 'wren'", "Set it on the meter"])
	other.starting_value = 0
	other.profile = preset("five_axes")
	assert_eq(await spoken([gauge]), ["Strangers"])
	gauge.meter = null
	assert_eq(await spoken([gauge]), ["Neutral, 2"])


func test_nothing_runs_at_rest_or_while_hidden() -> void:
	var meter := add_companion()
	var all := add_all({"meter": meter})
	await frames(2)
	get_tree().paused = true
	meter.perform("make_laugh")
	await frames(2)
	assert_true(all[0].is_animating() and all[1].is_animating())
	await frames(100)
	get_tree().paused = false
	assert_eq(get_tree().get_processed_tweens(), [], "it finished although the game was paused")
	var draws := find_children("*", "Control", true, false).map(
		func(part): return record(part.draw)
	)
	await frames(10)
	assert_true(draws.all(func(each: Array) -> bool: return each.is_empty()))
	for node in find_children("*", "Control", true, false):
		assert_false(node.is_processing() or node.is_physics_processing())
	all[0].hide()
	meter.perform("betray")
	assert_eq(await spoken([all[0]]), ["Cordial, 53"])
	all[0].show()
	assert_eq(await spoken([all[0]]), ["Wary, 31"])
	assert_false(all[0].is_animating())


func test_animation_can_be_turned_off() -> void:
	var meter := add_companion()
	add_all({"meter": meter, "animated": false})
	await frames(2)
	meter.perform("make_laugh")
	await frames(2)
	assert_eq(get_tree().get_processed_tweens(), [])


func test_a_copy_follows_its_own_character() -> void:
	Relationships.add_character("bram", {"starting_value": 40})
	Relationships.add_character("wren", {"starting_value": -40})
	for control in add_all({"character_id": "bram"}):
		await frames(2)
		var copy: RelationshipControl = control.duplicate()
		copy.character_id = "wren"
		add_child(copy)
		assert_eq(await spoken([copy]), [copy.get_summary()])
		assert_eq(copy.get_child_count(true), control.get_child_count(true))
	assert_eq(take_warnings().size(), 2, "each orb says that classic has no mood")


func test_a_developers_accessibility_name_is_kept() -> void:
	var gauge := add_gauge({"meter": add_meter(), "accessibility_name": "Mine", "title": "Bram"})
	assert_eq(await spoken([gauge]), ["Mine"])
	assert_eq(gauge.get_summary(), "Bram: Neutral, 0")


func test_a_setting_that_does_nothing_is_one_warning_with_the_fix() -> void:
	var meter := add_meter({"character_id": "bram"})
	var gauge := add_gauge({"meter": meter, "character_id": "bram", "heart_count": 10})
	gauge.add_theme_color_override("cork_color", Color.RED)
	var orb := add_orb({"meter": meter})
	await frames(2)
	meter.apply_deed(5)
	await frames(2)
	expect_warning(["heart_count", "Set style to HEARTS"])
	expect_warning(["cork_color", "Set style to JAR"])
	expect_warning("Turn on its has_mood")
	assert_eq(gauge._get_configuration_warnings().size(), 2)
	assert_has(orb._get_configuration_warnings()[0], "has_mood")
	gauge.remove_theme_color_override("cork_color")
	gauge.style = RelationshipGauge.Style.HEARTS
	assert_eq(gauge._get_configuration_warnings(), [])
	gauge.heart_count = 60
	expect_warning(["heart_count is 60", "0 to 50"])
	gauge.set("style", -1)
	expect_warning("style is -1")
	gauge.heart_count = 0
