@tool
extends "relationship_event.gd"
## Marks a character as dead, departed or locked out, or brings it back.

## "retire" or "return".
var action := "retire"


func _init() -> void:
	super()
	event_name = "Retirement"
	event_description = "Takes a character out of the story, so that its feelings no longer change."
	event_sorting_index = 29
	_icon_outline = "M3 2.5h6V4H4.5v8H9v1.5H3zM7 7.2h3.5V5L14 8l-3.5 3V8.8H7z"
	_fields = {action = "retire", character = ""}


func get_shortcode() -> String:
	return "relationship_retirement"


func build_event_editor() -> void:
	_add_actions({"retire": "Retire", "return": "Bring back"})
	_add_character_field("")


func _prepare(relationships: Node) -> Callable:
	if action not in ["retire", "return"]:
		return _refuse_action(["retire", "return"])
	return relationships.set_retired.bind(_filled(character), action == "retire")
