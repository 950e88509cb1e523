class_name VillagePressGuard
extends Node
## Ignores presses for a moment after new buttons appear under its parent. A double tap, or a key
## that is pressed quickly to get through a line, then cannot choose something unseen.

## A press was ignored.
signal ignored

const SECONDS := 0.4
const MOVES: Array[StringName] = [&"ui_up", &"ui_down", &"ui_left", &"ui_right", &"ui_cancel"]

var _seconds_left := 0.0


func _process(delta: float) -> void:
	# One slow frame is no time in which to read anything.
	_seconds_left -= minf(delta, SECONDS / 2.0)


func _input(event: InputEvent) -> void:
	if not is_active() or not event.is_pressed():
		return
	var is_click: bool = event is InputEventMouseButton or event is InputEventScreenTouch
	if is_click or event.is_action("ui_accept"):
		get_viewport().set_input_as_handled()
		start()
		ignored.emit()
	elif MOVES.any(event.is_action):
		# Someone who moves between the buttons has seen them.
		stop()


func start() -> void:
	_seconds_left = SECONDS


func stop() -> void:
	_seconds_left = 0.0


func is_active() -> bool:
	return _seconds_left > 0.0 and get_parent().is_visible_in_tree()
