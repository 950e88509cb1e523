@tool
@icon("../icons/RelationshipPanel.svg")
class_name RelationshipPanel
extends RelationshipControl
## A journal page for one character: the tier, each axis with its last direction, the last ten
## moods, open promises, and the memories, which the player can edit or delete.
##
## It lays itself out in two columns when it is wide. A memory is never read as BBCode. One that the
## game wrote is translated; one that a player or a model wrote is not. Call
## [method focus_memories] on opening it, for players with a keyboard or a gamepad.
## [br][br]Its theme type is [code]RelationshipPanel[/code], and its items are listed under Theme
## Overrides. The gauges, orb and buttons inside it follow their own theme types.

## The player has reworded a memory.
signal memory_edited(id: int, text: String)
## The player has deleted a memory, and confirmed it.
signal memory_forgotten(id: int)

# gdlint: disable=load-constant-name
const _Styling := preload("parts/styling.gd")
const _Page := preload("parts/page.gd")
const _EditorSample := preload("parts/editor_sample.gd")
const _MOST_ROWS := 5

## Whether to show a bar for each axis.
@export var show_axes := true:
	set(value):
		show_axes = value
		_queue_refresh()

## Whether axes and reasons have numbers. They never do if the profile has
## [code]hide_numbers[/code].
@export var show_numbers := true:
	set(value):
		show_numbers = value
		_queue_refresh()

## Whether to show the mood and the last ten moods, if the profile has [code]has_mood[/code].
@export var show_moods := true:
	set(value):
		show_moods = value
		_queue_refresh()

## Whether to list [method RelationshipControl.get_why]. If there are more reasons than
## [member RelationshipControl.why_lines], a button lets the player see them all.
@export var show_why := false:
	set(value):
		show_why = value
		_queue_refresh()

## Whether to list the modifiers and rumours in force, such as a charm or a festival.
@export var show_modifiers := false:
	set(value):
		show_modifiers = value
		_queue_refresh()

## Whether to list the open promises, soonest first, while there are any.
@export var show_promises := true:
	set(value):
		show_promises = value
		_queue_refresh()

## Whether to list the memories.
@export var show_memories := true:
	set(value):
		show_memories = value
		_queue_refresh()

## Whether the player can edit and delete memories.
@export var memories_editable := true:
	set(value):
		memories_editable = value
		_queue_refresh()

## What the game calls the world's day 0, for the dates of memories.
@export var first_day := 1:
	set(value):
		first_day = value
		_queue_refresh()

var _page := _Page.new(_items)
var _is_theme_applied := false


func _init() -> void:
	super()
	if Engine.is_editor_hint():
		_binding.preview = _EditorSample.settings()
	_items.type = &"RelationshipPanel"
	_items.names_by_group = {
		colors = ["font_color"],
		fonts = ["font"],
		font_sizes = ["font_size"],
		styles = ["panel", "memory", "tag"],
	}
	add_child(_page, false, INTERNAL_MODE_FRONT)
	_page.minimum_size_changed.connect(update_minimum_size)
	_page.why.toggled.connect(_queue_refresh)
	_page.memories.reworded.connect(_reword)
	_page.memories.deleted.connect(_forget)


func _notification(what: int) -> void:
	if what == NOTIFICATION_THEME_CHANGED:
		_is_theme_applied = false
	elif what == NOTIFICATION_RESIZED:
		_page.choose_columns(size.x)
	elif what == NOTIFICATION_VISIBILITY_CHANGED and not is_visible_in_tree():
		_page.memories.close_cards()
		_page.why.is_open = false


func _get_minimum_size() -> Vector2:
	return _page.minimum_size()


## Gives the focus to the newest memory, or to the empty list. Returns false if the list is hidden.
func focus_memories() -> bool:
	refresh()
	if _page.memories.is_visible_in_tree():
		_page.memories.take_focus()
	return _page.memories.is_visible_in_tree()


func _show(is_new: bool, _animate_change: bool) -> void:
	var source := _binding.source
	var has_mood: bool = show_moods and _binding.rules.get("has_mood", false)
	var axes: Array = _binding.rules.get("axes", []) if show_axes else []
	_page.show_sections(axes.size(), has_mood, show_memories and source != null)
	var heading := atr(title) if title else _usual_title()
	_page.show_heading(heading, " · ".join(_describe()) if source else atr("Not met yet"))
	for index in axes.size():
		_page.gauges[index].axis = axes[index].name
		_page.gauges[index].show_numbers = show_numbers
	if not _is_theme_applied:
		_is_theme_applied = true
		_page.apply_theme()
		_page.choose_columns(size.x)
	var is_sample := Engine.is_editor_hint()
	if has_mood:
		_page.timeline.show_moods(_EditorSample.MOODS if is_sample else source.get_mood_timeline())
	var memories: Array = source.get_memories() if source and show_memories else []
	_page.memories.source = null if is_sample else source
	_page.memories.show_memories(
		_EditorSample.MEMORIES if is_sample else memories, is_new, first_day, memories_editable
	)
	for part: RelationshipControl in [_page.orb] + _page.gauges:
		part.meter = source
		part.animated = animated
	if is_new:
		_page.why.is_open = false
	_show_reasons()
	_show_lists()
	_page.place_lists()


func _show_reasons() -> void:
	_binding.listen_to_receipts(show_why)
	if not show_why or _binding.source == null:
		_page.why.show_rows([], false)
		return
	var reasons := _Reasons.new(_binding.source, _explained_axes())
	var limit := reasons.count() if _page.why.is_open else why_lines
	_page.why.show_rows(
		_row_wording.reasons(reasons, _has_numbers(), limit), reasons.count() > why_lines
	)


func _show_lists() -> void:
	var none: Array[PackedStringArray] = []
	var source := _binding.source
	var modifiers := none
	if show_modifiers and source:
		modifiers = _row_wording.modifiers(source, _binding.rules.axes, _has_numbers(), _MOST_ROWS)
	_page.modifiers.show_rows(atr("In effect"), modifiers)
	var promises := _row_wording.promises(source, _MOST_ROWS) if show_promises and source else none
	_page.promises.show_rows(atr("Promises"), promises)


func _explained_axes() -> Array:
	return _binding.rules.axes if show_axes else []


func _has_numbers() -> bool:
	return show_numbers and super()


func _describe() -> PackedStringArray:
	var parts: PackedStringArray = [_words.tier(_binding.source.tier)]
	if show_moods and _binding.rules.has_mood:
		parts.append(_words.mood(_binding.source))
	var rift := _words.rift(_binding.source.get_rift_stage())
	var retirement := _words.retirement(_binding.source)
	for status: String in [retirement] if retirement else [rift, _words.promotion(_binding.source)]:
		if status:
			parts.append(status)
	return parts


func _usual_title() -> String:
	return _words.named(meter.get_resolved_id() if meter else character_id, &"character")


func _reword(id: int, text: String) -> void:
	if _cards_are_current() and _binding.source.edit_memory(id, text):
		memory_edited.emit(id, text)


func _forget(id: int) -> void:
	if _cards_are_current() and _binding.source.forget(id):
		memory_forgotten.emit(id)


# After a load earlier in this frame, the card's id could name another memory.
func _cards_are_current() -> bool:
	return _binding.source != null and not _binding.was_reset
