@tool
extends Node
## Finds the meter that answers for a control, and says when there is something new to read.

signal changed

const _MOVES: Array[StringName] = [
	&"axis_changed",
	&"value_changed",
	&"tier_changed",
	&"mood_moved",
	&"memories_changed",
	&"rift_changed",
	&"modifiers_changed",
	&"promises_changed",
	&"ceiling_changed",
	&"mode_changed",
	&"tree_exited",
]
const _RESTARTS: Array[StringName] = [&"state_loaded", &"rules_changed"]

## The meter that answered the last [method read]; null if there is nothing to show.
var source: RelationshipMeter:
	get:
		return source if is_instance_valid(source) else null
var rules := {}
## The settings of the meter that an unbound control shows in the editor.
var preview := {}
## Whether there has been a load, or a change of rules or character, since the last read.
var has_restarted := true

var _meter: RelationshipMeter
var _character_id := ""
var _target_id := "player"
# The character and target of the meter, kept for when it has been freed.
var _heir: Array[String] = []
var _onlooker := RelationshipMeter.new()
var _source_id := 0
var _explained: RelationshipMeter


func _init() -> void:
	_onlooker.sets_rules = Engine.is_editor_hint()
	add_child(_onlooker)
	_listen(_onlooker, &"connect")


func _ready() -> void:
	if Engine.is_editor_hint():
		for property: String in preview:
			_onlooker.set(property, preview[property])
		# Meters do not signal in the editor, so any edit may have changed one.
		var history: Object = Engine.get_singleton(&"EditorInterface").get_editor_undo_redo()
		history.connect(&"version_changed", _restart)
		history.connect(&"history_changed", _restart)


func get_meter() -> RelationshipMeter:
	return _meter if is_instance_valid(_meter) else null


func set_meter(meter: RelationshipMeter) -> void:
	if meter and meter == get_meter():
		return
	if get_meter():
		_listen(_meter, &"disconnect")
	_meter = meter
	_heir = []
	if meter:
		_listen(meter, &"connect")
		_note_heir()
	_restart()


func watch(character_id: String, target_id: String) -> void:
	if character_id != _character_id or target_id != _target_id:
		_character_id = character_id
		_target_id = target_id
		if not get_meter():
			_heir = []
			_restart()


## Brings [member source] and [member rules] up to date. True if they may be another's than before.
func read() -> bool:
	var meter := get_meter()
	if meter:
		_note_heir()
	_point_onlooker()
	if not meter and (_onlooker.character_id or Engine.is_editor_hint()):
		meter = _onlooker
	source = meter if meter and meter.has_relationship() else null
	var source_id := source.get_instance_id() if source else 0
	var is_new := has_restarted or source_id != _source_id
	has_restarted = false
	_source_id = source_id
	if is_new:
		rules = source.get_rules() if source else {}
	return is_new


## Whether [member rules] are those of the game. In the editor, only a meter can tell.
func knows_rules() -> bool:
	if Engine.is_editor_hint() and not get_meter():
		return false
	return source != null and source.call(&"_knows_its_rules")


## A deed can change the explanation and not the value. Hearing of that costs a receipt for each
## deed, so a control asks for it only while it shows one.
func hear_receipts(is_wanted: bool) -> void:
	if is_instance_valid(_explained):
		_explained.receipt_issued.disconnect(_move)
	_explained = source if is_wanted else null
	if _explained:
		_explained.receipt_issued.connect(_move)


func _note_heir() -> void:
	var id := _meter.get_resolved_id()
	_heir.assign([id, _meter.target_id] if id else [])


# It also looks on beside a meter, because one that is freed outside the tree gives no sign.
func _point_onlooker() -> void:
	var id := _heir[0] if _heir else _character_id
	var target := _heir[1] if _heir else _target_id
	if _onlooker.character_id != id:
		_onlooker.character_id = id
	if _onlooker.target_id != target:
		_onlooker.target_id = target
	if id:
		# Settling signals rules_changed. Later in the frame, that would cut an animation short.
		_onlooker.has_relationship()


func _listen(meter: RelationshipMeter, verb: StringName) -> void:
	for title in _MOVES:
		meter.call(verb, title, _move)
	for title in _RESTARTS:
		meter.call(verb, title, _restart)


func _move(..._arguments: Array) -> void:
	changed.emit()


func _restart() -> void:
	has_restarted = true
	changed.emit()
