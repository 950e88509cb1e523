@tool
@abstract class_name RelationshipControl
extends Control
## What [RelationshipGauge], [RelationshipMoodOrb] and [RelationshipPanel] have in common.
##
## Set [member meter] or [member character_id], and the control follows that relationship through
## deeds, days, loads and new games. While there is none to show, it is drawn empty. It does no work
## between changes, or while it is hidden.

# gdlint: disable=load-constant-name
const _Binding := preload("parts/binding.gd")
const _ThemeItems := preload("parts/theme_items.gd")
const _IgnoredIds := preload("parts/ignored_ids.gd")
const _Pen := preload("parts/pen.gd")
const _Reasons := preload("parts/reasons.gd")
const _RowWording := preload("parts/row_wording.gd")
const _Words := preload("parts/words.gd")

## The meter to show. It takes priority over [member character_id]. If it is freed and it had an
## id, the control goes on showing that character.
@export var meter: RelationshipMeter:
	get:
		return _binding.get_meter()
	set(value):
		_binding.set_meter(value)
		_rebind()

## The character to show when there is no [member meter]. Its scene need not be loaded, and it
## need not exist yet.
@export var character_id := "":
	set(value):
		character_id = value
		_rebind()

## Whom the feeling of [member character_id] is about.
@export var target_id := "player":
	set(value):
		target_id = value
		_rebind()

## A name to show, usually the character's. It is translated.
@export var title := "":
	set(value):
		title = value
		_queue_refresh()

## Whether changes are animated. Loads never are, and nothing is when the player's system asks for
## reduced motion.
@export var animated := true:
	set(value):
		animated = value
		_queue_refresh()

## Whether hovering shows [method get_why] as a tooltip, under any [member Control.tooltip_text].
@export var why_tooltip := false:
	set(value):
		why_tooltip = value
		_queue_refresh()

## How many lines [method get_why] may have, from 1. What happened last always has its own line,
## and the smallest of the other reasons are added up in the final one.
@export_range(1, 20, 1, "or_greater") var why_lines := 6:
	set(value):
		if value < 1:
			push_error("%s: why_lines is %d. Use 1 or more." % [name, value])
			return
		why_lines = value
		_queue_refresh()

var _binding := _Binding.new()
var _items := _ThemeItems.new(self)
var _words := _Words.new(self)
var _row_wording := _RowWording.new(self)
var _is_refresh_queued := false
var _skips_animation := true
var _last_summary := ""
var _warned := PackedStringArray()
var _tween: Tween
# How far the present animation has run, from 0 to 1.
var _progress := 1.0


func _init() -> void:
	add_child(_binding, false, INTERNAL_MODE_FRONT)
	_binding.changed.connect(_queue_refresh)


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_ENTER_TREE, NOTIFICATION_VISIBILITY_CHANGED:
			_skips_animation = true
			_queue_refresh()
		NOTIFICATION_THEME_CHANGED:
			update_minimum_size()
			_queue_refresh()
		NOTIFICATION_TRANSLATION_CHANGED, NOTIFICATION_LAYOUT_DIRECTION_CHANGED:
			_queue_refresh()


func _get_property_list() -> Array[Dictionary]:
	return _items.override_properties()


func _validate_property(property: Dictionary) -> void:
	# If the summary were stored, a copy of this node would take it for the developer's own name.
	if property.name == "accessibility_name" and accessibility_name == _last_summary:
		property.usage &= ~PROPERTY_USAGE_STORAGE


func _get_configuration_warnings() -> PackedStringArray:
	if meter or character_id:
		return _ignored_settings()
	return ["This shows no character yet. Set meter or character_id, here or from a script."]


func _get_tooltip(_at_position: Vector2) -> String:
	var why := get_why() if why_tooltip else PackedStringArray()
	return (atr(tooltip_text) + "\n" + "\n".join(why)).strip_edges() if why else tooltip_text


## What the control shows, in words, such as [code]Bram: Friendly, 42[/code]. Screen readers are
## given this unless you set [member Control.accessibility_name].
func get_summary() -> String:
	_catch_up()
	return _summary()


## Why the character feels so, largest reason first, in translated lines such as
## [code]Lucky charm: +30, 3 days left[/code]. Where numbers are hidden, a line reads
## [code]Lucky charm: helps a lot, for now[/code].
func get_why() -> PackedStringArray:
	_catch_up()
	return _row_wording.sentences(_why_rows())


## Reads the relationship now. The control does so itself at the end of each frame with a change.
func refresh() -> void:
	_is_refresh_queued = false
	if not is_inside_tree():
		return
	var is_new := _binding.read()
	_show(is_new, not (is_new or _skips_animation) and _can_animate())
	_skips_animation = not is_visible_in_tree()
	if not Engine.is_editor_hint() and accessibility_name in ["", _last_summary]:
		_last_summary = _summary()
		accessibility_name = _last_summary
	_warn()
	update_minimum_size()
	queue_redraw()


## Whether the control is still moving to its new state.
func is_animating() -> bool:
	return _progress < 1.0


# Updates what is drawn. is_new is true after a load, or a change of relationship or rules.
@abstract func _show(is_new: bool, animate: bool) -> void

@abstract func _describe() -> PackedStringArray


# A warning for each setting that has no effect.
func _ignored_settings() -> PackedStringArray:
	var messages := _IgnoredIds.messages(meter, character_id, target_id)
	if why_tooltip and mouse_filter == MOUSE_FILTER_IGNORE:
		messages.append("why_tooltip does nothing while mouse_filter is Ignore. Set that to Pass.")
	return messages


func _warn() -> void:
	if Engine.is_editor_hint():
		update_configuration_warnings()
		return
	for message in _ignored_settings():
		if message not in _warned:
			_warned.append(message)
			push_warning("%s: %s" % [get_path(), message])


func _summary() -> String:
	var text := ", ".join(_describe()) if _binding.source else atr("Not met yet")
	return "%s: %s" % [atr(title), text] if title else text


func _why_rows() -> Array[PackedStringArray]:
	if _binding.source == null:
		return []
	return _row_wording.reasons(
		_Reasons.new(_binding.source, _explained_axes()), _has_numbers(), why_lines
	)


# The rules' axes that the reasons are given for. With none, they are given for the score.
func _explained_axes() -> Array:
	return []


func _has_numbers() -> bool:
	return not _binding.rules.get("hide_numbers", false)


func _catch_up() -> void:
	if _is_refresh_queued or not is_visible_in_tree():
		refresh()


func _rebind() -> void:
	_binding.watch(character_id, target_id)
	_queue_refresh()


func _queue_refresh() -> void:
	if not _is_refresh_queued:
		_is_refresh_queued = true
		_refresh_if_visible.call_deferred()


func _refresh_if_visible() -> void:
	if _is_refresh_queued and is_visible_in_tree():
		refresh()
	_is_refresh_queued = false


func _can_animate() -> bool:
	var is_wanted := animated and DisplayServer.accessibility_should_reduce_animation() != 1
	return is_wanted and is_visible_in_tree() and not Engine.is_editor_hint()


# Runs _progress from 0 to 1. With 0 seconds, it ends any animation at once.
func _animate(seconds: float) -> void:
	if _tween:
		_tween.kill()
	_set_progress(0.0 if seconds > 0.0 else 1.0)
	if seconds > 0.0:
		# Journals are usually read while the game is paused.
		_tween = create_tween().set_pause_mode(Tween.TWEEN_PAUSE_PROCESS).set_ignore_time_scale()
		_tween.tween_method(_set_progress, 0.0, 1.0, seconds)


func _set_progress(phase: float) -> void:
	_progress = phase
	queue_redraw()
