@tool
extends "deed_options.gd"
## Has several characters judge a choice by their values.

## The characters' ids, with commas between them.
var characters := ""
## What the choice stands for, with commas between.
var tags := ""


func _init() -> void:
	super()
	event_name = "Reaction"
	event_description = "Has a party approve or disapprove of a choice, each by their own values."
	event_sorting_index = 25
	_icon_outline = "M5 3l3.5 6h-7zM11 13 7.5 7h7z"
	_fields = {characters = "", tags = ""}


func get_shortcode() -> String:
	return "relationship_reaction"


func build_event_editor() -> void:
	_add_header_text("characters", "Let", "wren, bram")
	_add_header_text("tags", "react to", "mercy")
	_add_option_fields()


func _prepare(relationships: Node) -> Callable:
	return relationships.react.bind(
		_list("characters", true), _list("tags", true), _chosen_options()
	)
