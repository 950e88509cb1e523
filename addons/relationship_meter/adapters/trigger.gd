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
	MODE_IS,  ## Holds while the mode in force is [member mode].
	HAS_MODIFIER,  ## Holds while the character has the modifier or rumour [member key].
	PROMISE_OPEN,  ## Holds while the promise [member key] is neither kept nor broken.
	PROMISE_KEPT,  ## Holds for the instant in which the promise [member key] is kept.
	PROMISE_BROKEN,  ## Holds for the instant in which the promise [member key] is broken.
	HAS_DONE,  ## Holds once a deed with [member key] as its [code]once[/code] has counted.
	PROMOTION_READY,  ## Holds while [member tier] waits for a promotion. Empty means any tier.
}

# gdlint: disable=load-constant-name
const _Checks := preload("trigger_checks.gd")
const _IgnoredIds := preload("../ui/parts/ignored_ids.gd")
const _Watch := preload("trigger_watch.gd")
const _NAMES: Array[String] = ["tier", "milestone", "gate", "mode", "key"]
const _INSTANTS: Array[Condition] = [Condition.PROMISE_KEPT, Condition.PROMISE_BROKEN]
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
## Whom the feeling of [member character_id] is about.
@export var target_id := "player":
	set(value):
		target_id = value
		_reconfigure()
## What to watch for.
@export var condition := Condition.TIER_ENTERED:
	set(value):
		if value not in Condition.values():
			push_error("%s: condition is %d. Use a RelationshipTrigger.Condition." % [name, value])
			return
		condition = value
		notify_property_list_changed()
		_reconfigure()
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
## The mode that [member condition] is about.
@export var mode := "":
	set(value):
		mode = value
		_reconfigure()
## The modifier, promise or event that [member condition] is about. Left empty, any modifier or
## promise will do.
@export var key := "":
	set(value):
		key = value
		_reconfigure()
## Whether to signal how the condition stands at start, and after a load or a new game. Turn it on
## for a door that must match the relationship. Leave it off for a reward that must come once.
@export var report_state := false:
	set(value):
		report_state = value
		_recheck()

var _watch := _Watch.new()
var _is_check_queued := false
var _is_report_due := false
var _last_signalled := false
# Whether it held when last looked at, for the signals that do not say what was before.
var _held := false
var _complaints := PackedStringArray()


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_ENTER_TREE:
			_is_report_due = true
			_reconfigure()
		NOTIFICATION_EXIT_TREE:
			_watch.follow(null)


## Whether the condition holds now.
func is_met() -> bool:
	var source := _watch.answering()
	if source == null or _name_problem():
		return false
	match _subject():
		"tier":
			return _waits(source) if _is_promotion() else _holds_at(source.tier)
		"milestone":
			return source.has_reached(milestone)
		"gate":
			return source.is_open(gate) == (condition == Condition.GATE_OPEN)
	return source.get_mode() == mode if condition == Condition.MODE_IS else _has_key(source)


func _get_configuration_warnings() -> PackedStringArray:
	return PackedStringArray([_problem()] if _problem() else []) + _idle_settings()


func _validate_property(property: Dictionary) -> void:
	var is_idle: bool = property.name in _NAMES or (meter and property.name == "character_id")
	if property.name == _subject():
		var names := _known_names()
		if names:
			property.hint = PROPERTY_HINT_ENUM_SUGGESTION
			property.hint_string = ",".join(names)
	# One that has a value stays in view, so that it can be cleared.
	elif is_idle and not get(property.name):
		property.usage &= ~PROPERTY_USAGE_EDITOR


func _reconfigure() -> void:
	if not is_inside_tree():
		return
	var previous := _watch.meter
	_watch.follow(_find_meter(), _handlers())
	_note_held()
	_recheck()
	# Rebuilding the Inspector would take the focus from an id that is being typed.
	if _watch.meter != previous:
		notify_property_list_changed()


# Reading a new meter would end its set-up, and it holds nothing yet.
func _note_held() -> void:
	var is_needed := condition >= Condition.MODE_IS and not Engine.is_editor_hint()
	_held = is_needed and _watch.has_state() and is_met()


func _find_meter() -> RelationshipMeter:
	if is_instance_valid(meter):
		return meter
	if character_id.is_empty():
		return get_parent() as RelationshipMeter
	return null if Engine.is_editor_hint() else _watch.stand_in(character_id, target_id)


# Where they can, they go by their arguments: another listener may have moved things on since.
func _handlers() -> Dictionary:
	var handlers := {state_loaded = _on_state_loaded, rules_changed = _on_rules_changed}
	match condition:
		Condition.MILESTONE_REACHED:
			handlers.milestone_reached = _on_milestone_reached
		Condition.GATE_OPEN, Condition.GATE_CLOSED:
			handlers.gate_changed = _on_gate_changed
		Condition.MODE_IS:
			handlers.mode_changed = _on_mode_changed
		Condition.HAS_MODIFIER:
			handlers.modifiers_changed = _look_again
		Condition.PROMISE_OPEN:
			handlers.promises_changed = _look_again
		Condition.PROMISE_KEPT, Condition.PROMISE_BROKEN:
			handlers.promise_ended = _on_promise_ended
		Condition.HAS_DONE:
			handlers.receipt_issued = _look_again.unbind(1)
		Condition.PROMOTION_READY:
			handlers.promotion_ready = _on_promotion_ready
			# A promotion stops waiting when it is given, or when the value falls away.
			handlers.tier_changed = _release_if_over.unbind(2)
			handlers.value_changed = _release_if_over.unbind(2)
			handlers.receipt_issued = _release_if_over.unbind(1)
		_:
			handlers.tier_changed = _on_tier_changed
	return handlers


