@tool
extends PanelContainer
## One memory, with its tags. It is edited, and its deletion confirmed, in place: a pop-up window
## would not follow the game's scale and would take the gamepad's focus with it.

signal reworded(text: String)
signal deleted
signal opened

enum State { READING, EDITING, CONFIRMING }

const Styling := preload("styling.gd")
const ThemeItems := preload("theme_items.gd")

# The longest text that a meter accepts.
const _LONGEST := 4096
# The size and opacity of each kind of label.
const _LABELS := {
	&"_Memory": Vector2(1.0, 1.0),
	&"_Question": Vector2(0.9, 0.8),
	&"_Tag": Vector2(0.78, 1.0),
	&"_Day": Vector2(0.78, 0.75),
}

var state := State.READING

var _is_editable := true
var _column := VBoxContainer.new()
var _footer := HBoxContainer.new()
var _tags := HFlowContainer.new()
var _first := Button.new()
var _second := Button.new()
var _text: Label
var _question: Label
var _day: Label
var _emotion: Label
var _shared: Label
# It is costly to make, so a card has none until it is first edited.
var _field: TextEdit


func _init() -> void:
	mouse_filter = MOUSE_FILTER_PASS
	add_child(_column)
	_text = Styling.add_label(_column, true)
	_question = Styling.add_label(_column, true)
	_column.add_child(_footer)
	_footer.add_child(_tags)
	_tags.size_flags_horizontal = SIZE_EXPAND_FILL
	_tags.size_flags_vertical = SIZE_SHRINK_CENTER
	_emotion = Styling.add_label(_tags)
	_shared = Styling.add_label(_tags)
	_day = Styling.add_label(_tags)
	var kinds := {_text: &"_Memory", _question: &"_Question", _day: &"_Day"}
	for label: Label in [_text, _question, _emotion, _shared, _day]:
		label.theme_type_variation = kinds.get(label, &"_Tag")
	for button: Button in [_first, _second]:
		button.auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
		button.size_flags_vertical = SIZE_SHRINK_END
		_footer.add_child(button)
	_first.pressed.connect(_press_first)
	_second.pressed.connect(_press_second)


## One theme for all the cards. Overrides on each of their parts make a long list slow to open.
static func make_theme(items: ThemeItems) -> Theme:
	var made := Theme.new()
	for variation: StringName in _LABELS:
		made.set_type_variation(variation, &"Label")
		made.set_font(&"font", variation, items.font())
		made.set_font_size(&"font_size", variation, items.scaled_font_size(_LABELS[variation].x))
		made.set_color(&"font_color", variation, items.text_color(_LABELS[variation].y))
	made.set_stylebox(&"normal", &"_Tag", Styling.stylebox(items, &"tag", 0.13, Vector2(0.5, 0.06)))
	made.set_stylebox(
		&"panel", &"PanelContainer", Styling.stylebox(items, &"memory", 0.07, Vector2(0.7, 0.5))
	)
	made.set_font_size(&"font_size", &"TextEdit", items.font_size())
	made.set_font_size(&"font_size", &"Button", items.scaled_font_size(0.85))
	made.set_constant(&"separation", &"VBoxContainer", items.scaled_font_size(0.35))
	made.set_constant(&"separation", &"HBoxContainer", items.scaled_font_size(0.35))
	made.set_constant(&"h_separation", &"HFlowContainer", items.scaled_font_size(0.35))
	return made


func _draw() -> void:
	if has_focus():
		draw_style_box(get_theme_stylebox(&"focus", &"Button"), Rect2(Vector2.ZERO, size))


func show_memory(memory: Dictionary, emotion: String, day: int, is_editable: bool) -> void:
	_is_editable = is_editable
	_text.text = memory.text
	_emotion.text = emotion if emotion.length() <= 20 else emotion.left(19) + "…"
	_emotion.visible = not emotion.is_empty()
	_shared.text = atr("Shared")
	_shared.visible = memory.shared
	_day.text = atr("Day {day}").format({day = day})
	# The engine translates this name, so it must differ from the memory's bare text.
	accessibility_name = "%s: %s" % [_day.text, memory.text]
	if not is_editable:
		close()
	_update_controls()


func holds_focus() -> bool:
	var focused := get_viewport().gui_get_focus_owner() if is_inside_tree() else null
	return focused != null and (focused == self or is_ancestor_of(focused))


func is_typing() -> bool:
	return _field != null and _field.has_focus()


func take_focus() -> void:
	var firsts: Array[Control] = [_first, _field, _second]
	(firsts[state] if _is_editable else self).grab_focus()


## Leaves an edit or a confirmation, changing nothing.
func close() -> void:
	if state == State.READING:
		return
	var had_focus := holds_focus()
	var opener := _first if state == State.EDITING else _second
	state = State.READING
	_update_controls()
	if had_focus:
		(opener if _is_editable else self).grab_focus()


## Handles the keys and buttons that the card's controls would get wrong. True if it did.
func take_input(event: InputEvent) -> bool:
	var submit := &"ui_accept" if event is InputEventJoypadButton else &"ui_text_submit"
	if state != State.READING and event.is_action_pressed(&"ui_cancel"):
		close()
	elif is_typing() and event.is_action_pressed(submit, false, true):
		_save()
	else:
		return false
	return true


func _press_first() -> void:
	match state:
		State.READING:
			_edit()
		State.EDITING:
			_save()
		State.CONFIRMING:
			deleted.emit()


# Keep takes the place of Delete, so that a double click loses nothing.
func _press_second() -> void:
	if state == State.READING:
		_enter(State.CONFIRMING)
	else:
		close()


func _edit() -> void:
	if not _field:
		_field = TextEdit.new()
		_field.wrap_mode = TextEdit.LINE_WRAPPING_BOUNDARY
		_field.scroll_fit_content_height = true
		_field.tab_input_mode = false
		_field.text_changed.connect(_update_controls)
		_text.add_sibling(_field)
	_field.accessibility_name = atr("Memory")
	_field.text = _text.text
	_field.clear_undo_history()
	_enter(State.EDITING)
	_field.set_caret_line(_field.get_line_count() - 1)
	_field.set_caret_column(_field.text.length())


func _enter(next: State) -> void:
	opened.emit()
	state = next
	_update_controls()
	take_focus()


func _update_controls() -> void:
	var is_editing := state == State.EDITING
	_text.visible = not is_editing
	if _field:
		_field.visible = is_editing
	var captions: Array[String] = [atr("Edit"), atr("Delete"), ""]
	if is_editing:
		captions = [atr("Save"), atr("Cancel"), _text_problem()]
	elif state == State.CONFIRMING:
		captions = [atr("Forget"), atr("Keep"), atr("Forget this for good?")]
	for button: Button in [_first, _second]:
		button.text = captions.pop_front()
		button.accessibility_name = "%s: %s" % [button.text, _text.text]
		button.visible = _is_editable
		button.custom_minimum_size.x = button.get_theme_font_size(&"font_size") * 4.0
	_question.text = captions[0]
	_question.visible = not _question.text.is_empty()
	_first.disabled = is_editing and _question.visible
	# A card without buttons takes the focus itself, so that a gamepad can still scroll to it.
	focus_mode = FOCUS_NONE if _is_editable else FOCUS_ALL


func _text_problem() -> String:
	var length := _field.text.strip_edges().length()
	if length > _LONGEST:
		return atr("Use at most {count} characters.").format({count = _LONGEST})
	return "" if length else atr("Write something, or cancel.")


func _save() -> void:
	if _text_problem().is_empty():
		close()
		if _field.text != _text.text:
			reworded.emit(_field.text.strip_edges())
