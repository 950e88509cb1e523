@tool
extends PanelContainer
## One memory, with its tags. It is edited, and its deletion confirmed, in place: a pop-up window
## would not follow the game's scale and would take the gamepad's focus with it.

signal reworded(text: String)
signal deleted
signal opened

enum State { READING, EDITING, CONFIRMING }

const Dress := preload("dress.gd")
const Look := preload("look.gd")

# The longest text that a meter accepts.
const _LONGEST := 4096

var state := State.READING

var _memory := {}
var _is_editable := true
var _column := VBoxContainer.new()
var _footer := HBoxContainer.new()
var _tags := HFlowContainer.new()
var _field := TextEdit.new()
var _text: Label
var _question: Label
var _day: Label
var _emotion: Label
var _shared: Label
var _buttons: Dictionary[String, Button] = {}


func _init() -> void:
	mouse_filter = MOUSE_FILTER_PASS
	add_child(_column)
	_text = Dress.label(_column, true)
	_field.wrap_mode = TextEdit.LINE_WRAPPING_BOUNDARY
	_field.scroll_fit_content_height = true
	_field.tab_input_mode = false
	_field.text_changed.connect(_arrange)
	_column.add_child(_field)
	_question = Dress.label(_column, true)
	_column.add_child(_footer)
	_footer.alignment = BoxContainer.ALIGNMENT_END
	_footer.add_child(_tags)
	_tags.size_flags_horizontal = SIZE_EXPAND_FILL
	_tags.size_flags_vertical = SIZE_SHRINK_CENTER
	_emotion = Dress.label(_tags)
	_shared = Dress.label(_tags)
	_day = Dress.label(_tags)
	var actions := {
		Edit = _enter.bind(State.EDITING),
		Delete = _enter.bind(State.CONFIRMING),
		Save = _save,
		Cancel = close,
		# Keep takes the place of Delete, so that a double click loses nothing.
		Forget = deleted.emit,
		Keep = close,
	}
	for action: String in actions:
		var button := Button.new()
		button.name = action
		button.auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
		button.size_flags_vertical = SIZE_SHRINK_END
		button.pressed.connect(actions[action])
		_footer.add_child(button)
		_buttons[action] = button


func _draw() -> void:
	if has_focus():
		draw_style_box(get_theme_stylebox(&"focus", &"Button"), Rect2(Vector2.ZERO, size))


func show_memory(memory: Dictionary, emotion: String, day: int, is_editable: bool) -> void:
	_memory = memory
	_is_editable = is_editable
	_text.text = memory.text
	_emotion.text = emotion if emotion.length() <= 20 else emotion.left(19) + "…"
	_emotion.visible = not emotion.is_empty()
	_shared.text = atr("Shared")
	_shared.visible = memory.shared
	_day.text = atr("Day {day}").format({day = day})
	var captions := {
		Edit = atr("Edit"),
		Delete = atr("Delete"),
		Save = atr("Save"),
		Cancel = atr("Cancel"),
		Keep = atr("Keep"),
		Forget = atr("Forget"),
	}
	for action: String in captions:
		_buttons[action].text = captions[action]
		_buttons[action].accessibility_name = "%s: %s" % [captions[action], memory.text]
	accessibility_name = memory.text
	_field.accessibility_name = atr("Memory")
	if not is_editable:
		close()
	_arrange()


func dress(look: Look) -> void:
	add_theme_stylebox_override(&"panel", Dress.box(look, &"memory", 0.07, Vector2(0.7, 0.5)))
	var tag := Dress.box(look, &"tag", 0.13, Vector2(0.5, 0.06))
	for label: Label in [_emotion, _shared]:
		label.add_theme_stylebox_override(&"normal", tag)
		Dress.text(label, look, 0.78)
	Dress.text(_day, look, 0.78, 0.75)
	Dress.text(_text, look)
	Dress.text(_question, look, 0.9, 0.8)
	for box: Container in [_column, _footer, _tags]:
		Dress.space(box, look, 0.35)
	_field.add_theme_font_size_override(&"font_size", look.font_size())
	for button: Button in _buttons.values():
		button.add_theme_font_size_override(&"font_size", look.scaled(0.85))
		button.custom_minimum_size.x = look.font_size() * 3.4


## Whether the focus is on the card or inside it.
func holds_focus() -> bool:
	var focused := get_viewport().gui_get_focus_owner() if is_inside_tree() else null
	return focused != null and (focused == self or is_ancestor_of(focused))


func is_typing() -> bool:
	return _field.has_focus()


func take_focus() -> void:
	var firsts: Array[Control] = [_buttons.Edit, _field, _buttons.Keep]
	(firsts[state] if _is_editable else self).grab_focus()


## Leaves an edit or a confirmation, changing nothing.
func close() -> void:
	if state == State.READING:
		return
	var had_focus := holds_focus()
	var opener: Button = _buttons.Edit if state == State.EDITING else _buttons.Delete
	state = State.READING
	_arrange()
	if had_focus:
		(opener if _is_editable else self).grab_focus()


## Handles the keys and buttons that the card's controls would get wrong. True if it did.
func take_input(event: InputEvent) -> bool:
	if state != State.READING and event.is_action_pressed(&"ui_cancel"):
		close()
	elif is_typing() and event.is_action_pressed(&"ui_text_submit", false, true):
		_save()
	elif is_typing() and event is InputEventJoypadButton and event.is_action_pressed(&"ui_accept"):
		_save()
	else:
		return false
	return true


func _enter(next: State) -> void:
	opened.emit()
	state = next
	_field.text = _memory.text
	_arrange()
	take_focus()
	_field.clear_undo_history()
	_field.set_caret_line(_field.get_line_count() - 1)
	_field.set_caret_column(_field.text.length())


func _arrange() -> void:
	_text.visible = state != State.EDITING
	_field.visible = state == State.EDITING
	var is_asking := state == State.CONFIRMING
	_question.text = atr("Forget this for good?") if is_asking else _complaint()
	_question.visible = state != State.READING and not _question.text.is_empty()
	_buttons.Save.disabled = not _complaint().is_empty()
	var offered: Array = [["Edit", "Delete"], ["Save", "Cancel"], ["Keep", "Forget"]][state]
	for action in _buttons:
		_buttons[action].visible = _is_editable and action in offered
	# A card without buttons takes the focus itself, so that a gamepad can still scroll to it.
	focus_mode = FOCUS_NONE if _is_editable else FOCUS_ALL


func _complaint() -> String:
	var length := _field.text.strip_edges().length()
	if length > _LONGEST:
		return atr("Use at most {count} characters.").format({count = _LONGEST})
	return "" if length else atr("Write something, or cancel.")


func _save() -> void:
	if _complaint().is_empty():
		close()
		if _field.text != _memory.text:
			reworded.emit(_field.text.strip_edges())
