@tool
extends "relationship_event.gd"
## Does a named deed, or one of a plain amount.

const _PRESETS := "res://addons/relationship_meter/presets/"

## One of the profile's named deeds. If it is empty, the amount is used.
var deed := ""
## For a named deed, a JSON object such as {"consistent": false}.
var details := ""
## What to offer the main axis.
var amount := ""
## What the receipt of an amount says.
var reason := ""


func _init() -> void:
	super()
	event_name = "Deed"
	event_description = "Moves how a character feels, by a named deed or by an amount."
	event_sorting_index = 20
	_icon_outline = "M8 5.2C7 2.6 3 3 3 6.4C3 9 6 11 8 13C10 11 13 9 13 6.4C13 3 9 2.6 8 5.2z"


func get_shortcode() -> String:
	return "relationship_deed"


func get_shortcode_parameters() -> Dictionary:
	return _parameters(["character", "deed", "details", "amount", "reason"])


func build_event_editor() -> void:
	var text := ValueType.SINGLELINE_TEXT
	var plain := "deed.is_empty()"
	var deeds := {"left_text": "Do", "placeholder": "a deed", "suggestions_func": _suggest_deeds}
	add_header_edit("deed", ValueType.DYNAMIC_OPTIONS, deeds)
	add_header_edit("amount", text, {"left_text": "worth", "placeholder": "5"}, plain)
	_add_character_field("to")
	add_body_edit("reason", text, {"left_text": "Reason:"}, plain)
	add_body_edit("details", text, {"left_text": "Details (JSON):"}, "not " + plain)


func _act(relationships: Node, id: String) -> void:
	if deed.is_empty():
		var number := _filled(amount)
		if number.is_valid_float():
			relationships.apply_deed(id, number.to_float(), _filled(reason))
		else:
			_refuse("amount is '%s'. Use a number such as 2.5, or name a deed." % number)
		return
	var json := JSON.new()
	if json.parse(details if details else "{}") == OK and json.data is Dictionary:
		relationships.perform(id, _filled(deed), json.data)
	else:
		_refuse("details is '%s'. Use a JSON object, such as {\"dark\": true}." % details)


func _refuse(problem: String) -> void:
	push_error("%s: %s" % [to_text(), problem])


func _suggest_deeds(typed: String) -> Dictionary:
	var profiles := _open_meters().map(func(meter: Node) -> Resource: return meter.profile)
	for file in ResourceLoader.list_directory(_PRESETS):
		profiles.append(load(_PRESETS + file))
	var names := []
	for profile: Resource in profiles:
		for each: Resource in profile.deeds if profile else []:
			if each:
				names.append(each.name)
	return {"(by amount)": {"value": ""}}.merged(_suggestions(typed, names))
