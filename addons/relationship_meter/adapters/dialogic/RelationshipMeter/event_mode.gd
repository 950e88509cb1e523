@tool
extends "relationship_event.gd"
## Changes a relationship's mode, as at a wedding. Saves keep it.

## One of the profile's modes.
var mode := ""


func _init() -> void:
	super()
	event_name = "Mode"
	event_description = "Changes what a character is to the player, such as dating or married."
	event_sorting_index = 24
	_icon_outline = "M8 5.5a4 4 0 1 0 .01 0zM8 7a2.5 2.5 0 1 1-.01 0zM6 3.5 7 2h2l1 1.5-2 2z"
	_fields = {character = "", mode = ""}


func get_shortcode() -> String:
	return "relationship_mode"


func build_event_editor() -> void:
	_add_character_field("Put")
	var modes := {
		"left_text": "in the mode",
		"placeholder": "married",
		"suggestions_func": _suggest_parts.bind("modes"),
	}
	add_header_edit("mode", ValueType.DYNAMIC_OPTIONS, modes)


func _prepare(relationships: Node) -> Callable:
	return relationships.set_mode.bind(_filled(character), _filled(mode))
