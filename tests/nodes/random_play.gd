extends "res://tests/support/case.gd"
## Plays at random, and writes down its deeds and days for test_random_play.py to repeat.

const TIMEOUT_SECONDS := 180
const STEPS := 120
const CAST := {
	"bram": {"preset": "", "settings": {"starting_value": 25, "faction": "guild"}},
	"wren": {"preset": "hearts", "settings": {}},
	"odile": {"preset": "courtship", "settings": {"mode": "suitor", "factions": {"guild": -0.1}}},
	"fern": {"preset": "companion", "settings": {}},
	"ivy": {"preset": "five_axes", "settings": {}},
	"guild": {"preset": "", "settings": {"decay_per_day": 1}},
	"pip": {"preset": "plain", "settings": {"faction": "guild", "faction_sway": 0.5}},
}
const MODES := ["each_signal", "day_count", "days_passed"]
const KINDS := [
	"_deed",
	"_deed",
	"_gift",
	"_force",
	"_story",
	"_marry",
	"_night",
	"_night",
	"_change_scene",
	"_pool",
	"_swap_npc",
	"_declare",
	"_save",
	"_load",
	"_wait",
	"_turn_of_events",
	"_turn_of_events",
	"_snapshot",
	"_restore",
	"_preview",
]
const NIGHTLY := [
	"_deed", "_change_scene", "_save", "_load", "_pool", "_snapshot", "_restore", "_nothing"
]


class GameTime:
	extends Node
	signal day_changed(day: int, nights: int)
	var day := 1


var random := RandomNumberGenerator.new()
var time: GameTime
var mode: String
var level: Node
var pooled: RelationshipMeter
var slot := {}
var snapshots := []
var did := []


func test_play() -> void:
	var heard := record_all(Relationships, OS.get_environment("STORY").split(","))
	var plays := []
	for play in OS.get_environment("PLAYS").to_int():
		await _start(play)
		var steps := []
		for step in STEPS:
			did = []
			heard.clear()
			var kind: String = _pick(KINDS) if random.randf() < 0.98 else "_reset"
			await call(kind)
			var values := {}
			for id: String in Relationships.characters():
				values[id] = [Relationships.value(id), Relationships.get_data(id, "offers", 0)]
			var outcome := {"day": Relationships.day, "values": values, "heard": heard.duplicate()}
			steps.append(outcome.merged({"kind": kind, "did": did}))
		plays.append({"seed": play, "cast": CAST, "steps": steps})
		await frames(2)
		get_tree().unload_current_scene()
		pooled.get_parent().free()
		time.free()
	var file := FileAccess.open("user://plays.json", FileAccess.WRITE)
	assert_true(file.store_string(JSON.stringify(plays, "", true, true)))


func _start(play: int) -> void:
	random.seed = play
	mode = MODES[play % MODES.size()]
	time = GameTime.new()
	add_child(time)
	for id: String in CAST:
		Relationships.add_character(id, _rules(id))
	Relationships.reset()
	Relationships.remove_hook("moody")
	if play % 2:
		Relationships.add_hook("moody", _moody)
	slot = {}
	snapshots = []
	pooled = add_node("RelationshipMeter", {"character_id": "{parent}"}, Node.new())
	# One handler is older than every clock, and one is newer than the first.
	time.day_changed.connect(_at_night)
	_change_scene()
	await frames(2)
	time.day_changed.connect(func(day: int, nights: int) -> void: _at_night(day, nights))


func _moody(change: RelationshipChange) -> float:
	var offers: int = change.get_data("offers", 0) + 1
	change.set_data("offers", offers)
	if offers % 5 == 0:
		change.refuse()
	return change.amount * 1.5


func _at_night(_day: int, _nights: int) -> void:
	call(_pick(NIGHTLY))


func _deed() -> void:
	_act("apply_deed", [random.randi_range(-12, 20)])


func _gift() -> void:
	_act("give_gift", [_pick(["bun", "ruby"])])


func _force() -> void:
	_act("set_value", [random.randi_range(-60, 600)])


func _story() -> void:
	var key: String = _pick(["well", "feast"])
	var calls := [
		["apply_deed", [30, key, {"once": key, "unlimited": true}]],
		["add_modifier", [key, -25, {"days": 5, "fades": true}]],
		["make_promise", [str(random.randi()), 2, {"broken": -9}]],
		["make_promise", [str(random.randi()), 1, {"by_waiting": true}]],
		["give_gift", ["bun", [], {"quality": 2}]],
		["start_over", []],
	]
	callv("_act", _pick(calls))


