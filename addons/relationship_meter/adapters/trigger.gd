@tool
@icon("../icons/RelationshipTrigger.svg")
class_name RelationshipTrigger
extends Node
## Emits a plain signal when a relationship meets a condition, with no code.
##
## Pick a [member meter] and a [member condition], then connect [signal triggered] to a door, an
## animation or any dialogue system.

## The condition has become true.
signal triggered
## The condition has stopped being true.
signal released
## Follows each [signal triggered] and [signal released]. Connect it to a setter such as
## [code]set_visible[/code].
signal toggled(is_met: bool)

enum Condition {
	TIER_ENTERED,  ## Holds while the tier is [member tier].
	TIER_LEFT,  ## Holds while the tier is any but [member tier].
	TIER_AT_LEAST,  ## Holds while the tier is [member tier] or a higher one.
	TIER_BELOW,  ## Holds while the tier is lower than [member tier].
	MILESTONE_REACHED,  ## Holds once [member milestone] has been reached.
	GATE_OPEN,  ## Holds while [member gate] is open.
	GATE_CLOSED,  ## Holds while [member gate] is closed.
}

const _SUBJECTS: Array[String] = ["tier", "tier", "tier", "tier", "milestone", "gate", "gate"]
const _NO_METER := "There is no meter to watch. Set meter or character_id, or put this under one."

## The meter to watch. If this and [member character_id] are empty, it is the parent.
@export var meter: RelationshipMeter:
	set(value):
		meter = value
		notify_property_list_changed()
		_reconfigure()
## The character to watch when there is no [member meter]. Its scene need not be loaded. No
## condition holds until the world knows the character.
@export var character_id := "":
	set(value):
		character_id = value
		_reconfigure()
## What to watch for.
@export var condition := Condition.TIER_ENTERED:
	set(value):
		if value not in Condition.values():
			push_error("%s: condition is %d. Use a RelationshipTrigger.Condition." % [name, value])
			return
		condition = value
		notify_property_list_changed()
		_recheck()
## The tier that [member condition] is about.
@export var tier := "":
	set(value):
		tier = value
		_recheck()
## The milestone that [member condition] is about.
@export var milestone := "":
	set(value):
		milestone = value
		_recheck()
## The gate that [member condition] is about.
@export var gate := "":
	set(value):
		gate = value
		_recheck()
## Whether to signal how the condition stands at start, and after a load or a new game. Turn it on
## for a door that must match the relationship. Leave it off for a reward that must come once.
@export var report_state := false

var _watched: RelationshipMeter
# Stands in for the meter of a character that is named by id.
var _onlooker: RelationshipMeter
var _is_check_queued := false
var _is_report_due := false
var _last_signalled := false
var _complaint := ""


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_ENTER_TREE:
			_is_report_due = true
			_reconfigure()
		NOTIFICATION_EXIT_TREE:
			_watch(null)
		NOTIFICATION_PREDELETE:
			if _onlooker:
				_onlooker.free()


## Whether the condition holds now.
func is_met() -> bool:
	if not _has_relationship() or _name_problem():
		return false
	match condition:
		Condition.MILESTONE_REACHED:
			return _watched.has_reached(milestone)
		Condition.GATE_OPEN, Condition.GATE_CLOSED:
			return _watched.is_open(gate) == (condition == Condition.GATE_OPEN)
	return _holds_at(_watched.tier)


func _get_configuration_warnings() -> PackedStringArray:
	var problem := _problem()
	return [problem] if problem else []


func _validate_property(property: Dictionary) -> void:
	if property.name == _SUBJECTS[condition]:
		var names := _known_names()
		if names:
			property.hint = PROPERTY_HINT_ENUM_SUGGESTION
			property.hint_string = ",".join(names)
	elif property.name in _SUBJECTS or (property.name == "character_id" and meter):
		property.usage &= ~PROPERTY_USAGE_EDITOR


func _reconfigure() -> void:
	if not is_inside_tree():
		return
	var previous := _watched if is_instance_valid(_watched) else null
	_watch(_find_meter())
	_recheck()
	# Rebuilding the Inspector would take the focus from an id that is being typed.
	if _watched != previous:
		notify_property_list_changed()


