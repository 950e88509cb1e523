@tool
extends "relationship_event.gd"
## Adds a modifier, such as a charm or a grudge, or removes one.

## "add" or "remove".
var action := "add"
## The modifier's key.
var key := ""
var amount := ""
var days := ""
var fades := false
var stacks := ""
var axis := ""
var reason := ""
var gain_scale := ""


func _init() -> void:
	super()
	event_name = "Modifier"
	event_description = "Adds or removes a passing effect on how a character feels."
	event_sorting_index = 22
	_icon_outline = "M4 3h8v1.5L9 8l3 3.5V13H4v-1.5L7 8 4 4.5z"
	_fields = {action = "add", character = "", key = "", amount = ""}
	_options = {
		days = TYPE_INT,
		fades = TYPE_BOOL,
		stacks = TYPE_INT,
		axis = TYPE_STRING,
		reason = TYPE_STRING,
		gain_scale = TYPE_FLOAT,
	}


func get_shortcode() -> String:
	return "relationship_modifier"


func build_event_editor() -> void:
	var adds := 'action == "add"'
	_add_actions({add = "Add", remove = "Remove"})
	_add_header_text("key", "the modifier", "charm")
	_add_header_text("amount", "worth", "10", adds)
	_add_character_field("on")
	_add_body_text("days", "Days:", "until removed", adds)
	_add_body_switch("fades", "Fades:", adds)
	_add_body_text("stacks", "Stacks:", "1", adds)
	add_body_line_break(adds)
	_add_body_text("axis", "Axis:", "the main one", adds)
	_add_body_text("reason", "Reason:", "the key", adds)
	_add_body_text("gain_scale", "Gains count times:", "1", adds)


func _prepare(relationships: Node) -> Callable:
	var id := _filled(character)
	match action:
		"add":
			# One that only scales gains needs no amount.
			var worth := 0.0 if gain_scale and not amount else _number("amount")
			return relationships.add_modifier.bind(id, _filled(key), worth, _chosen_options())
		"remove":
			_warn_unused(["amount"] + _options.keys(), 'action="remove"')
			return relationships.remove_modifier.bind(id, _filled(key))
	return _refuse_action(["add", "remove"])
