@tool
extends Control
## Names the rows of the list of parts that follows it, and marks the one that a problem is in.
##
## It relabels Godot's own array editor, to keep that editor's dragging and menus. Godot labels each
## row with its index, and a dock is too narrow to show the resource's name as well.

var _profile: Resource
var _list: String
var _part_word: String
var _editor: EditorProperty
var _button: Button


func _init(profile: Resource, list: String, part_word: String) -> void:
	_profile = profile
	_list = list
	_part_word = part_word
	hide()
	ready.connect(_find_editor, CONNECT_DEFERRED)


func _find_editor() -> void:
	for sibling in get_parent().get_children() if is_inside_tree() else []:
		if sibling is EditorProperty and sibling.get_edited_property() == _list:
			_editor = sibling
			for button: Button in sibling.find_children("*", "Button", false, false):
				_button = button
				# The editor has no signal for an update, but each one rewrites this button.
				button.draw.connect(_rename, CONNECT_DEFERRED)
				_rename()


func _rename() -> void:
	var parts: Array = _profile.get(_list)
	_button.text = "%d %s" % [parts.size(), _part_word if parts.size() == 1 else _list]
	var problem: String = _profile.call(&"get_problem")
	for row: EditorProperty in _editor.find_children("*", "EditorProperty", true, false):
		var index := row.get_edited_property().trim_prefix("indices/")
		if _parent_row(row) != _editor or not index.is_valid_int() or int(index) >= parts.size():
			continue
		var part: Resource = parts[int(index)]
		var title: String = part.get("name") if part else ""
		var is_at_fault := "%s[%s]" % [_list, index] in problem
		if row.label != (title if title else index) or row.draw_warning != is_at_fault:
			row.label = title if title else index
			row.draw_warning = is_at_fault
		if part and not part.changed.is_connected(_rename):
			part.changed.connect(_rename, CONNECT_DEFERRED)


static func _parent_row(row: Node) -> Node:
	var parent := row.get_parent()
	return parent if parent is EditorProperty else _parent_row(parent)
