@tool
extends MarginContainer
## Shows the id that results from a character_id with {parent} in it.

const Look := preload("../look.gd")

var _meter: Node
var _label := Look.note("", &"font_readonly_color")


func _init(meter: Node) -> void:
	_meter = meter
	name = "ResolvedId"
	add_child(_label)
	meter.connect(&"rules_changed", _refresh)
	_refresh()


func _refresh() -> void:
	visible = "{parent}" in _meter.get("character_id")
	var root := EditorInterface.get_edited_scene_root()
	if _meter == root:
		_label.text = "The id comes from the node that this scene is put under."
		return
	_label.text = 'The id is "%s".' % _meter.call(&"get_resolved_id")
	if _meter.get_parent() == root:
		_label.text += " Each instance of this scene uses its own name."
