extends "res://tests/support/meter_case.gd"
## Run by test_endurance.py, with the probe in the runtime. Long play leaves memory flat.

const Memory := preload("../support/harness/memory.gd")
const TIMEOUT_SECONDS := 180
const DEEDS := [
	"make_laugh", "keep_promise", "lie", "sincere_apology", "empty_talk", "discuss_rift"
]
# Bounded stores hold a varying number of objects. A leak in each round would be far more.
const SPARE_BLOCKS := 300
const SPARE_BYTES := 2 << 20

var _probe: RefCounted = ClassDB.instantiate("PythonProbe")
var _rounds := 0


func test_mixed_calls() -> void:
	var tastes := personality({"loved": ["bun"], "hated": ["mud"]})
	var bram := add_meter({"character_id": "bram", "faction": "inn"}, add_node("Node2D"))
	var fern := add_companion(
		{"character_id": "fern", "personality": tastes, "witness_radius": 9}, add_node("Node2D")
	)
	Relationships.add_character("inn")
	bram.value_changed.connect(func(_old, _new): fern.visit())
	fern.axis_changed.connect(func(_axis, _old, _new): bram.get_standing())
	var twenty_calls := func(turn: int) -> void:
		bram.apply_deed(9 if turn % 2 else -7, "reason %d" % turn)
		bram.call("give_gift", "item %d" % turn, ["tag %d" % turn])
		bram.preview_deed(3)
		bram.at_least(bram.tier)
		bram.daily_gain_limit = 15 + turn % 10
		fern.perform(DEEDS[turn % DEEDS.size()], {"dark": true, "who": self, "where": Vector2.ONE})
		fern.give_gift("gift %d" % turn, ["bun"])
		fern.edit_memory(fern.remember("memory %d" % turn, "joy"), "edited %d" % turn)
		fern.apply_changes({"trust": 1.5})
		fern.get_mood()
		fern.get_mood_timeline()
		fern.get_axis("trust")
		Relationships.apply_deed("inn", -1)
		Relationships.last_receipt("fern")
		Relationships.standing("bram")
		Relationships.meter("bram")
		Relationships.points("fern")
		clock.advance_days(turn % 2)
		if turn % 200 == 0:
			fern.get_prompt()
			assert_eq(Relationships.load_state(Relationships.save_state()), OK)
			fern.perform("mistake %d" % turn)
			expect_error("mistake")
	await _stays_flat(twenty_calls, 50_400 if slow else 600)


func test_the_story_and_society() -> void:
	var values := personality({"values": {"mercy": 3.0}})
	var ann := add_meter({"character_id": "ann", "profile": preset("courtship")})
	Relationships.add_character("guild")
	Relationships.add_character("thieves")
	Relationships.add_character(
		"bo", {"personality": values, "factions": {"guild": 0.5}, "witness_takes_sides": true}
	)
	Relationships.set_stance("guild", "thieves", -0.5)
	ann.receipt_issued.connect(func(_receipt): ann.explain())
	ann.promise_ended.connect(func(_key, _kept): ann.get_promises())
	var twenty_calls := func(turn: int) -> void:
		var key := "key %d" % turn
		var bo: RefCounted = Relationships.of("bo")
		ann.apply_deed(9 if turn % 2 else -9, key, {"seen_by": ["bo"], "rumour": key, "scale": 2})
		ann.give_gift("bun", [], {"once": "event %d" % (turn % 50), "unlimited": true})
		ann.set_mode(["suitor", "dating", "married"][turn % 3])
		ann.take_milestone()
		ann.add_modifier(key, -5, {"days": 3, "fades": true})
		ann.add_modifier("feast", 0, {"gain_scale": 2, "stacks": 2})
		ann.make_promise(key, 1)
		bo.make_promise(key, 0)
		bo.keep_promise(key)
		bo.explain()
		Relationships.of("bo", "stranger %d" % turn).get_standing()
		Relationships.react(["bo", "ann"], ["mercy", key])
		Relationships.start_rumour(key, -3, ["bo"], {"target_id": key, "days": 2})
		Relationships.gossip("bo", "guild")
		Relationships.knows("guild", key)
		Relationships.disprove("key %d" % (turn - 1))
		Relationships.opinions_of("bo")
		Relationships.update_character("guild", {"decay_per_day": 1 + turn % 3})
		clock.advance_days(1)
		if turn % 200 == 0:
			assert_eq(Relationships.load_state(Relationships.save_state()), OK)
	await _stays_flat(twenty_calls, 50_400 if slow else 600)


func test_making_and_freeing() -> void:
	var scene := npc_scene({"character_id": "{parent}", "witness_radius": 5})
	Relationships.add_character("regular")
	var cycle := func(turn: int) -> void:
		var npc := scene.instantiate()
		var meter: RelationshipMeter = npc.get_node("Meter")
		meter.character_id = ["", "regular", "stranger %d" % turn][turn % 3]
		meter.profile = preset("companion") if turn % 3 == 2 else null
		meter.personality = personality({"loved": ["item %d" % turn]})
		meter.value_changed.connect(func(_old, _new): pass)
		add_child(npc)
		if turn % 5:
			meter.apply_deed(-1)
		if turn % 3 == 2:
			meter.add_modifier("charm", 5)
			Relationships.of("stranger %d" % turn, "regular").make_promise("visit", 3)
			Relationships.of("regular", "stranger %d" % turn).apply_deed(1)
		npc.free()
		if turn % 3 == 2:
			Relationships.remove_character("stranger %d" % turn)
	await _stays_flat(cycle, 100_200 if slow else 600)


func test_rules_that_never_repeat() -> void:
	var meter := add_meter({"character_id": "bram"})
	var retune := func(turn: int) -> void:
		meter.daily_gain_limit = 15 + turn * 0.001
		meter.apply_deed(1 if turn % 2 else -1)
	# A cache of rules fills and empties by turns. Keeping them all would take 50 blocks a round.
	await _stays_flat(retune, 30_000 if slow else 1200, 20_000)


## `rounds` is a multiple of 600, so that both counts are taken at the same point of the work.
func _stays_flat(work: Callable, rounds: int, spare_blocks := SPARE_BLOCKS) -> void:
	# The first two spells fill every bounded store, and the states that awaiting itself holds.
	var counts := []
	for spell: int in [600, 600, rounds]:
		await _repeat(work, spell)
		counts.append(_counts())
	var before: Array = counts[1]
	var after: Array = counts[2]
	print("objects, Python blocks and resident bytes: ", before, " then ", after)
	assert_eq(after[0], before[0], "engine objects")
	assert_lt(after[1] - before[1], spare_blocks, "Python's blocks")
	assert_lt(after[2] - before[2], SPARE_BYTES, "resident bytes")


func _repeat(work: Callable, rounds: int) -> void:
	for turn in rounds:
		_rounds += 1
		work.call(_rounds)
		if turn % 100 == 99:
			await frames()


func _counts() -> Array:
	var blocks: int = _probe.count_objects()
	return [Performance.get_monitor(Performance.OBJECT_COUNT), blocks, Memory.resident_bytes()]
