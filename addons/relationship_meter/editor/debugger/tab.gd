@tool
extends HSplitContainer
## The Relationships tab. It asks the game for a snapshot only while it is on screen.

const Actions := preload("actions.gd")
const CastList := preload("cast_list.gd")
const Details := preload("details.gd")

## The panel's usual height leaves a page only two lines.
const _LEAST_HEIGHT := 280.0
const _POLL_SECONDS := 0.25
## A game that has not answered by then may have been restarted, or lack the autoload.
const _PATIENCE_MSEC := 3000

var _session: EditorDebuggerSession
var _list := CastList.new()
var _details := Details.new()
var _actions := Actions.new()
var _timer := Timer.new()
var _may_ask_at := 0


func _init(session: EditorDebuggerSession) -> void:
	_session = session
	name = "Relationships"
	custom_minimum_size.y = _LEAST_HEIGHT * EditorInterface.get_editor_scale()
	var right := VBoxContainer.new()
	right.size_flags_horizontal = SIZE_EXPAND_FILL
	right.size_flags_stretch_ratio = 1.5
	right.add_child(_details)
	right.add_child(_actions)
	add_child(_list)
	add_child(right)
	add_child(_timer)
	_timer.timeout.connect(_ask)
	_list.wish_changed.connect(_ask_now)
	_details.wish_changed.connect(_ask_now)
	_details.chosen.connect(_list.choose)
	_actions.requested.connect(_act)
	session.started.connect(_on_started)
	session.stopped.connect(_update_polling)
	visibility_changed.connect(_update_polling)


func show_snapshot(snapshot: Dictionary) -> void:
	_may_ask_at = 0
	if snapshot.is_empty():
		return
	_list.show_snapshot(snapshot)
	_details.show_snapshot(snapshot)
	_actions.offer(true, snapshot.chosen)


func _on_started() -> void:
	_may_ask_at = 0
	_details.history.forget_graphs()
	_update_polling()


func _update_polling() -> void:
	if _session.is_active() and is_visible_in_tree():
		_timer.start(_POLL_SECONDS)
	else:
		_timer.stop()
		_actions.offer(false, {})


func _ask() -> void:
	if _session.is_active() and Time.get_ticks_msec() >= _may_ask_at:
		_may_ask_at = Time.get_ticks_msec() + _PATIENCE_MSEC
		var wish := [_list.search(), _list.chosen_key, _details.page(), _details.rumours.rumour()]
		_session.send_message("relationships:look", wish)


func _ask_now() -> void:
	_may_ask_at = 0
	_ask()


func _act(action: String, argument: Variant) -> void:
	_session.send_message("relationships:act", [_list.chosen_key, action, argument])
	_ask_now()
