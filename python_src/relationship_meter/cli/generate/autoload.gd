extends Node
## The [code]Relationships[/code] autoload: every character's feelings, by id.
##
## Its methods are flat and take plain arguments, so dialogue addons can call them. They work
## whether or not the character's scene is loaded, once its [RelationshipMeter] has been in the
## tree, or it came from a save or from [method add_character]. They address [member target_id].

# gdlint: disable=load-constant-name,max-public-methods,max-file-lines

## A character's tier has changed.
signal tier_changed(character_id: String, old_tier: String, new_tier: String)
## A character's value has moved.
signal value_changed(character_id: String, old_value: float, new_value: float)
## One of a character's gates has opened or closed.
signal gate_changed(character_id: String, gate: String, open: bool)
## A character has accepted a gift.
signal gift_received(character_id: String, item: String, reaction: String, change: float)
## A character has reached a milestone, for the first and only time.
signal milestone_reached(character_id: String, milestone: String)
## A save was loaded, or a new game began. Read everything again: no other signal fires.
signal state_loaded

const _Runtime := preload("runtime.gd")
const _Conversations := preload("adapters/conversations.gd")
const _INTERNALS := &"RelationshipInternals"
const _DEBUG_AGENT := "res://addons/relationship_meter/debug/agent.gd"
const _NOT_RUNNING := {"ok": false, "error": "Relationship Meter did not start."}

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

## Why the last save or load failed; empty if it did not.
var last_error: String:
	get:
		return _ask(&"last_error", [], _NOT_RUNNING.error)

# Named by string, so that this script still loads, and says why, when the extension has not.
var _internals: RefCounted
var _conversations := _Conversations.new()


func _init() -> void:
	if ClassDB.class_exists(_INTERNALS):
		_internals = ClassDB.instantiate(_INTERNALS)
		_ask(&"signal_through", [self])
		# Release exports leave the file out.
		if EngineDebugger.is_active() and ResourceLoader.exists(_DEBUG_AGENT):
			add_child(load(_DEBUG_AGENT).new(_internals), false, INTERNAL_MODE_BACK)
	else:
		push_error(_Runtime.start_problem())
	_conversations.began.connect(begin_conversation)
	_conversations.ended.connect(end_conversation)
	state_loaded.connect(_conversations.interrupt)
	add_child(_conversations, false, INTERNAL_MODE_BACK)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		_ask(&"signal_through", [null])


## A [RelationshipHandle]: every method of the character's relationship, with no node.
## An empty [param target_id] is [member target_id] as it is now.
@warning_ignore("shadowed_variable")
func of(id: String, target_id: String = "") -> RefCounted:
	return _ask(&"of", [id, target_id])


# The methods that take a character's id are written here.


## Holds every [method opening_tier] at the present tier until [method end_conversation].
## The conversations of Dialogue Manager and Dialogic call both by themselves.
func begin_conversation() -> void:
	_ask(&"begin_conversation")


## Lets every [method opening_tier] follow the tier again.
func end_conversation() -> void:
	_conversations.forget()
	_ask(&"end_conversation")


## Gives an item tags that it always has, so that a line of dialogue need only name it.
func set_item_tags(item: String, tags: Array) -> void:
	_ask(&"set_item_tags", [item, tags])


## Declares a character that needs no node. [param settings] are any of the meter's properties;
## resources in it are read now. It can be repeated, and it outlasts a load or a reset.
func add_character(id: String, settings: Dictionary = {}) -> void:
	_ask(&"add_character", [id, settings])


## Whether the world knows this id.
func has_character(id: String) -> bool:
	return _ask(&"has_character", [id], false)


## Forgets a character. One that has a live meter starts over instead.
func remove_character(id: String) -> void:
	_ask(&"remove_character", [id])


## The id of every character, sorted.
func characters() -> Array[String]:
	return Array(_ask(&"characters", [], []), TYPE_STRING, &"", null)


## The character's live [RelationshipMeter], or null.
func meter(id: String) -> Node:
	return _ask(&"meter", [id])


## Starts a new game: live meters and declared characters start over, and the rest are forgotten.
## [member fade_enabled] stays, and [signal state_loaded] fires.
func reset() -> void:
	_ask(&"reset")


## The whole world, as a Dictionary that survives JSON, a ConfigFile or a resource.
func save_state() -> Dictionary:
	return _ask(&"save_state", [], {})


## Replaces the world with a saved one. On an error nothing changes: see [member last_error].
func load_state(state: Variant) -> Error:
	return _ask(&"load_state", [state], ERR_UNAVAILABLE)


## Writes the world to a JSON file, atomically, and keeps the previous file as a backup.
func save_file(path: String) -> Error:
	return _ask(&"save_file", [path], ERR_UNAVAILABLE)


## Replaces the world with a file's. On an error nothing changes: see [member last_error].
func load_file(path: String) -> Error:
	return _ask(&"load_file", [path], ERR_UNAVAILABLE)


func _ask(method: StringName, arguments: Array = [], if_not_running: Variant = null) -> Variant:
	return _internals.callv(method, arguments) if _internals else if_not_running
