extends "res://tests/support/case.gd"
## The game's time outlives its levels, and its own handlers connected before any level's clock.

## Each way to follow the game: the signal, the mode, and the property with the count.
const WIRINGS := [
	["day_changed", "each_signal", ""],
	["day_changed", "day_count", "day"],
	["day_changed", "day_count", ""],
	["slept", "days_passed", ""],
	["day_changed", "calendar", ""],
]


class GameTime:
	extends Node
	signal day_changed(day: int)
	signal slept(nights: int)
	var day := 10

	func sleep() -> void:
		day += 1
		day_changed.emit(day)
		slept.emit(1)

	func get_unix_timestamp() -> int:
		return day * 86400


var time: GameTime
var level: Node


func after_each() -> void:
	get_tree().unload_current_scene()


func test_a_handler_that_changes_the_scene() -> void:
	for wiring: Array in WIRINGS:
		await _start(wiring, func(_day: int) -> void: _change_scene(wiring))
		await _sleep(5)
		assert_eq(Relationships.day, 5, str(wiring))


func test_a_handler_that_frees_the_level_outright() -> void:
	for wiring: Array in WIRINGS:
		var swap := func(_day: int) -> void:
			level.free()
			level = _level(wiring)
			add_child(level)
		await _start(wiring, swap)
		await _sleep(5)
		assert_eq(Relationships.day, 5, str(wiring))
		level.free()


func test_a_night_between_two_scenes() -> void:
	for wiring: Array in WIRINGS:
		await _start(wiring)
		for night in 5:
			_change_scene(wiring)
			await _sleep(1)
		assert_eq(Relationships.day, 5, str(wiring))


func test_a_count_goes_on_through_a_scene_with_no_clock() -> void:
	for wiring: Array in [WIRINGS[1], WIRINGS[2], WIRINGS[4]]:
		await _start(wiring)
		get_tree().change_scene_to_node(Node.new())
		await frames(2)
		await _sleep(3)
		_change_scene(wiring)
		await frames(2)
		await _sleep(1)
		assert_eq(Relationships.day, 4, str(wiring))


func test_a_handler_that_saves() -> void:
	for wiring: Array in WIRINGS:
		var saves := []
		await _start(wiring, func(_day: int) -> void: saves.append(Relationships.save_state()))
		Relationships.add_character("bram")
		Relationships.apply_deed("bram", 15)
		await _sleep(1)
		Relationships.load_state(saves[0])
		assert_eq([Relationships.day, Relationships.apply_deed("bram", 10)], [1, 10], str(wiring))


func test_a_handler_that_loads_gets_no_night_in_the_loaded_game() -> void:
	var saves := []
	await _start(WIRINGS[0], func(_day: int) -> void: Relationships.load_state(saves[0]))
	saves.append(Relationships.save_state())
	await _sleep(1)
	assert_eq(Relationships.day, 0)


func test_a_save_between_the_count_and_its_signal() -> void:
	await _start(WIRINGS[1])
	time.day += 1
	var state := Relationships.save_state()
	time.day_changed.emit(time.day)
	assert_eq([state.day, Relationships.day], [1, 1])


func test_a_count_given_by_hand_to_each_levels_clock() -> void:
	for day in range(10, 16):
		var clock: RelationshipClock = add_node("RelationshipClock")
		clock.set_day(day)
		clock.free()
	assert_eq(Relationships.day, 5)


func test_the_games_own_connections_keep_their_order_and_flags() -> void:
	time = GameTime.new()
	add_child(time)
	var heard := []
	var note := func(_day: int, who: String) -> void: heard.append(who)
	var counted := func(_day: int) -> void: heard.append("counted")
	time.day_changed.connect(func(day: int) -> void: note.call(day, "late"), CONNECT_DEFERRED)
	time.day_changed.connect(note.bind("once"), CONNECT_ONE_SHOT)
	for twice in 2:
		time.day_changed.connect(counted, CONNECT_REFERENCE_COUNTED)
	var wait := func() -> void: heard.append(await time.day_changed)
	wait.call()
	add_node("RelationshipClock").follow(time.day_changed, "each_signal")
	time.day_changed.disconnect(counted)
	await _sleep(2)
	assert_eq(heard, ["once", "counted", 11, "late", "counted", "late"])


func _start(wiring: Array, handler := Callable()) -> void:
	get_tree().unload_current_scene()
	Relationships.reset()
	time = GameTime.new()
	add_child(time)
	if handler:
		time.connect(wiring[0], handler)
	_change_scene(wiring)
	await frames(2)
	if wiring == WIRINGS[2]:
		level.get_child(0).rebase(time.day)


func _change_scene(wiring: Array) -> void:
	level = _level(wiring)
	get_tree().change_scene_to_node(level)


func _level(wiring: Array) -> Node:
	var scene := Node.new()
	var settings := {"source": time, "source_signal": wiring[0], "source_mode": wiring[1]}
	add_node("RelationshipClock", settings.merged({"source_property": wiring[2]}), scene)
	return scene


func _sleep(nights: int) -> void:
	for night in nights:
		time.sleep()
		await frames(2)
