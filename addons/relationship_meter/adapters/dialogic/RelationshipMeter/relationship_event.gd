@tool
extends DialogicEvent
## What the deed and gift events share. Every field can hold a Dialogic {variable}.

const _SVG := '<svg width="64" height="64" viewBox="0 0 16 16"><path fill="#fff" d="%s"/></svg>'

## The character_id of the one that it is done to.
var character := ""

var _icon_outline := ""
var _icon: Texture2D


func _init() -> void:
	event_category = "Logic"
	set_default_color("Color6")


func _execute() -> void:
	var relationships := dialogic.get_node("/root/Relationships")
	dialogic.get_node("RelationshipSaves").act_once(_act.bind(relationships, _filled(character)))
	finish()


func _act(_relationships: Node, _id: String) -> void:
	pass


# Drawn here, since Dialogic asks for it before a newly copied image would have been imported.
func _get_icon() -> Resource:
	if _icon == null:
		var image := Image.new()
		image.load_svg_from_string(_SVG % _icon_outline)
		_icon = ImageTexture.create_from_image(image)
	return _icon


func _filled(text: String) -> String:
	return dialogic.VAR.parse_variables(text).strip_edges()


# Each field is text, and has the same name in a timeline as here.
func _parameters(fields: Array[String]) -> Dictionary:
	var parameters := {}
	for field in fields:
		parameters[field] = {"property": field, "default": ""}
	return parameters


func _add_character_field(left_text: String) -> void:
	var options := {
		"left_text": left_text, "placeholder": "character_id", "suggestions_func": _suggest_ids
	}
	add_header_edit("character", ValueType.DYNAMIC_OPTIONS, options)


func _suggest_ids(typed: String) -> Dictionary:
	var ids := _open_meters().map(func(meter: Node) -> String: return meter.get_resolved_id())
	return _suggestions(typed, ids + DialogicResourceUtil.get_character_directory().keys())


# What was typed is on offer too: most characters are in scenes that are not open.
func _suggestions(typed: String, names: Array) -> Dictionary:
	var suggestions := {}
	for each: String in names + [typed]:
		if each:
			suggestions[each] = {"value": each}
	return suggestions


func _open_meters() -> Array:
	var meters := []
	# By name, since an exported game has no such class.
	for root: Node in Engine.get_singleton("EditorInterface").get_open_scene_roots():
		meters += root.find_children("*", "RelationshipMeter", true, false)
	return meters
