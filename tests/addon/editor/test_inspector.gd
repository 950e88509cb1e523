@tool
extends "res://tests/support/editor_case.gd"

const CLOCK_SCRIPT := """extends Node
signal day_changed(day: int)
signal rang
var day := 1
var title := ""
"""


func test_a_meter_is_added_edited_undone_connected_saved_and_reopened() -> void:
	var root := await open_scene()
	var meter := await _create_node(root, "RelationshipMeter")
	assert_eq(meter.character_id, "{parent}")
	await inspect(meter)
	assert_has(words_in(inspector_part("ResolvedId")), 'The id is "Bram".')

	await edit("enter_at", 40.0)
	await edit("tier_gap", 25.0)
	history(meter).undo()
	assert_eq([meter.enter_at, meter.tier_gap], [40.0, 10.0])
	history(meter).undo()
	history(meter).undo()
	assert_eq(root.get_child_count(), 0, "adding it was one step")
	history(root).redo()
	history(root).redo()
	meter.tier_changed.connect(root.hide.unbind(2), CONNECT_PERSIST)
	save_scene()

	var path := root.scene_file_path
	EditorInterface.close_scene()
	EditorInterface.open_scene_from_path(path)
	await frames(3)
	var reopened := EditorInterface.get_edited_scene_root().get_child(0)
	assert_eq([reopened.character_id, reopened.enter_at], ["{parent}", 40.0])
	assert_has(FileAccess.get_file_as_string(path), 'signal="tier_changed"')
	assert_lacks(FileAccess.get_file_as_string(path), "tier_gap")


func test_a_meter_saved_without_an_id_keeps_none_and_is_warned_of() -> void:
	var meter := (await open_scene([RelationshipMeter.new()])).get_child(0)
	assert_has(await warning_of(meter), "Set a name, or {parent}")
	assert_eq(meter.character_id, "")
	meter.character_id = "bram"
	assert_eq(await warning_of(meter), "")


func test_an_onlookers_settings_and_a_witness_with_no_position_are_warned_of() -> void:
	var onlooker := _meter({"sets_rules": false, "follow_clock": false})
	var meter := (await open_scene([onlooker], Node.new())).get_child(0)
	assert_has(await warning_of(meter), "follow_clock can have no effect")
	meter.follow_clock = true
	assert_eq(await warning_of(meter), "")
	meter.witness_radius = 50
	assert_has(await warning_of(meter), "no position to see from")


func test_an_id_used_twice_is_warned_of_until_one_goes() -> void:
	var root := await open_scene([_meter({"character_id": "Bram"}), _meter()])
	var first := root.get_child(0)
	assert_has(await warning_of(first), "also has the id 'Bram'")
	root.get_child(1).target_id = "guest"
	assert_eq(await warning_of(first), "")
	root.get_child(1).target_id = "player"
	assert_has(await warning_of(first), "also has the id")
	root.get_child(1).free()
	assert_eq(await warning_of(first), "")


func test_a_gauge_with_the_meters_id_is_no_second_meter() -> void:
	var gauge := RelationshipGauge.new()
	gauge.character_id = "Bram"
	var meter := (await open_scene([_meter(), gauge])).get_child(0)
	assert_eq(await warning_of(meter), "")


func test_a_meter_that_is_the_scenes_root_counts_as_a_second_meter() -> void:
	var root := await open_scene([_meter()], _meter({"character_id": "Bram"}))
	assert_has(await warning_of(root.get_child(0)), "also has the id 'Bram'")


func test_impossible_lines_and_torn_tastes_are_warned_of() -> void:
	var meter := (await open_scene([_meter({"tier_gap": 30})])).get_child(0)
	assert_has(await warning_of(meter), "less than enter_at")
	meter.profile = preset("five_axes").duplicate_deep(Resource.DEEP_DUPLICATE_ALL)
	assert_has(await warning_of(meter), "tier_gap does nothing: a profile is set")
	assert_ne(shown(meter, "tier_gap"), {}, "it is there to be reverted")
	assert_eq(shown(meter, "enter_at"), {})
	meter.tier_gap = 10
	assert_eq(await warning_of(meter), "")
	meter.profile.tiers[3].enter_at = 11
	assert_has(await warning_of(meter), "'deep_trust' can never be reached: its line is 11")
	meter.personality = make("RelationshipPersonality", {"loved": ["Bun"], "hated": ["bun "]})
	assert_has(await warning_of(meter), "'bun' as both loved and hated")