func _on_tier_changed(old_tier: String, new_tier: String) -> void:
	if tier in _known_names() and _holds_at(old_tier) != _holds_at(new_tier):
		_signal(_holds_at(new_tier))


func _on_milestone_reached(reached: String) -> void:
	if reached == milestone:
		_signal(true)


func _on_gate_changed(changed: String, open: bool) -> void:
	if changed == gate:
		_signal(open == (condition == Condition.GATE_OPEN))


func _on_mode_changed(new_mode: String) -> void:
	if not _name_problem() and (new_mode == mode) != _held:
		_signal(new_mode == mode)


func _on_promotion_ready(waiting: String) -> void:
	if tier in ["", waiting]:
		if _held:  # The next rank can wait as soon as the last one is given.
			_signal(false)
		_signal(true)
		_release_if_over()


func _release_if_over() -> void:
	if _held and not is_met():
		_signal(false)


func _on_promise_ended(ended: String, kept: bool) -> void:
	if key in ["", ended] and kept == (condition == Condition.PROMISE_KEPT):
		_signal(true)
		_signal(false)


func _look_again() -> void:
	if is_met() != _held:
		_signal(not _held)


func _on_state_loaded() -> void:
	_is_report_due = true
	_note_held()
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
	var complaints := _get_configuration_warnings()
	for complaint in complaints:
		if complaint not in _complaints:
			var report: Callable = push_error if complaint == problem else push_warning
			report.call("%s: %s" % [get_path(), complaint])
	_complaints = complaints
	_held = is_met()
	var is_reported := report_state and not problem and condition not in _INSTANTS
	if is_reported and (_is_report_due or _held != _last_signalled):
		_signal(_held)


func _signal(met: bool) -> void:
	_is_report_due = false
	_last_signalled = met
	_held = met
	(triggered if met else released).emit()
	toggled.emit(met)


func _holds_at(present: String) -> bool:
	if condition == Condition.TIER_ENTERED or condition == Condition.TIER_LEFT:
		return (present == tier) == (condition == Condition.TIER_ENTERED)
	# After a change of profile, the old tier may be one that the rules no longer know.
	var is_at_least := present in _known_names() and _watch.meter.compare_tiers(present, tier) >= 0
	return is_at_least == (condition == Condition.TIER_AT_LEAST)


func _is_promotion() -> bool:
	return condition == Condition.PROMOTION_READY


func _waits(source: RelationshipMeter) -> bool:
	var waiting := source.get_promotion()
	return waiting != "" and tier in ["", waiting]


func _has_key(source: RelationshipMeter) -> bool:
	if condition == Condition.HAS_DONE:
		return source.has_done(key)
	if condition in _INSTANTS:
		return false
	var held := (
		source.get_modifiers() if condition == Condition.HAS_MODIFIER else source.get_promises()
	)
	return held.any(func(each: Dictionary) -> bool: return key in ["", each.key])


# The property that names what the condition is about.
func _subject() -> String:
	match condition:
		Condition.MILESTONE_REACHED:
			return "milestone"
		Condition.GATE_OPEN, Condition.GATE_CLOSED:
			return "gate"
		Condition.MODE_IS:
			return "mode"
	return "tier" if condition <= Condition.TIER_BELOW or _is_promotion() else "key"


func _known_names() -> PackedStringArray:
	if _is_promotion():
		return _Checks.tiers_needing_promotion(_watch.answering())
	return _Checks.names(_watch.answering(), _subject())


func _problem() -> String:
	return _NO_METER if _watch.meter == null and character_id.is_empty() else _name_problem()


func _name_problem() -> String:
	if _is_promotion():
		return _Checks.promotion_problem(_watch.with_known_rules(), tier)
	if _subject() == "key" and condition != Condition.HAS_DONE:
		return ""
	return _Checks.name_problem(_watch.with_known_rules(), _subject(), get(_subject()))


func _idle_settings() -> PackedStringArray:
	var messages := _Checks.unused_names(self, _NAMES, _subject())
	if _watch.meter and not _watch.is_by_id():
		messages += _IgnoredIds.messages(_watch.meter, character_id, target_id)
	if report_state and condition in _INSTANTS:
		messages.append("report_state has no state to report. Turn it off, or use Promise Open.")
	var is_ranked := condition in [Condition.TIER_AT_LEAST, Condition.TIER_BELOW]
	if is_ranked and _watch.with_known_rules() and _known_names().find(tier) == 0:
		messages.append(
			"tier is '%s', the lowest, so this never changes. Pick a higher one." % tier
		)
	return messages
