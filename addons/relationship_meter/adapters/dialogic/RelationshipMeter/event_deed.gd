@tool
extends "deed_options.gd"
## Does a named deed, or one of a plain amount.

## One of the profile's named deeds. If it is empty, the amount is used.
var deed := ""
## For a named deed, a JSON object such as {"consistent": false}.
var details := ""
## What to offer the main axis.
var amount := ""
## What the receipt of an amount says.
var reason := ""
## Whether the target, which must be a character, gets the same deed back.
var mutual := false


func _init() -> void:
	super()
	event_name = "Deed"
	event_description = "Moves how a character feels, by a named deed or by an amount."
	event_sorting_index = 20
	_icon_outline = "M8 5.2C7 2.6 3 3 3 6.4C3 9 6 11 8 13C10 11 13 9 13 6.4C13 3 9 2.6 8 5.2z"
	_fields = {character = "", deed = "", details = "", amount = "", reason = ""}
	_options.mutual = TYPE_BOOL


func get_shortcode() -> String:
	return "relationship_deed"


func build_event_editor() -> void:
	var plain := "deed.is_empty()"
	var deeds := {"left_text": "Do", "placeholder": "a deed", "suggestions_func": _suggest_deeds}
	add_header_edit("deed", ValueType.DYNAMIC_OPTIONS, deeds)
	_add_header_text("amount", "worth", "5", plain)
	_add_character_field("to")
	_add_body_text("reason", "Reason:", "", plain)
	_add_body_text("details", "Details (JSON):", "", "not " + plain)
	add_body_line_break()
	_add_option_fields()
	_add_body_switch("mutual", "Mutual:")


func _prepare(relationships: Node) -> Callable:
	var id := _filled(character)
	if deed.is_empty():
		_warn_unused(["details"], "no named deed")
		return relationships.apply_deed.bind(
			id, _number("amount"), _filled(reason), _chosen_options()
		)
	_warn_unused(["amount", "reason"], "a named deed")
	var json := JSON.new()
	if json.parse(details if details else "{}") != OK or json.data is not Dictionary:
		_refuse("details is '%s'. Use a JSON object, such as {\"dark\": true}." % details)
	return relationships.perform.bind(id, _filled(deed), json.data, _chosen_options())


func _suggest_deeds(typed: String) -> Dictionary:
	return {"(by amount)": {"value": ""}}.merged(_suggest_parts(typed, "deeds"))
