@tool
extends Node
## Runs the tests that the TEST_PLAN variable names, and prints a marked line around each.

signal finished

const Case := preload("../case.gd")
const Log := preload("log.gd")

var _plan: Dictionary = JSON.parse_string(OS.get_environment("TEST_PLAN"))
var _log := Log.new()


func run() -> void:
	var script: GDScript = load(_plan.script)
	if script and script.can_instantiate():
		OS.add_logger(_log)
		for title: String in _plan.tests:
			printerr("@@begin ", title)
			var outcome := await _run_test(script, title)
			printerr("@@end ", JSON.stringify(outcome))
		OS.remove_logger(_log)
	finished.emit()


func _run_test(script: GDScript, title: String) -> Dictionary:
	var root := get_tree().root
	var residents := root.get_children()
	var listeners := _world_listeners()
	var orphans := Node.get_orphan_node_ids()
	var case: Case = script.new()
	case.name = "Test"
	case.slow = _plan.slow
	case._log = _log
	var failures := case._failures
	root.add_child(case)

	var progress := {"ended": false, "assertions": 0}
	var deadline := Time.get_ticks_msec() + int(_plan.seconds * 1000)
	_play(case, title, progress)
	while not progress.ended and Time.get_ticks_msec() < deadline:
		await get_tree().process_frame
	if not progress.ended:
		failures.append("did not reach its end in %d seconds" % _plan.seconds)
	elif progress.assertions == 0:
		failures.append("asserted nothing")

	# The test's last await may have resumed inside a signal of a node that is about to go.
	await get_tree().process_frame
	case.free()
	if not Engine.is_editor_hint():
		_reset_game(residents, listeners)
		await get_tree().process_frame
		for id in Node.get_orphan_node_ids():
			if id not in orphans:
				failures.append("leaked the node %s" % instance_from_id(id))
	return _log.close().merged({"failures": failures})


func _play(case: Case, title: String, progress: Dictionary) -> void:
	await case.call("before_each")
	var before := case._assertions
	await case.call(title)
	progress.assertions = case._assertions - before
	await case.call("after_each")
	progress.ended = true


func _reset_game(residents: Array[Node], listeners: Array) -> void:
	get_tree().paused = false
	Engine.time_scale = 1.0
	for node in get_tree().root.get_children():
		if node not in residents:
			node.free()
	for listener: Dictionary in _world_listeners():
		if listener not in listeners:
			listener.signal.disconnect(listener.callable)
	var world := get_node_or_null("/root/Relationships")
	if world:
		world._ask(&"forget_set_up")


func _world_listeners() -> Array:
	var listeners := []
	var world := get_node_or_null("/root/Relationships")
	if world:
		for description in world.get_signal_list():
			listeners.append_array(world.get_signal_connection_list(description.name))
	return listeners
