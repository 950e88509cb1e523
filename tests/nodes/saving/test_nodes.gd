extends "res://tests/support/meter_case.gd"
## Saving and loading through the meter and the autoload.

const PATH := "user://saves/Spielstand é 村.json"


func hurt_companion(properties := {}) -> RelationshipMeter:
	var wren := add_companion(properties)
	wren.remember('the "storm"\n\\ 雨 🌧', "fear", true)
	wren.perform("make_laugh")
	wren.perform("lie")
	wren.perform("sincere_apology")
	return wren


func readings(meter: RelationshipMeter) -> Array:
	return [
		meter.value,
		meter.get_standing(),
		meter.get_mood(),
		meter.get_mood_timeline(),
		meter.get_memories(),
		meter.get_history(),
		meter.get_rift_stage(),
	]


func through_a_resource(state: Dictionary, path: String) -> Dictionary:
	var resource := Resource.new()
	resource.set_meta("state", state)
	ResourceSaver.save(resource, path)
	return ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_IGNORE).get_meta("state")


func through_every_store(state: Dictionary) -> Dictionary:
	var written := ConfigFile.new()
	written.set_value("game", "state", state)
	written.save("user://state.cfg")
	var read := ConfigFile.new()
	read.load("user://state.cfg")
	return {
		"JSON": JSON.parse_string(JSON.stringify(state)),
		"precise JSON": JSON.parse_string(JSON.stringify(state, "\t", true, true)),
		"ConfigFile": read.get_value("game", "state"),
		"text resource": through_a_resource(state, "user://state.tres"),
		"binary resource": through_a_resource(state, "user://state.res"),
		"bytes": bytes_to_var(var_to_bytes(state)),
	}


func test_the_fixture_survives_every_store() -> void:
	assert_eq(Relationships.load_file("res://tests/rules/saves/format_1.json"), OK)
	var state := Relationships.save_state()
	var copies := through_every_store(state)
	for store: String in copies:
		Relationships.reset()
		assert_eq(Relationships.load_state(copies[store]), OK, store)
		assert_true(Relationships.save_state() == state, store)


func test_awkward_numbers_survive_every_store() -> void:
	var state := add_meter().save_state()
	var random := RandomNumberGenerator.new()
	random.seed = 5
	# Axes that the profile lacks are kept unclamped, so they can carry any number.
	for index in 3000:
		var size := 10 ** (index % 10)
		var fraction := random.randi_range(0, 63) / 64.0 if index % 3 else random.randf()
		state.values["axis %d" % index] = random.randi_range(-size, size - 1) + fraction
	state.day = 9007199254740991
	var meter := add_meter()
	assert_eq(meter.load_state(state), OK)
	state = meter.save_state()
	assert_eq(state.values.size(), 3001)
	var copies := through_every_store(state)
	for store: String in copies:
		assert_eq(meter.load_state(copies[store]), OK, store)
		assert_true(meter.save_state() == state, store)
	assert_has(take_warnings()[0], "and 2995 more. It is kept")


func test_awkward_text_survives_every_store() -> void:
	var meter := add_meter()
	var mark := char(0xFEFF)  # An export drops it from a literal.
	for text: String in ["\\ \r\n\t", 'Resource("res://a.gd")', "\u0001\u007f\u2028\f\b\v", mark]:
		meter.remember(text)
	var state := meter.save_state()
	var copies := through_every_store(state)
	for store: String in copies:
		assert_eq(meter.load_state(copies[store]), OK, store)
		# Most stores drop the last one's byte-order mark, which must not spoil the save.
		assert_true(meter.save_state().memories.slice(0, 3) == state.memories.slice(0, 3), store)


func test_a_file_keeps_its_backup_and_names_it_when_damaged() -> void:
	var bram := add_meter({"character_id": "bram"})
	for amount: int in [4, 5]:
		bram.apply_deed(amount)
		assert_eq(Relationships.save_file(PATH), OK)
	var text := FileAccess.get_file_as_string(PATH)
	assert_eq(Relationships.load_state(JSON.parse_string(text)), OK)
	FileAccess.open(PATH, FileAccess.WRITE).store_string(text.left(-40))
	var heard := record_all(Relationships)
	assert_eq(Relationships.load_file(PATH), ERR_INVALID_DATA)
	assert_has(expect_error(["cut short", PATH + ".bak"]), Relationships.last_error)
	assert_has(Relationships.last_error, PATH + ".bak")
	assert_eq([bram.value, heard], [9, []])
	assert_eq(Relationships.load_file(PATH + ".bak"), OK)
	assert_eq([bram.value, Relationships.last_error], [4, ""])


