extends Node
## The [code]Relationships[/code] autoload: every character's feelings, by id.
##
## Its methods are flat and take plain arguments, so dialogue addons can call them. They work
## whether or not the character's scene is loaded, once its [RelationshipMeter] has been in the
## tree, or it came from a save or from [method add_character]. They address [member target_id].

# gdlint: disable=load-constant-name,max-public-methods,max-file-lines
@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")

# The signals of the rules are written here.
## A call that saves a file has ended. If [param error] is OK, the save is really stored, in a
## browser too.
signal save_finished(path: String, error: Error)

# This must come before any member that names RelationshipHandle.
const _HandleStandIn := preload("handle_stand_in.tscn")
const _Runtime := preload("runtime.gd")
const _Conversations := preload("adapters/conversations.gd")
const _HookErrors := preload("hook_errors.gd")
const _INTERNALS := &"RelationshipInternals"
const _DEBUG_AGENT := "res://addons/relationship_meter/debug/agent.gd"
const _NOT_RUNNING := {"ok": false, "error": "Relationship Meter did not start."}
const _NO_HANDLES := {}
const _MOST_HANDLES := 32768

## Whom the methods and signals are about.
var target_id: String:
	get:
		return _ask(&"target_id", [], "player")
	set(id):
		_ask(&"set_target_id", [id])

## Whether days fade relationships. Days that pass while it is off are never charged later.
var fade_enabled: bool:
	get:
		return _ask(&"is_fade_enabled", [], true)
	set(enabled):
		_ask(&"set_fade_enabled", [enabled])

## The world's day, from 0. It is read-only: a [RelationshipClock] passes days.
var day: int:
	get:
		return _ask(&"day", [], 0)
	set(_day):
		push_error("Relationships: day is read-only. Call advance_days on a RelationshipClock.")

## Why the last save or load failed, that of a cast or a script too; empty if it did not.
var last_error: String:
	get:
		return _ask(&"last_error", [], _NOT_RUNNING.error)

# Named by string, so that this script still loads, and says why, when the extension has not.
var _internals: RefCounted
var _hook_errors: _HookErrors
var _conversations := _Conversations.new()
# Those of stored pairs, by character and target. Making one takes far longer than reading it.
var _handles := {}
var _handle_count := 0


func _init() -> void:
	if ClassDB.class_exists(_INTERNALS):
		_internals = ClassDB.instantiate(_INTERNALS)
		_ask(&"signal_through", [self])
		_conversations.follow_loads(_internals)
		if OS.has_feature("web"):
			_ask(&"start_browser_storage")
		# Release exports leave the file out.
		if EngineDebugger.is_active() and ResourceLoader.exists(_DEBUG_AGENT):
			add_child(load(_DEBUG_AGENT).new(_internals), false, INTERNAL_MODE_BACK)
	else:
		push_error(_Runtime.start_problem())
	_conversations.began.connect(begin_conversation)
	_conversations.ended.connect(end_conversation)
	add_child(_conversations, false, INTERNAL_MODE_BACK)


func _notification(what: int) -> void:
	# A phone may end a paused game with no warning, and a hidden page gets no more frames.
	var is_hidden := what == NOTIFICATION_WM_WINDOW_FOCUS_OUT and OS.has_feature("web")
	var is_ending := what in [NOTIFICATION_EXIT_TREE, NOTIFICATION_PREDELETE]
	if is_hidden or is_ending or what == NOTIFICATION_APPLICATION_PAUSED:
		_ask(&"finish_saves")
	if what == NOTIFICATION_PREDELETE:
		_ask(&"signal_through", [null])
		if _hook_errors:
			OS.remove_logger(_hook_errors)


## A [RelationshipHandle]: every method of the character's relationship, with no node.
## An empty [param target_id] is [member target_id] as it is now.
func of(id: String, target_id: String = "") -> RelationshipHandle:
	var of_character: Dictionary = _handles.get(id, _NO_HANDLES)
	var kept: Variant = of_character.get(target_id if target_id else self.target_id)
	return kept if kept else _new_handle(id, target_id)


## The character's live [RelationshipMeter], or null.
func meter(id: String) -> Node:
	return _ask(&"meter", [id])


# The methods of the rules are written here.


## Lets every [method opening_tier] follow the tier again.
func end_conversation() -> void:
	_conversations.forget()
	_ask(&"end_conversation")


func _new_handle(id: String, target_id: String) -> RelationshipHandle:
	var handle: RelationshipHandle = _ask(&"of", [id, target_id])
	if handle and _ask(&"is_stored", [id, handle.target_id]):
		if _handle_count == _MOST_HANDLES:
			_handles.clear()
			_handle_count = 0
		_handles.get_or_add(id, {})[handle.target_id] = handle
		_handle_count += 1
	return handle


# The rules call this when a hook is added. A release build detects no runtime errors.
func _watch_for_hook_errors() -> void:
	if _hook_errors == null and OS.is_debug_build():
		_hook_errors = _HookErrors.new(_internals)
		OS.add_logger(_hook_errors)


func _ask(method: StringName, arguments: Array = [], if_not_running: Variant = null) -> Variant:
	return _internals.callv(method, arguments) if _internals else if_not_running
