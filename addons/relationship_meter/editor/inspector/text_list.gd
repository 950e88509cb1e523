@tool
extends EditorProperty
## Edits a list of names as text: "bun, melon". With amounts, it is "mercy: 6, greed: -4".

const Look := preload("../look.gd")

const _SEPARATORS := "[,;|\\n]"

var _has_amounts: bool
var _field := TextEdit.new()
var _problem := Look.note("", &"error_color")


func _init(has_amounts: bool, example: String) -> void:
	_has_amounts = has_amounts
	_field.placeholder_text = example
	_field.wrap_mode = TextEdit.LINE_WRAPPING_BOUNDARY
	_field.scroll_fit_content_height = true
	_field.tab_input_mode = false
	_field.text_changed.connect(_on_typed)
	_field.focus_exited.connect(_reformat)
	_problem.hide()
	var column := VBoxContainer.new()
	column.add_child(_field)
	column.add_child(_problem)
	add_child(column)
	set_bottom_editor(column)
	add_focusable(_field)


## Whether [param value] survives as text. A name with a comma, which a script can set, does not.
static func can_show(value: Variant) -> bool:
	var names := PackedStringArray(value.keys() if value is Dictionary else value)
	return _split(",".join(names)) == names


func _update_property() -> void:
	var value: Variant = get_edited_object().get(get_edited_property())
	if not _field.has_focus() or value != _parse():
		_show_value(value)


func _set_read_only(is_read_only: bool) -> void:
	_field.editable = not is_read_only


func _show_value(value: Variant) -> void:
	var entries := PackedStringArray()
	for key: String in value:
		entries.append(
			"%s: %s" % [key, String.num(value[key]).trim_suffix(".0")] if _has_amounts else key
		)
	_field.text = ", ".join(entries)
	_field.accessibility_name = label
	_problem.hide()


func _on_typed() -> void:
	var value: Variant = _parse()
	if value != null and value != get_edited_object().get(get_edited_property()):
		emit_changed(get_edited_property(), value, &"", true)


## Rewrites the text in its standard form. Text that cannot be parsed stays, above its error.
func _reformat() -> void:
	if not _problem.visible and is_instance_valid(get_edited_object()):
		_show_value(get_edited_object().get(get_edited_property()))


## Returns the text's value. If it cannot be parsed, this shows why and returns null.
func _parse() -> Variant:
	_problem.hide()
	var entries := _split(_field.text)
	if not _has_amounts:
		return entries
	var amounts: Dictionary[String, float] = {}
	for entry in entries:
		var key := entry.left(maxi(entry.rfind(":"), 0)).strip_edges()
		var amount := entry.substr(entry.rfind(":") + 1).strip_edges()
		if not key or not amount.is_valid_float():
			return _show_error(
				'"%s" is unclear. Write it like %s' % [entry, _field.placeholder_text]
			)
		if key in amounts:
			return _show_error('"%s" is there twice. Keep one' % key)
		amounts[key] = amount.to_float()
	return amounts


func _show_error(problem: String) -> Variant:
	_problem.text = "Not kept yet: %s." % problem
	_problem.show()
	return null


static func _split(text: String) -> PackedStringArray:
	var entries := PackedStringArray()
	for entry in RegEx.create_from_string(_SEPARATORS).sub(text, ",", true).split(","):
		if entry.strip_edges():
			entries.append(entry.strip_edges())
	return entries