func _find_meter() -> RelationshipMeter:
	if is_instance_valid(meter):
		return meter
	if character_id.is_empty():
		return get_parent() as RelationshipMeter
	if Engine.is_editor_hint():
		return null
	if _onlooker == null:
		_onlooker = RelationshipMeter.new()
		_onlooker.sets_rules = false
	_onlooker.character_id = character_id
	_onlooker.has_relationship()  # Outside the tree, a meter starts to listen on first use.
	return _onlooker


func _watch(wanted: RelationshipMeter) -> void:
	var handlers := {
		&"tier_changed": _on_tier_changed,
		&"milestone_reached": _on_milestone_reached,
		&"gate_changed": _on_gate_changed,
		&"state_loaded": _on_state_loaded,
		&"rules_changed": _on_rules_changed,
	}
	for title: StringName in handlers:
		if is_instance_valid(_watched):
			_watched.disconnect(title, handlers[title])
		if wanted:
			wanted.connect(title, handlers[title])
	_watched = wanted


# The handlers go by their arguments: another listener may have moved the relationship on since.
func _on_tier_changed(old_tier: String, new_tier: String) -> void:
	if _SUBJECTS[condition] == "tier" and tier in _known_names():
		if _holds_at(old_tier) != _holds_at(new_tier):
			_signal(_holds_at(new_tier))


func _on_milestone_reached(reached: String) -> void:
	if condition == Condition.MILESTONE_REACHED and reached == milestone:
		_signal(true)


func _on_gate_changed(changed: String, open: bool) -> void:
	if _SUBJECTS[condition] == "gate" and changed == gate:
		_signal(open == (condition == Condition.GATE_OPEN))


func _on_state_loaded() -> void:
	_is_report_due = true
	_recheck()


func _on_rules_changed() -> void:
	notify_property_list_changed()
	_recheck()


# Waits for the end of the frame, when the properties are all set and the listeners are ready.
func _recheck() -> void:
	if Engine.is_editor_hint():
		update_configuration_warnings()
	elif is_inside_tree() and not _is_check_queued:
		_is_check_queued = true
		_check.call_deferred()


func _check() -> void:
	_is_check_queued = false
	if not is_inside_tree():
		return
	var problem := _problem()
	if problem and problem != _complaint:
		push_error("%s: %s" % [get_path(), problem])
	_complaint = problem
	if report_state and not problem and (_is_report_due or is_met() != _last_signalled):
		_signal(is_met())


func _signal(met: bool) -> void:
	_is_report_due = false
	_last_signalled = met
	(triggered if met else released).emit()
	toggled.emit(met)


func _holds_at(present: String) -> bool:
	if condition == Condition.TIER_ENTERED or condition == Condition.TIER_LEFT:
		return (present == tier) == (condition == Condition.TIER_ENTERED)
	var tiers := _known_names()
	return (tiers.find(present) >= tiers.find(tier)) == (condition == Condition.TIER_AT_LEAST)


func _has_relationship() -> bool:
	return is_instance_valid(_watched) and _watched.has_relationship()


func _known_names() -> PackedStringArray:
	if not _has_relationship():
		return []
	var subject := _SUBJECTS[condition]
	if subject == "tier":
		return _watched.get_standing().tiers
	var parts: Array = _watched.get_rules().get(subject + "s", [])
	return parts.map(func(part: Dictionary) -> String: return part.name)


func _problem() -> String:
	if not is_instance_valid(_watched) and character_id.is_empty():
		return _NO_METER
	return _name_problem()


func _name_problem() -> String:
	var subject := _SUBJECTS[condition]
	var chosen: String = get(subject)
	if not _has_relationship():
		return "" if chosen else "%s is empty. Name the %s to watch." % [subject, subject]
	var names := _known_names()
	if names.is_empty():
		return "The meter's profile has no %ss. Add one, or pick another condition." % subject
	if chosen in names:
		return ""
	return "%s is '%s'. Use one of '%s'." % [subject, chosen, "', '".join(names)]
