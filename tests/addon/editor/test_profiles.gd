@tool
extends "res://tests/support/editor_case.gd"
## Choosing, copying and making profiles and personalities, with the Inspector's own controls.

const PRESETS := "res://addons/relationship_meter/presets"

var meter: RelationshipMeter


func before_each() -> void:
	meter = (await open_scene([make("RelationshipMeter", {"character_id": "bram"})])).get_child(0)
	await inspect(meter)


func after_each() -> void:
	await inspect(meter)
	await super()


func test_a_meter_offers_every_preset_as_one_undo_step() -> void:
	var choices := _first(inspector_part("PresetPicker"), "OptionButton")
	var names := range(choices.item_count).map(choices.get_item_text)
	for file in DirAccess.get_files_at(PRESETS):
		assert_has(names, file.get_basename())
	assert_has(choices.get_item_tooltip(names.find("hearts")), "farm sim")
	choices.item_selected.emit(names.find("hearts"))
	await frames(3)
	assert_eq(meter.profile, preset("hearts"))
	assert_eq(_first(inspector_part("PresetPicker"), "OptionButton").text, "hearts")
	history(meter).undo()
	await frames(3)
	assert_eq(meter.profile, null)
	assert_eq(_first(inspector_part("PresetPicker"), "OptionButton").text, "none")


func test_nothing_in_a_preset_can_be_edited() -> void:
	for resource: Resource in [preset("hearts"), preset("hearts").tiers[1]]:
		await inspect(resource)
		assert_gt(inspector_rows().size(), 3)
		for each: EditorProperty in inspector_rows():
			assert_true(each.read_only, each.get_edited_property())


func test_a_preset_is_copied_into_the_project_and_the_meter_uses_the_copy() -> void:
	await edit("profile", preset("hearts"))
	await unfold(row_of("profile"))
	await _copy_to(PRESETS + "/mine.tres")
	assert_has(words_in(inspector_part("PresetNotice")), "Choose another folder")
	await _copy_to("res://mine.tres")
	assert_eq(meter.profile.resource_path, "res://mine.tres")
	assert_eq(meter.profile.to_dict(), preset("hearts").to_dict().merged({"name": "mine"}, true))
	assert_eq(
		_first(row_of("profile"), "EditorResourcePicker").edited_resource.resource_name, "mine"
	)
	assert_lacks(FileAccess.get_file_as_string("res://mine.tres"), "ext_resource")
	assert_false(row_of("gift_loved").read_only)
	assert_eq(inspector_part("PresetNotice"), null)


func test_saving_a_scene_does_not_rewrite_a_preset_that_was_looked_at() -> void:
	var before := FileAccess.get_file_as_string(PRESETS + "/companion.tres")
	await edit("profile", preset("companion"))
	await unfold(row_of("profile"))
	await unfold(row_of("tiers"))
	assert_true(EditorInterface.is_object_edited(preset("companion")), "so Godot will save it")
	await _copy_to("res://my_companion.tres")
	save_scene()
	assert_eq(FileAccess.get_file_as_string(PRESETS + "/companion.tres"), before)
	ResourceSaver.save(preset("hearts").duplicate(), PRESETS + "/companion.tres")
	expect_warning("companion.tres was not saved")
	assert_eq(FileAccess.get_file_as_string(PRESETS + "/companion.tres"), before)


func test_a_duplicate_says_that_it_shares_its_personality_until_it_has_its_own() -> void:
	var everyone := RelationshipPersonality.new()
	await edit(
		"personality", make("RelationshipPersonality", {"loved": ["bun"], "inherits": everyone})
	)
	assert_false(inspector_part("SharedPersonality").visible)
	var copy: RelationshipMeter = meter.duplicate()
	meter.add_sibling(copy, true)
	copy.owner = meter.owner
	copy.character_id = "mira"
	await inspect(copy)
	assert_has(words_in(inspector_part("SharedPersonality")), 'shared with "bram"')
	assert_true(inspector_part("SharedPersonality").visible)
	await wait(0.9)  # Or Godot would merge the two edits of personality into one undo step.
	press(inspector_part("SharedPersonality"), "Make Personality Unique")
	await frames(3)
	assert_false(inspector_part("SharedPersonality").visible)
	copy.personality.loved.append("tea")
	assert_eq([meter.personality.loved, copy.personality.loved], [["bun"], ["bun", "tea"]])
	assert_eq(copy.personality.inherits, everyone)
	history(copy).undo()
	assert_eq(copy.personality, meter.personality)


func test_each_drop_down_offers_the_names_of_the_moment_that_it_opens() -> void:
	await edit("profile", preset("companion").duplicate_deep(2))
	var profile := meter.profile
	await unfold(row_of("profile"))
	var base_tier := row_of("base_tier")
	profile.tiers[2].name = "civil"
	profile.tiers.append(make("RelationshipTier", {"name": "sworn", "enter_at": 99}))
	profile.modes[0].name = "pal"
	await frames(3)
	assert_eq(row_of("base_tier"), base_tier, "a new Inspector would interrupt the typing")
	assert_eq(
		_offered(base_tier).slice(2), ["estranged", "wary", "civil", "warm", "close", "sworn"]
	)
	_first(base_tier, "OptionButton").item_selected.emit(_offered(base_tier).find("civil"))
	assert_eq(profile.base_tier, "civil")
	assert_has(_offered(row_of("mode")), "pal")

	await inspect(profile)
	await unfold(row_of("rift_blocks"))
	profile.axes[0].name = "faith"
	assert_has(_offered(row_of("rift_blocks")), "faith", "in an array")
	await inspect(profile.deeds[0])
	await unfold(row_of("changes"))
	profile.axes[0].name = "belief"
	profile.tiers[0].name = "gone"
	assert_has(_offered(row_of("changes")), "belief", "in a dictionary")
	assert_has(_offered(row_of("min_tier")), "gone", "in a part")


