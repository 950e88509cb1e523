extends DialogicSubsystem
## Keeps every relationship in Dialogic's saves. Clearing Dialogic wipes none.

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

# Dialogic runs the current event again after a load. A save made by a handler of a deed's own
# signals already holds that deed.
var _is_acting := false
var _has_acted := false


func _ready() -> void:
	dialogic.event_handled.connect(func(_event: Resource) -> void: is_resuming = false)
	dialogic.timeline_ended.connect(_on_timeline_ended)


## Runs what an event does, unless the save just loaded has it.
func act_once(action: Callable) -> void:
	if _has_acted:
		_has_acted = false
		return
	_is_acting = true
	action.call()
	_is_acting = false


## What Dialogic calls up to alpha 19, which has no exported state.
func save_game_state() -> void:
	dialogic.get("current_state_info")["relationship_meter"] = _pack()


## The same for a load. A change of style calls it too, with another flag.
func load_game_state(load_flag := LoadFlags.FULL_LOAD) -> void:
	if load_flag == LoadFlags.FULL_LOAD:
		_unpack(dialogic.get("current_state_info").get("relationship_meter", {}))


# A load that has no timeline to resume ends with this.
func _on_timeline_ended() -> void:
	is_resuming = false
	_has_acted = false


func _pack() -> Dictionary:
	if not is_inside_tree() or not ProjectSettings.get_setting(_JOINS_SAVES, true):
		return {}
	return {"world": get_node("/root/Relationships").save_state(), "has_acted": _is_acting}


func _unpack(saved: Dictionary) -> void:
	if saved.has("world") and ProjectSettings.get_setting(_JOINS_SAVES, true):
		var error: Error = get_node("/root/Relationships").load_state(saved.world)
		# Alpha 19 may have resumed the timeline already.
		is_resuming = error == OK and dialogic.current_event_idx < 0
		_has_acted = error == OK and saved.get("has_acted", false)
