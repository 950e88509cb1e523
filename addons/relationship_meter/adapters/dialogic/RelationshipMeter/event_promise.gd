@tool
extends "relationship_event.gd"
## Makes a promise to a character, or ends one.

## "make", "keep", "break" or "cancel".
var action := "make"
## The promise's key.
var key := ""
var days := ""
## What keeping it and breaking it do: each an amount, or a deed's name.
var kept := ""
var broken := ""
## Whether it is kept, and not broken, when its days have passed.
var by_waiting := false
## Whether its reward passes the daily limit.
var unlimited := false


func _init() -> void:
	super()
	event_name = "Promise"
	event_description = "Makes, keeps, breaks or cancels a promise."
	event_sorting_index = 23
	_icon_outline = "M2.5 8.5 4 7l2.5 2.5L12 4l1.5 1.5-7 7z"
	_fields = {action = "make", character = "", key = "", days = ""}
	_options = {kept = TYPE_NIL, broken = TYPE_NIL, by_waiting = TYPE_BOOL, unlimited = TYPE_BOOL}


func get_shortcode() -> String:
	return "relationship_promise"


func build_event_editor() -> void:
	var makes := 'action == "make"'
	_add_actions({"make": "Make", "keep": "Keep", "break": "Break", "cancel": "Cancel"})
	_add_header_text("key", "the promise", "roof")
	_add_character_field("to")
	_add_header_text("days", "due in days:", "3", makes)
	_add_body_text("kept", "If kept:", "an amount or a deed", makes)
	_add_body_text("broken", "If broken:", "an amount or a deed", makes)
	add_body_line_break(makes)
	_add_body_switch("by_waiting", "Kept by waiting:", makes)
	_add_body_switch("unlimited", "No daily limit:", makes)


func _prepare(relationships: Node) -> Callable:
	var id := _filled(character)
	match action:
		"make":
			return relationships.make_promise.bind(
				id, _filled(key), _whole("days"), _chosen_options()
			)
		"keep", "break", "cancel":
			_warn_unused(["days"] + _options.keys(), 'action="%s"' % action)
			return Callable(relationships, action + "_promise").bind(id, _filled(key))
	return _refuse_action(["make", "keep", "break", "cancel"])
