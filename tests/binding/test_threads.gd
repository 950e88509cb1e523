extends "res://tests/support/meter_case.gd"
## Calls from other threads work or are refused; they never crash, hang or corrupt.

const THREADS := 4
const CALLS := 200


func test_deeds_from_many_threads_add_up() -> void:
	var meter := add_meter({"character_id": "bram", "daily_gain_limit": 100})
	await frames()
	var work := func() -> float:
		var sum := 0.0
		for turn in CALLS:
			sum += meter.apply_deed(0.0625)
		return sum
	var threads := _start(work)
	var total: float = work.call()
	for thread in threads:
		total += thread.wait_to_finish()
	var refused := take_errors()
	assert_true(refused.all(func(text: String) -> bool: return "thread" in text))
	assert_eq(meter.value, total)
	assert_eq(total, ((THREADS + 1) * CALLS - refused.size()) * 0.0625)


func test_a_handler_may_wait_for_a_thread_that_calls_in() -> void:
	var meter := add_meter()
	var answers := []
	var ask_a_thread := func(_old: float, _new: float) -> void:
		for thread in _start(func() -> float: return personality({"openness": 0.75}).openness):
			answers.append(thread.wait_to_finish())
	meter.value_changed.connect(ask_a_thread)
	meter.apply_deed(1)
	assert_eq(answers, [0.75, 0.75, 0.75, 0.75])


func test_scenes_with_our_resources_load_on_threads() -> void:
	var paths := []
	var companion := preset("companion")
	for index in 8:
		var settings := {
			"character_id": "npc%d" % index,
			"profile": companion,
			"personality": personality({"loved": ["gift%d" % index]}),
		}
		paths.append("user://npc%d.tscn" % index)
		ResourceSaver.save(npc_scene(settings), paths[-1])
	# Not load_threaded_request, which now and then leaks an object, with no addon too.
	var loaders: Array[Thread] = []
	for path: String in paths:
		loaders.append(Thread.new())
		loaders[-1].start(func() -> PackedScene: return load(path))
	var busy := add_meter()
	for index in paths.size():
		busy.apply_deed(1)
		add_child(loaders[index].wait_to_finish().instantiate())
		assert_eq(Relationships.give_gift("npc%d" % index, "gift%d" % index), "loved")
	assert_eq(busy.value, 8)


func test_scenes_are_instantiated_and_freed_on_threads() -> void:
	var scene := npc_scene({"starting_value": 12, "personality": personality({"loved": ["bun"]})})
	var build := func() -> Node:
		for turn in CALLS:
			scene.instantiate().free()
		return scene.instantiate()
	for thread in _start(build):
		clock.advance_days(1)
		var npc: Node = thread.wait_to_finish()
		add_child(npc)
		assert_eq(npc.get_node("Meter").value, 12)


func _start(work: Callable) -> Array[Thread]:
	var threads: Array[Thread] = []
	for index in THREADS:
		threads.append(Thread.new())
		threads[-1].start(work)
	return threads