func test_each_failure_has_its_error_and_words() -> void:
	var newer := Relationships.save_state().merged({"format": 4}, true)
	var endless := {}
	endless.again = endless
	FileAccess.open("user://plain", FileAccess.WRITE).store_string("a file")
	var cases := [
		["load_file", "user://none.json", ERR_FILE_NOT_FOUND, "user://none.json"],
		["load_file", "", ERR_FILE_BAD_PATH, "blank"],
		["save_file", "usr://a.json", ERR_FILE_BAD_PATH, "user://"],
		["save_file", "user://", ERR_FILE_BAD_PATH, "folder"],
		["save_file", "user://plain/a.json", ERR_FILE_CANT_WRITE, "user://plain/a.json"],
		["load_state", newer, ERR_FILE_UNRECOGNIZED, "newer"],
		["load_state", null, ERR_INVALID_DATA, "null"],
		["load_state", {}, ERR_INVALID_DATA, "not a save"],
		["load_state", self, ERR_INVALID_DATA, "dictionary"],
		["load_state", endless, ERR_INVALID_DATA, "nested"],
		["load_state", add_meter().save_state(), ERR_INVALID_DATA, "one relationship"],
	]
	for case: Array in cases:
		assert_eq(Relationships.call(case[0], case[1]), case[2], case[3])
		assert_has(Relationships.last_error, case[3])
		expect_error(case[3])
	assert_eq(add_meter({"name": "Bram"}).load_state(endless), ERR_INVALID_DATA)
	expect_error(["Bram", "nested"])
	endless.clear()
	var onlooker := add_meter({"character_id": "nobody", "sets_rules": false})
	assert_eq(onlooker.load_state(add_meter().save_state()), ERR_UNCONFIGURED)
	expect_error("nobody")


func test_a_load_from_another_thread_is_refused() -> void:
	var thread := Thread.new()
	thread.start(Relationships.load_state.bind(Relationships.save_state()))
	assert_eq(thread.wait_to_finish(), ERR_BUSY)
	expect_error("main thread")


func test_an_object_in_a_save_is_refused() -> void:
	add_meter({"character_id": "bram"})
	var state := Relationships.save_state()
	state.rules[0].profile = preset("hearts")
	assert_eq(Relationships.load_state(state), ERR_INVALID_DATA)
	expect_error("rules[0].profile")


func test_loading_fires_state_loaded_once_and_no_story_signal() -> void:
	var meter := add_meter({"character_id": "ivy", "profile": preset("five_axes")})
	meter.set_value(9)
	var state := Relationships.save_state()
	var own_state := meter.save_state()
	Relationships.reset()
	var own := record_all(meter)
	var cast := record_all(Relationships)
	assert_eq(Relationships.load_state(state), OK)
	await frames(2)
	assert_eq([meter.tier, own, cast], ["deep_trust", [["state_loaded"]], [["state_loaded"]]])
	Relationships.reset()
	own.clear()
	assert_eq(meter.load_state(own_state), OK)
	await frames(2)
	assert_eq([meter.tier, own], ["deep_trust", [["state_loaded"]]])


func test_loading_works_before_and_after_the_node_exists() -> void:
	var wren := hurt_companion({"character_id": "wren"})
	var expected := readings(wren)
	var state := Relationships.save_state()
	for order: String in ["before", "while pending", "after"]:
		wren.free()
		Relationships.reset()
		if order == "before":
			Relationships.load_state(state)
		wren = add_meter({"character_id": "wren"})
		if order == "while pending":
			Relationships.load_state(state)
		wren.profile = preset("companion")
		var story := record_all(wren, ["tier_changed", "value_changed", "rift_changed"])
		await frames()
		if order == "after":
			Relationships.load_state(state)
		assert_eq([readings(wren), story], [expected, []], order)


func test_a_meter_loaded_before_its_profile_is_set_loses_nothing() -> void:
	var wren := hurt_companion()
	var late := RelationshipMeter.new()
	assert_eq(late.load_state(wren.save_state()), OK)
	expect_warning("The save has state for axes that today's rules lack")
	late.profile = preset("companion")
	add_child(late)
	assert_eq(readings(late), readings(wren))


func test_a_save_loaded_before_a_meter_with_a_changed_profile_loses_nothing() -> void:
	var wren := hurt_companion({"character_id": "wren"})
	wren.set_axis("intimacy", 90)
	var expected := readings(wren)
	var state := Relationships.save_state()
	wren.free()
	Relationships.reset()
	Relationships.add_character("wren")
	assert_eq(Relationships.load_state(state), OK)
	var updated: RelationshipProfile = preset("companion").duplicate(true)
	updated.axes[2].maximum = 70
	updated.axes += [make("RelationshipAxis", {"name": "awe", "start": 7, "weight": 0})]
	wren = add_meter({"character_id": "wren", "profile": updated})
	assert_eq(readings(wren), expected)
	assert_eq([wren.get_axis("intimacy"), wren.get_axis("awe")], [70, 7])


func test_a_meter_that_was_never_used_is_in_the_save() -> void:
	var bram := add_meter({"character_id": "bram", "starting_value": 31, "decay_per_day": 7})
	var state := Relationships.save_state()
	bram.free()
	Relationships.reset()
	Relationships.load_state(state)
	clock.advance_days(1)
	assert_eq([Relationships.value("bram"), Relationships.tier("bram")], [24, "friendly"])


func test_a_handler_may_save_and_load() -> void:
	var bram := add_meter({"character_id": "bram", "starting_value": 25})
	var before := Relationships.save_state()
	var saves := []
	bram.tier_changed.connect(
		func(_old: String, _new: String) -> void:
			saves.append(Relationships.save_state())
			Relationships.load_state(before)
	)
	assert_eq(bram.apply_deed(10), 10)
	assert_eq(bram.value, 25)
	Relationships.load_state(saves[0])
	assert_eq([bram.value, bram.tier], [35, "friendly"])
