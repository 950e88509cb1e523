@tool
extends Node
## Finds the meter that a control reads from, and signals when the control should read it again.

signal changed

const _CHANGE_SIGNALS: Array[StringName] = [
	&"axis_changed",
	&"value_changed",
	&"tier_changed",
	&"mood_moved",
	&"memories_changed",
	&"rift_changed",
	&"modifiers_changed",
	&"promises_changed",
	&"ceiling_changed",
	&"promotion_ready",
	&"mode_changed",
	&"tree_exited",
]
const _RESET_SIGNALS: Array[StringName] = [&"state_loaded", &"rules_changed"]
## The extension calls [method _on_changed] on this group when days pass.
const _TOLD_OF_DAYS := &"_relationship_reasons"

## The meter that the last [method read] found, or null if there is nothing to show.
var source: RelationshipMeter:
	get:
		return source if is_instance_valid(source) else null
var rules := {}
## The settings of the meter that an unbound control shows in the editor.
var preview := {}
## Whether there has been a load, or a change of rules or character, since the last read.
var was_reset := true

var _meter: RelationshipMeter
var _character_id := ""
var _target_id := "player"
# The meter's character id and target id, so that the control can go on once the meter is freed.
var _meter_ids: Array[String] = []
var _read_only_meter := RelationshipMeter.new()
var _source_id := 0
var _receipt_source: RelationshipMeter


func _init() -> void:
	_read_only_meter.sets_rules = Engine.is_editor_hint()
	add_child(_read_only_meter)
	_listen(_read_only_meter, &"connect")


func _ready() -> void:
	if Engine.is_editor_hint():
		for property: String in preview:
			_read_only_meter.set(property, preview[property])
		# Meters do not signal in the editor, so any edit may have changed one.
		var history: Object = Engine.get_singleton(&"EditorInterface").get_editor_undo_redo()
		history.connect(&"version_changed", _on_reset)
		history.connect(&"history_changed", _on_reset)


func get_meter() -> RelationshipMeter:
	return _meter if is_instance_valid(_meter) else null


func set_meter(meter: RelationshipMeter) -> void:
	if meter and meter == get_meter():
		return
	if get_meter():
		_listen(_meter, &"disconnect")
	_meter = meter
	_meter_ids = []
	if meter:
		_listen(meter, &"connect")
		_remember_meter_ids()
	_on_reset()


func watch(character_id: String, target_id: String) -> void:
	if character_id != _character_id or target_id != _target_id:
		_character_id = character_id
		_target_id = target_id
		if not get_meter():
			_meter_ids = []
			_on_reset()


## Brings [member source] and [member rules] up to date. Returns true if they may now belong to
## another relationship, or to another game.
func read() -> bool:
	var meter := get_meter()
	if meter:
		_remember_meter_ids()
	_update_read_only_meter()
	if not meter and (_read_only_meter.character_id or Engine.is_editor_hint()):
		meter = _read_only_meter
	source = meter if meter and meter.has_relationship() else null
	var source_id := source.get_instance_id() if source else 0
	var is_new := was_reset or source_id != _source_id
	was_reset = false
	_source_id = source_id
	if is_new:
		rules = source.get_rules() if source else {}
	return is_new


## Whether [member rules] are those of the game. In the editor, only a meter can tell.
func knows_rules() -> bool:
	if Engine.is_editor_hint() and not get_meter():
		return false
	return source != null and source.call(&"_knows_its_rules")


## A deed or a day can change the reasons without changing the value. Listening for that makes every
## deed build a receipt, so a control listens only while it lists the reasons.
func listen_to_receipts(is_wanted: bool) -> void:
	if is_wanted:
		add_to_group(_TOLD_OF_DAYS)
	elif is_in_group(_TOLD_OF_DAYS):
		remove_from_group(_TOLD_OF_DAYS)
	if is_instance_valid(_receipt_source):
		_receipt_source.receipt_issued.disconnect(_on_changed)
	_receipt_source = source if is_wanted else null
	if _receipt_source:
		_receipt_source.receipt_issued.connect(_on_changed)


func _remember_meter_ids() -> void:
	var id := _meter.get_resolved_id()
	_meter_ids.assign([id, _meter.target_id] if id else [])


# It is kept up to date even while there is a meter, which can be freed without any signal.
func _update_read_only_meter() -> void:
	var id := _meter_ids[0] if _meter_ids else _character_id
	var target := _meter_ids[1] if _meter_ids else _target_id
	if _read_only_meter.character_id != id:
		_read_only_meter.character_id = id
	if _read_only_meter.target_id != target:
		_read_only_meter.target_id = target
	if id:
		# Its first use emits rules_changed. Later in the frame, that would cut an animation short.
		_read_only_meter.has_relationship()


func _listen(meter: RelationshipMeter, connect_or_disconnect: StringName) -> void:
	for signal_name in _CHANGE_SIGNALS:
		meter.call(connect_or_disconnect, signal_name, _on_changed)
	for signal_name in _RESET_SIGNALS:
		meter.call(connect_or_disconnect, signal_name, _on_reset)


func _on_changed(..._arguments: Array) -> void:
	changed.emit()


func _on_reset() -> void:
	was_reset = true
	changed.emit()
