@tool
extends RefCounted
## Keeps a trigger's handlers connected to the meter that it watches.

## Null if there is none, or if it has been freed.
var meter: RelationshipMeter:
	get:
		return meter if is_instance_valid(meter) else null

var _handlers := {}
# Stands in for the meter of a character that is named by id.
var _onlooker: RelationshipMeter


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE and _onlooker:
		_onlooker.free()


## [param handlers] are by the names of their signals.
func follow(wanted: RelationshipMeter, handlers := {}) -> void:
	for title: StringName in _handlers if meter else {}:
		meter.disconnect(title, _handlers[title])
	meter = wanted
	_handlers = handlers
	for title: StringName in handlers if wanted else {}:
		wanted.connect(title, handlers[title])


func stand_in(character_id: String, target_id: String) -> RelationshipMeter:
	if _onlooker == null:
		_onlooker = RelationshipMeter.new()
		_onlooker.sets_rules = false
	_onlooker.character_id = character_id
	_onlooker.target_id = target_id
	_onlooker.has_relationship()  # Outside the tree, a meter starts to listen on first use.
	return _onlooker


func is_by_id() -> bool:
	return meter != null and meter == _onlooker


func has_state() -> bool:
	return is_by_id() or (meter != null and meter.call(&"_has_state"))


## The meter, if it has a relationship to answer for.
func answering() -> RelationshipMeter:
	return meter if meter and meter.has_relationship() else null


## The same, unless this is the editor and the game may give it other rules.
func with_known_rules() -> RelationshipMeter:
	return meter if answering() and meter.call(&"_knows_its_rules") else null
