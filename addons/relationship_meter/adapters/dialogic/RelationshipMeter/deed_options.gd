@tool
extends "relationship_event.gd"
## The options that deeds, gifts and reactions share.

var once := ""
var scale := ""
var unlimited := false
var contact := true
## Ids, with commas between them.
var seen_by := ""
var rumour := ""


func _init() -> void:
	super()
	_options = {
		once = TYPE_STRING,
		scale = TYPE_FLOAT,
		unlimited = TYPE_BOOL,
		contact = TYPE_BOOL,
		seen_by = TYPE_ARRAY,
		rumour = TYPE_STRING,
	}


func _default_of(option: String) -> Variant:
	return true if option == "contact" else super(option)


func _add_option_fields() -> void:
	_add_body_text("once", "Only once, as:", "an event's id")
	_add_body_text("scale", "Scale:", "1")
	_add_body_switch("unlimited", "No daily limit:")
	_add_body_switch("contact", "In person:")
	add_body_line_break()
	_add_body_text("seen_by", "Seen by:", "wren, bram")
	_add_body_text("rumour", "Becomes the rumour:", "a key")
