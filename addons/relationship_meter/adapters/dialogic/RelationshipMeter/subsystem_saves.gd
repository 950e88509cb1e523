extends DialogicSubsystem
## Keeps every relationship in Dialogic's saves. Clearing Dialogic wipes none.
##
## After a load, Dialogic runs the current event again. If the game saved in the middle of that
## event, as on tier_changed, its deed must not count twice. So an event that does nothing but call
## Relationships is skipped, and for any other the save gets the world as it was before the event.

const _JOINS_SAVES := "relationship_meter/dialogic/join_saves"

## Dialogic packs exported variables, and unpacks them before its load returns. Its later hook,
## _load_state, can come after an autosave, which would then keep the relationships of before.
@export var state: Dictionary:
	get:
		return _pack()
	set(saved):
		_unpack(saved)

## Whether the timeline about to start is the one that a save interrupted.
var is_resuming := false

# Whether an event is calling Relationships now, and whether one was when the loaded save was made.
var _is_acting := false
var _has_acted := false
# The event that is running now, and a snapshot from just before it.
var _running: Resource
var _world_before: RefCounted
# The method and arguments of a `do` line that is being skipped.
var _skipped_call := []


func _ready() -> void:
	dialogic.timeline_started.connect(_on_timeline_started)
	dialogic.event_handled.connect(_on_event_handled)
	dialogic.timeline_ended.connect(_on_timeline_ended)


## Runs what an event does, unless the save just loaded has it. Returns whether it ran.
func act_once(action: Callable) -> bool:
	if _has_acted:
		_has_acted = false
		return false
	_is_acting = true
	action.call()
	_is_acting = false
	return true


## What Dialogic calls up to alpha 19, which has no exported state.
func save_game_state() -> void:
	dialogic.get("current_state_info")["relationship_meter"] = _pack()


## The same for a load. A change of style calls it too, with another flag.
func load_game_state(load_flag := LoadFlags.FULL_LOAD) -> void:
	if load_flag == LoadFlags.FULL_LOAD:
		_unpack(dialogic.get("current_state_info").get("relationship_meter", {}))


# Dialogic defers each event, between event_started and event_handled. So what those two defer
# runs right before and right after it.
func _on_timeline_started() -> void:
	for event: Resource in dialogic.current_timeline_events:
		if not event.event_started.is_connected(_before_event):
			event.event_started.connect(_before_event, CONNECT_DEFERRED)


func _on_event_handled(event: Resource) -> void:
	is_resuming = false
	_after_event.call_deferred(event)


func _before_event(event: Resource) -> void:
	_running = event
	if event.get("autoload_name") == "Relationships":
		_is_acting = true
		if _has_acted:
			_has_acted = false
			# Dialogic cannot cancel an event, so this once it calls something harmless.
			_skipped_call = [event.method, event.arguments]
			event.method = "get_name"
			event.arguments = []
	elif _joins_saves():
		_world_before = get_node("/root/Relationships").snapshot()


func _after_event(event: Resource) -> void:
	if _skipped_call and event.get("method") == "get_name":
		event.method = _skipped_call[0]
		event.arguments = _skipped_call[1]
		_skipped_call = []
	_running = null
	_world_before = null
	_is_acting = false


# A load that has no timeline to resume ends with this.
func _on_timeline_ended() -> void:
	is_resuming = false
	_has_acted = false


func _pack() -> Dictionary:
	if not is_inside_tree() or not _joins_saves():
		return {}
	# An event that has finished may have moved the timeline on, and will then not run again.
	var is_current := _running != null and _running == _current_event()
	if is_current and _world_before and not _is_acting:
		var internals: RefCounted = ClassDB.instantiate(&"RelationshipInternals")
		return {"world": internals.call(&"save_state_at", _world_before), "has_acted": false}
	var world: Dictionary = get_node("/root/Relationships").save_state()
	return {"world": world, "has_acted": _is_acting and is_current}


func _current_event() -> Resource:
	var index: int = dialogic.current_event_idx
	var events: Array = dialogic.current_timeline_events
	return events[index] if index >= 0 and index < events.size() else null


func _joins_saves() -> bool:
	return ProjectSettings.get_setting(_JOINS_SAVES, true)


func _unpack(saved: Dictionary) -> void:
	if saved.has("world") and _joins_saves():
		var error: Error = get_node("/root/Relationships").load_state(saved.world)
		# Alpha 19 may have resumed the timeline already.
		is_resuming = error == OK and dialogic.current_event_idx < 0
		_has_acted = error == OK and saved.get("has_acted", false)
