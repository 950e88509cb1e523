@tool
extends "relationship_event.gd"
## Takes a milestone that waits, so that its scene is played once.

## The milestone to take. If it is empty, the oldest that waits is taken.
var milestone := ""
## A Dialogic variable that gets the milestone's name, or "" if it did not wait.
var variable := ""


func _init() -> void:
	super()
	event_name = "Milestone"
	event_description = "Takes a milestone that was reached, so that its scene is played once."
	event_sorting_index = 28
	_icon_outline = "M4 2.5h1.5v11H4zM6 3h7l-2 2.5L13 8H6z"
	_fields = {character = "", milestone = "", variable = ""}


func get_shortcode() -> String:
	return "relationship_milestone"


func build_event_editor() -> void:
	var milestones := {
		"left_text": "Take the milestone",
		"placeholder": "the oldest",
		"suggestions_func": _suggest_milestones,
	}
	add_header_edit("milestone", ValueType.DYNAMIC_OPTIONS, milestones)
	_add_character_field("of")
	_add_header_text("variable", "into variable", "")


func _prepare(relationships: Node) -> Callable:
	return _take.bind(relationships, _filled(character), _filled(milestone))


func _take(relationships: Node, id: String, wanted: String) -> void:
	_store(variable, relationships.take_milestone(id, wanted))


func _suggest_milestones(typed: String) -> Dictionary:
	return {"(the oldest)": {"value": ""}}.merged(_suggest_parts(typed, "milestones"))
