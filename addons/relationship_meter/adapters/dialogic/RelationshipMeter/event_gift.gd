@tool
extends "relationship_event.gd"
## Gives a character an item.

## The item's id.
var item := ""
## The item's tags, with commas between them.
var tags := ""
## A Dialogic variable that gets the reaction, such as "loved".
var reaction_variable := ""


func _init() -> void:
	super()
	event_name = "Gift"
	event_description = "Gives an item to a character, who judges it by their tastes."
	event_sorting_index = 21
	_icon_outline = (
		"M3 6h4.5v2H3zM8.5 6H13v2H8.5zM4 8.6h3.5V13H4zM8.5 8.6H12V13H8.5z"
		+ "M8 5.5C2 5.5 6 0.5 8 5.5C10 0.5 14 5.5 8 5.5z"
	)


func get_shortcode() -> String:
	return "relationship_gift"


func get_shortcode_parameters() -> Dictionary:
	return _parameters(["character", "item", "tags", "reaction_variable"])


func build_event_editor() -> void:
	var text := ValueType.SINGLELINE_TEXT
	add_header_edit("item", text, {"left_text": "Give", "placeholder": "item"})
	_add_character_field("to")
	add_body_edit("tags", text, {"left_text": "Tags:", "placeholder": "food, sweet"})
	add_body_edit("reaction_variable", text, {"left_text": "Put the reaction in variable:"})


func _act(relationships: Node, id: String) -> void:
	var tag_list := []
	for tag in _filled(tags).split(","):
		if tag.strip_edges():
			tag_list.append(tag.strip_edges())
	var reaction: String = relationships.give_gift(id, _filled(item), tag_list)
	if reaction_variable:
		dialogic.VAR.set_variable(reaction_variable, reaction)
