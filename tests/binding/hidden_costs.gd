extends "res://tests/support/meter_case.gd"
## Run by test_python.py, with the probe in the runtime. It counts work that would slow a game.

const COLLECTIONS := "__import__('gc').get_stats()[0]['collections']"
const WATCHED := "len(sys.modules['relationship_meter.nodes.resources.edits'].edits.exposed)"
const PRESET := "res://addons/relationship_meter/presets/hearts.tres"

var _probe: RefCounted = ClassDB.instantiate("PythonProbe")


func test_the_collector_keeps_up_with_calls_that_run_no_bytecode() -> void:
	var meters: Array[RelationshipMeter] = []
	for index in 2000:
		meters.append(add_companion())
	await frames()
	var before: int = _probe.evaluate(COLLECTIONS)
	for meter in meters:
		meter.perform("make_laugh")
	assert_gt(_probe.evaluate(COLLECTIONS) - before, 3)


func test_what_godot_loaded_is_watched_only_once_a_script_reads_it() -> void:
	add_meter({"character_id": "guild"})
	var before: int = _probe.evaluate(WATCHED)
	var profile: RelationshipProfile = ResourceLoader.load(
		PRESET, "", ResourceLoader.CACHE_MODE_IGNORE_DEEP
	)
	var meter := _from_a_scene({"profile": profile, "factions": {"guild": 0.5}})
	assert_eq(meter.perform("talk").changes.friendship, 20)
	assert_eq(_probe.evaluate(WATCHED), before)
	var changes := profile.deeds[0].changes
	var shares := meter.factions
	assert_gt(_probe.evaluate(WATCHED), before)
	clock.advance_days(1)
	await frames(2)
	Relationships.of("guild").set_value(0)
	changes.friendship = 8.0
	shares.guild = -0.5
	assert_eq(meter.perform("talk").changes.friendship, 8)
	assert_gt(0, Relationships.value("guild"))


func _from_a_scene(settings: Dictionary) -> RelationshipMeter:
	var model := RelationshipMeter.new()
	for key: String in settings:
		model.set(key, settings[key])
	var scene := PackedScene.new()
	scene.pack(model)
	model.free()
	var meter: RelationshipMeter = scene.instantiate()
	add_node("Node").add_child(meter)
	return meter