func _turn_of_events() -> void:
	var id: String = _pick(CAST.keys())
	var events := [
		["set_retired", id, random.randf() < 0.4],
		["update_character", id, {"follow_clock": random.randf() < 0.5}],
		["update_character", "fern", {"faction": _pick(["guild", ""])}],
		["update_stance", "guild", "ivy", _pick([0, -0.5])],
		["forget_idle_pairs", 1],
		["spawn_character", "baby", {"starting_value": 40, "faction": "guild"}],
	]
	var event: Array = _pick(events)
	if event[0] == "spawn_character" and Relationships.has_character("baby"):
		event = ["remove_character", "baby"]
	did.append(["world"] + event)
	Relationships.callv(event[0], event.slice(1))


func _snapshot() -> void:
	did.append(["snapshot"])
	snapshots.append({"day": time.day, "world": Relationships.snapshot()})


func _restore() -> void:
	if snapshots:
		var index := random.randi() % snapshots.size()
		did.append(["restore", index])
		time.day = snapshots[index].day
		Relationships.restore(snapshots[index].world)


## Plain Python is not told of it, since it must leave no trace.
func _preview() -> void:
	Relationships.preview(
		func() -> void:
			for each in 3:
				call(_pick(["_deed", "_gift", "_story", "_marry", "_turn_of_events"]))
	)
	did = []


func _marry() -> void:
	_act("set_mode", [_pick(["dating", "married"])], "odile")


## Through the level's meter, the pooled one or a handle.
func _act(method: String, arguments: Array, id: String = _pick(CAST.keys())) -> void:
	var ways: Array = [Relationships.of(id)]
	if level.has_node(id):
		ways.append(level.get_node(id).get_child(0))
	if pooled.get_parent().name == id:
		ways.append(pooled)
	if method == "make_promise" and Relationships.is_retired(id):
		return
	did.append([method, id] + arguments)
	_pick(ways).callv(method, arguments)


func _night() -> void:
	var nights := 1 if mode == "each_signal" else random.randi_range(1, 4)
	did.append(["advance_days", nights])
	time.day += nights
	time.day_changed.emit(time.day, nights)


func _change_scene() -> void:
	level = Node.new()
	var wiring := {"source": time, "source_signal": "day_changed", "source_mode": mode}
	wiring.source_property = "day" if mode == "day_count" else ""
	wiring.source_argument = int(mode == "days_passed")
	add_node("RelationshipClock", wiring, level)
	for each in 3:
		_swap_npc()
	get_tree().change_scene_to_node(level)


## An NPC comes or goes. Its meter is bare, repeats the declaration, or only looks on.
func _swap_npc() -> void:
	var id: String = _pick(CAST.keys())
	if level.has_node(id):
		level.get_node(id).free()
	else:
		var own: Dictionary = _pick([{}, _rules(id), {"sets_rules": false}])
		var npc := make("Node", {"name": id})
		add_node("RelationshipMeter", own.merged({"character_id": "{parent}"}), npc)
		level.add_child(npc)


func _pool() -> void:
	var npc := pooled.get_parent()
	if npc.is_inside_tree():
		remove_child(npc)
	npc.name = _pick(CAST.keys())
	if random.randf() < 0.5:
		add_child(npc)


func _declare() -> void:
	var id: String = _pick(CAST.keys())
	Relationships.add_character(id, _rules(id))


func _save() -> void:
	did.append(["save"])
	slot = {"day": time.day, "world": JSON.stringify(Relationships.save_state())}


func _load() -> void:
	if slot:
		did.append(["load"])
		time.day = slot.day
		assert_eq(Relationships.load_state(JSON.parse_string(slot.world)), OK)


func _reset() -> void:
	did.append(["reset"])
	time.day = 1
	Relationships.reset()


func _wait() -> void:
	await frames()


func _nothing() -> void:
	pass


func _rules(id: String) -> Dictionary:
	var rules: Dictionary = CAST[id].settings.duplicate()
	if CAST[id].preset:
		rules.profile = preset(CAST[id].preset)
	return rules


func _pick(choices: Array) -> Variant:
	return choices[random.randi() % choices.size()]
