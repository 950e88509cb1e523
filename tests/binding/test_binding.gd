extends "res://tests/support/meter_case.gd"
## What the engine leaves to an extension: defaults, conversions, copies and ownership.


class Innkeeper:
	extends RelationshipMeter
	var calls := []

	func _ready() -> void:
		calls.append("ready")

	func _enter_tree() -> void:
		calls.append("enter")

	func _exit_tree() -> void:
		calls.append("exit")

	func tip() -> float:
		return apply_deed(4)


class Sundial:
	extends RelationshipClock
	var ticks := 0

	func _ready() -> void:
		pass

	func _process(_delta: float) -> void:
		ticks += 1


func test_the_classes_are_real_engine_classes() -> void:
	var parents := {
		"RelationshipMeter": "Node",
		"RelationshipClock": "Node",
		"RelationshipProfile": "Resource",
		"RelationshipPersonality": "Resource",
	}
	for type: String in parents:
		assert_true(ClassDB.is_parent_class(type, parents[type]), type)
		assert_eq(ClassDB.class_get_api_type(type), ClassDB.API_EXTENSION)
	assert_eq(add_meter().get_script(), null)


func test_names_are_safe_for_games_and_dialogue_addons() -> void:
	for type in ClassDB.get_class_list():
		if ClassDB.class_get_api_type(type) != ClassDB.API_EXTENSION:
			continue
		assert_true(type.begins_with("Relationship"), type)
		for method in ClassDB.class_get_method_list(type, true):
			assert_false(["len", "range", "regex"].any(method.name.ends_with), method.name)


func test_a_call_by_name_fills_defaults_and_converts_types() -> void:
	var meter := add_meter({"personality": personality({"liked": ["sweet"]})})
	assert_eq(typeof(meter.call("apply_deed", 1)), TYPE_FLOAT)
	assert_eq(meter.call("apply_deed", 1, &"why"), 1)
	assert_eq(meter.call("give_gift", &"rock"), "neutral")
	var typed: Array[StringName] = [&"sweet"]
	for tags: Variant in [["sweet"], typed, PackedStringArray(["sweet"])]:
		assert_eq(meter.call("preview_gift", "bun", tags).reaction, "liked")
	assert_eq(meter.call("apply_changes", {&"affinity": 1}).changes, {"affinity": 1})
	meter.set("character_id", &"bram")
	assert_eq(typeof(meter.character_id), TYPE_STRING)


func test_a_typed_call_fills_defaults_and_converts_types() -> void:
	var meter := add_meter({"personality": personality({"liked": ["sweet"]})})
	var amount := 2
	var tags: Array[String] = ["sweet"]
	assert_eq(meter.apply_deed(amount, &"why"), 2)
	assert_eq([meter.give_gift(&"bun", tags), meter.give_gift("bun")], ["liked", "neutral"])
	assert_true(meter.at_least(&"neutral"))


func test_a_call_by_name_checks_the_count() -> void:
	var meter := add_meter()
	for arguments: Array in [[], [1, "why", "extra"]]:
		meter.callv("apply_deed", arguments)
		expect_error("apply_deed")
	assert_eq(meter.value, 0)


func test_text_crosses_unharmed() -> void:
	var meter := add_meter({"character_id": "Zoë 村 🦡"})
	for text: String in ["é村🦡", "two\nlines %s {x}", "x".repeat(150)]:
		meter.apply_deed(1, text)
		assert_eq(meter.get_history()[-1].reason, text)
	assert_eq(Relationships.characters(), ["Zoë 村 🦡"])


func test_a_script_may_extend_the_meter() -> void:
	var meter := Innkeeper.new()
	meter.character_id = "bram"
	meter.starting_value = 10
	add_child(meter)
	clock.advance_days(1)
	assert_eq([meter.tip(), meter.value, Relationships.meter("bram")], [4, 12, meter])
	var calls := meter.calls
	meter.free()
	assert_eq([calls, Relationships.meter("bram")], [["enter", "ready", "exit"], null])


func test_a_script_may_extend_the_clock() -> void:
	var sundial := Sundial.new()
	add_child(sundial)
	sundial.seconds_per_day = 1
	await frames(90)
	assert_eq(sundial.day, 1)
	sundial.seconds_per_day = 0
	sundial.ticks = 0
	await frames(10)
	assert_eq(sundial.ticks, 10, "the script's own _process goes on")


func test_a_copy_has_equal_settings_and_no_shared_state() -> void:
	var tastes := personality({"loved": ["bun"]})
	var meter := add_meter({"starting_value": 5, "enter_at": 12, "personality": tastes})
	meter.apply_deed(10)
	var copy: RelationshipMeter = meter.duplicate()
	add_child(copy)
	assert_eq([copy.value, copy.enter_at, copy.personality], [5, 12, tastes])
	copy.give_gift("bun")
	assert_eq([copy.value, meter.value], [17, 15])


func test_resources_share_no_arrays() -> void:
	var original := personality({"loved": ["bun"], "openness": 0.9})
	var copy: RelationshipPersonality = original.duplicate()
	copy.loved += PackedStringArray(["jam"])
	assert_eq([original.loved, copy.loved, copy.openness], [["bun"], ["bun", "jam"], 0.9])
	assert_eq(RelationshipPersonality.new().loved, [])


func test_untouched_properties_stay_out_of_the_scene() -> void:
	var state := npc_scene({"enter_at": 40}).get_state()
	assert_eq(state.get_node_property_count(1), 1)
	assert_eq(state.get_node_property_name(1, 0), "enter_at")


func test_a_meter_holds_its_resources_and_then_lets_go() -> void:
	var meter := add_meter({"personality": personality({"loved": ["bun"]})})
	var first: WeakRef = weakref(meter.personality)
	await frames()
	assert_eq(meter.give_gift("bun"), "loved")
	meter.personality = personality({})
	var second: WeakRef = weakref(meter.personality)
	assert_eq(first.get_ref(), null)
	meter.free()
	assert_eq(second.get_ref(), null)


func test_object_counts_return_to_baseline() -> void:
	var counts := []
	for batch in 5:
		for index in 50:
			var meter := add_companion({"character_id": "npc", "personality": personality({})})
			meter.perform("make_laugh", {"dark": true, "who": self, "what": Resource.new()})
			meter.free()
		await frames(2)
		counts.append(Performance.get_monitor(Performance.OBJECT_COUNT))
	assert_eq(counts.slice(2), counts.slice(1, -1))


func test_a_freed_object_as_an_argument_is_harmless() -> void:
	var gone := Node.new()
	var details := {"who": gone}
	gone.free()
	assert_eq(add_companion().perform("make_laugh", details).changes.affection, 7)


func test_the_library_is_not_reloadable() -> void:
	var extension := ConfigFile.new()
	assert_eq(extension.load("res://addons/relationship_meter/relationship_meter.gdextension"), OK)
	assert_false(extension.get_value("configuration", "reloadable", false))