func test_a_preset_made_unique_shares_no_part_with_it() -> void:
	await edit("profile", preset("hearts"))
	await _choose("profile", "Make Unique")
	meter.profile.tiers[1].enter_at = 100
	assert_eq(preset("hearts").tiers[1].enter_at, 250)


func test_a_new_profile_works_and_so_do_its_new_parts() -> void:
	assert_eq(RelationshipProfile.new().tiers, [], "a script's stays empty")
	await _choose("profile", "RelationshipProfile")
	assert_eq([meter.profile.get_problem(), meter.tier], ["", "neutral"])
	assert_ne(meter.profile.tiers[0], preset("classic").tiers[0])

	var loose := RelationshipProfile.new()
	await inspect(loose)
	for list: String in ["axes", "tiers", "deeds", "milestones", "gates", "modes"]:
		await unfold(row_of(list))
		press(row_of(list), "Add Element")
		await frames(3)
	assert_eq(loose.to_dict().modes[0].name, "mode_1")
	assert_eq([loose.tiers[3].name, loose.tiers[3].enter_at], ["tier_4", 40])


func test_the_rows_of_a_list_have_their_parts_names() -> void:
	var profile: RelationshipProfile = preset("classic").duplicate_deep(2)
	await inspect(profile)
	assert_eq(_first(row_of("tiers"), "Button", false).text, "3 tiers")
	await unfold(row_of("tiers"))
	assert_eq(_labels("tiers"), ["unfriendly", "neutral", "friendly"])
	profile.tiers[2].name = "fond"
	profile.tiers[2].enter_at = -50
	await frames(3)
	assert_eq(_labels("tiers"), ["unfriendly", "neutral", "fond"])
	assert_eq([row_of("indices/0").draw_warning, row_of("indices/2").draw_warning], [false, true])


func test_tastes_are_typed_as_a_list() -> void:
	var personality := make("RelationshipPersonality", {"hated": ["salt, coarse"]})
	await inspect(personality)
	await _type("loved", " bun,melon ;\nsweet tea, ")
	assert_eq(personality.loved, ["bun", "melon", "sweet tea"])
	history(personality).undo()
	await frames(3)
	assert_eq([personality.loved, _first(row_of("loved"), "TextEdit").text], [[], ""])
	assert_true(row_of("hated").is_class("EditorPropertyArray"), "typing would split its item")


func test_values_are_typed_with_their_amounts() -> void:
	var personality := RelationshipPersonality.new()
	await inspect(personality)
	await _type("values", "mercy: 6; greed: -4.5")
	assert_eq(personality.values, {"mercy": 6, "greed": -4.5})
	await _type("values", ", pride")
	assert_has(words_in(row_of("values")), '"pride" is unclear')
	assert_eq(personality.values.size(), 2)


func test_a_mode_offers_the_profiles_tiers_and_axes() -> void:
	var profile: RelationshipProfile = preset("courtship").duplicate_deep(2)
	var married := profile.modes[3]
	assert_has(shown(married, "ceiling").hint_string, "hearts_13,hearts_14")
	assert_has(shown(married, "decay_per_day").hint_string, "friendship")
	assert_eq(shown(profile.axes[0], "decay_per_day").hint, PROPERTY_HINT_RANGE)
	assert_eq(shown(married, "holds_at_ceiling"), {})
	married.ceiling = "hearts_12"
	assert_ne(shown(married, "holds_at_ceiling"), {})


func test_the_forecast_plays_the_mode_that_is_picked() -> void:
	await edit("profile", preset("courtship"))
	var section := inspector_part("PacingForecast")
	section.folded = false
	await until(func(): return "stops at hearts_10" in words_in(section), "the first mode")
	_first(section, "OptionButton").item_selected.emit(3)
	assert_has(words_in(section), "Played in the mode married.")
	assert_has(words_in(section), "hearts_14 (tier)")
	assert_eq(meter.mode, "", "the meter keeps its own")
	section.folded = true


func _first(parent: Node, type: String, at_any_depth := true) -> Node:
	return parent.find_children("*", type, at_any_depth, false)[0]


## What the row's last drop-down lists when it opens.
func _offered(row: EditorProperty) -> Array:
	var drop_down: OptionButton = row.find_children("*", "OptionButton", true, false).back()
	drop_down.get_popup().about_to_popup.emit()
	return range(drop_down.item_count).map(drop_down.get_item_text)


func _labels(list: String) -> Array:
	var rows := row_of(list).find_children("*", "EditorPropertyResource", true, false)
	return rows.map(func(row: EditorProperty): return row.label)


## From the drop-down menu of a resource's row.
func _choose(property: String, item: String) -> void:
	var picker := _first(row_of(property), "EditorResourcePicker")
	picker.find_children("*", "Button", false, false)[-1].pressed.emit()
	var menu: PopupMenu = _first(picker, "PopupMenu", false)
	var index := range(menu.item_count).map(menu.get_item_text).find(item)
	menu.hide()
	menu.id_pressed.emit(menu.get_item_id(index))
	await frames(3)


func _copy_to(path: String) -> void:
	press(inspector_part("PresetNotice"), "Edit a Copy...")
	var dialog := _first(inspector_part("PresetNotice"), "EditorFileDialog")
	dialog.hide()
	dialog.file_selected.emit(path)
	await frames(5)


func _type(property: String, text: String) -> void:
	_first(row_of(property), "TextEdit").insert_text_at_caret(text)
	await frames(3)
