@tool
extends VBoxContainer
## A list of lines under a heading. It keeps its scroll while the lines stay the same.

const Look := preload("../look.gd")

var _heading := Look.note("", &"font_readonly_color")
var _list := ItemList.new()
var _shown := []


func _init(title: String) -> void:
	name = title
	size_flags_horizontal = SIZE_EXPAND_FILL
	_list.size_flags_vertical = SIZE_EXPAND_FILL
	_list.accessibility_name = title
	add_child(_heading)
	add_child(_list)


func show_lines(heading: String, lines: Array) -> void:
	_heading.text = heading
	if lines != _shown:
		_shown = lines
		_list.clear()
		for line: String in lines:
			_list.add_item(line)