func test_a_clock_offers_its_sources_signals_and_warns_of_wrong_ones() -> void:
	FileAccess.open("res://day.gd", FileAccess.WRITE).store_string(CLOCK_SCRIPT)
	var source := Node.new()
	source.set_script(load("res://day.gd"))
	var root := await open_scene([RelationshipClock.new(), source])
	var clock := root.get_child(0)
	assert_eq(shown(clock, "source_signal"), {})
	clock.source = root.get_child(1)
	assert_eq(shown(clock, "source_signal").hint_string, "day_changed,rang")
	clock.source_signal = "day_chnaged"
	assert_has(await warning_of(clock), "Did you mean 'day_changed'?")
	clock.source_signal = "rang"
	clock.source_mode = "day_count"
	assert_has(await warning_of(clock), "rang has 0 arguments")
	assert_has(await warning_of(clock), "Set source_property")
	assert_eq(shown(clock, "source_property").hint_string, "day")
	clock.source_signal = "day_changed"
	clock.source_property = "day"
	assert_eq(await warning_of(clock), "")


func test_fields_are_hidden_until_they_apply_and_names_are_drop_downs() -> void:
	var meter := (await open_scene([_meter()])).get_child(0)
	assert_eq([shown(meter, "mode"), shown(meter, "faction_share")], [{}, {}])
	meter.profile = preset("companion")
	assert_eq(shown(meter, "enter_at"), {})
	assert_has(shown(meter, "mode").hint_string, "friend,confidant,mentor")
	assert_eq(shown(meter.profile, "main_axis").hint_string, "trust,affection,intimacy")
	var deed: RelationshipDeed = meter.profile.deeds[0]
	assert_has(shown(deed, "min_tier").hint_string, "wary,cordial,warm")
	assert_has(shown(deed, "changes").hint_string, "trust,affection,intimacy")
	assert_eq(shown(deed, "bonus_pleasure"), {})
	assert_ne(shown(make("RelationshipDeed", {"bonus_detail": "dark"}), "bonus_pleasure"), {})


func test_the_tier_diagram_follows_the_numbers() -> void:
	await inspect((await open_scene([_meter()])).get_child(0))
	assert_has(_diagram_words(), "friendly: entered at 30, held down to 20")
	await edit("tier_gap", 4.5)
	await wait(0.3)
	assert_has(_diagram_words(), "unfriendly: entered at -30, held up to -25.5")


func test_the_forecast_follows_the_numbers() -> void:
	await inspect((await open_scene([_meter()])).get_child(0))
	inspector_part("PacingForecast").expand()
	assert_has(words_in(inspector_part("PacingForecast")), "friendly (tier)|2|10|2|2")
	await edit("daily_gain_limit", 100.0)
	await wait(0.3)
	assert_has(words_in(inspector_part("PacingForecast")), "Warning: A deed of 8 reaches friendly")


func test_a_profile_has_a_forecast_that_enlarges_and_follows_its_parts() -> void:
	await open_scene()
	var profile: RelationshipProfile = preset("five_axes").duplicate_deep(2)
	await inspect(profile)
	var section := inspector_part("PacingForecast")
	section.expand()
	press(section, "Enlarge")
	var window := get_tree().root.find_child("ForecastWindow", true, false)
	assert_has(words_in(section), "deep_trust (tier)|3|")
	assert_has(words_in(window), "deep_trust (tier)|3|")
	assert_has(words_in(window), "Reached on day|devoted |")
	assert_false(window.exclusive, "the Inspector can be used")
	await inspect(profile.tiers[3])
	await edit("name", "sworn")
	await wait(0.3)
	assert_has(words_in(window), "sworn (tier)|3|")
	window.hide()
	await inspect(profile)
	section = inspector_part("PacingForecast")
	profile.tiers[1].name = ""
	await wait(0.3)
	assert_has(words_in(section), profile.get_problem())
	assert_has(words_in(inspector_part("TierLines")), profile.get_problem())


func _meter(properties := {}) -> Node:
	return make("RelationshipMeter", properties.merged({"character_id": "{parent}"}))


func _diagram_words() -> String:
	var controls := inspector_part("TierLines").find_children("*", "Control", true, false)
	return "".join(controls.map(func(control: Control): return control.tooltip_text))


## Through the Scene dock's own Create Node dialog.
func _create_node(parent: Node, type: String) -> Node:
	EditorInterface.get_selection().add_node(parent)
	await frames(2)
	editor_part("SceneTreeDock").find_children("*", "Button", true, false)[0].pressed.emit()
	await frames(3)
	var dialog := get_tree().root.get_last_exclusive_window()
	var fields := dialog.find_children("", "LineEdit", true, false)
	var search: LineEdit = fields.filter(func(field): return field.get_window() == dialog)[0]
	search.text = type
	search.text_changed.emit(type)
	await frames(3)
	dialog.get_ok_button().pressed.emit()
	await frames(3)
	return parent.get_child(-1)
