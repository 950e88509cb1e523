@tool
extends "relationship_event.gd"
## Starts a rumour, lets two characters gossip, or disproves a rumour.

## "start", "gossip" or "disprove".
var action := "start"
## The rumour's key.
var key := ""
var amount := ""
## Who knows it at first, or the two who gossip, with commas between them.
var characters := ""
var days := ""
var retell := ""
var reason := ""
var target_id := ""


func _init() -> void:
	super()
	event_name = "Rumour"
	event_description = "Starts a rumour, passes rumours between two characters, or disproves one."
	event_sorting_index = 26
	_icon_outline = "M3 3.5h10v7H8l-3 2.5v-2.5H3z"
	_fields = {action = "start", key = "", amount = "", characters = ""}
	_options = {days = TYPE_INT, retell = TYPE_FLOAT, reason = TYPE_STRING, target_id = TYPE_STRING}


func get_shortcode() -> String:
	return "relationship_rumour"


func build_event_editor() -> void:
	var starts := 'action == "start"'
	_add_actions({start = "Start", gossip = "Gossip", disprove = "Disprove"})
	_add_header_text("key", "the rumour", "thief", 'action != "gossip"')
	_add_header_text("amount", "worth", "-10", starts)
	_add_header_text("characters", "among", "wren, bram", 'action != "disprove"')
	_add_body_text("days", "Days:", "14", starts)
	_add_body_text("retell", "Retold at:", "0.5", starts)
	_add_body_text("reason", "Reason:", "the key", starts)
	_add_body_text("target_id", "About:", "player", starts)


func _prepare(relationships: Node) -> Callable:
	match action:
		"start":
			var known_by := _list("characters", true)
			return relationships.start_rumour.bind(
				_filled(key), _number("amount"), known_by, _chosen_options()
			)
		"gossip":
			_warn_unused(["key", "amount"] + _options.keys(), 'action="gossip"')
			var pair := _list("characters")
			if pair.size() != 2:
				_refuse("characters is '%s'. Name the two who gossip." % characters)
			return relationships.gossip.bindv(pair)
		"disprove":
			_warn_unused(["characters", "amount"] + _options.keys(), 'action="disprove"')
			return relationships.disprove.bind(_filled(key))
	return _refuse_action(["start", "gossip", "disprove"])
