@tool
extends "relationship_event.gd"
## Enters the tier that waits for its promotion, as at the end of a rank-up scene.


func _init() -> void:
	super()
	event_name = "Promotion"
	event_description = "Lets a character into the tier that waits for its promotion, if one does."
	event_sorting_index = 27
	_icon_outline = "M8 2l5 4v2.5l-5-4-5 4V6zM8 7l5 4v2.5l-5-4-5 4V11z"
	_fields = {character = ""}


func get_shortcode() -> String:
	return "relationship_promotion"


func build_event_editor() -> void:
	_add_character_field("Promote")


func _prepare(relationships: Node) -> Callable:
	return relationships.promote.bind(_filled(character))
