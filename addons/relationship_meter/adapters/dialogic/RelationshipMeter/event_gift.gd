@tool
extends "deed_options.gd"
## Gives a character an item.

## The item's id.
var item := ""
## The item's tags, with commas between them.
var tags := ""
## A Dialogic variable that gets the reaction, such as "loved".
var reaction_variable := ""
## Multiplies a liked or loved gift, and no other.
var quality := ""
## Whether the target, which must be a character, gets the same gift back.
var mutual := false


func _init() -> void:
	super()
	event_name = "Gift"
	event_description = "Gives an item to a character, who judges it by their tastes."
	event_sorting_index = 21
	_icon_outline = (
		"M3 6h4.5v2H3zM8.5 6H13v2H8.5zM4 8.6h3.5V13H4zM8.5 8.6H12V13H8.5z"
		+ "M8 5.5C2 5.5 6 0.5 8 5.5C10 0.5 14 5.5 8 5.5z"
	)
	_fields = {character = "", item = "", tags = "", reaction_variable = ""}
	_options.merge({quality = TYPE_FLOAT, mutual = TYPE_BOOL})


func get_shortcode() -> String:
	return "relationship_gift"


func build_event_editor() -> void:
	_add_header_text("item", "Give", "item")
	_add_character_field("to")
	_add_body_text("tags", "Tags:", "food, sweet")
	_add_body_text("quality", "Quality:", "1")
	_add_body_text("reaction_variable", "Put the reaction in variable:")
	add_body_line_break()
	_add_option_fields()
	_add_body_switch("mutual", "Mutual:")


func _prepare(relationships: Node) -> Callable:
	var gift := [_filled(character), _filled(item), _list("tags"), _chosen_options()]
	return _give.bind(relationships, gift)


func _give(relationships: Node, gift: Array) -> void:
	_store(reaction_variable, relationships.give_gift.callv(gift))


# A save that the gift's own signals made has the gift, but not yet the variable.
func _catch_up(relationships: Node) -> void:
	_store(reaction_variable, relationships.last_receipt(_filled(character)).get("reaction", ""))
