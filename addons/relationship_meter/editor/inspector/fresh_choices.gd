@tool
extends Node
## Refills each of our drop-downs of names as it opens, so that it offers the names of that moment.
##
## Godot fills a drop-down only when it builds the Inspector. Building the Inspector again after
## each edit would take the keyboard away from a name that is being typed.


func _ready() -> void:
	get_tree().node_added.connect(_on_node_added)


func _on_node_added(node: Node) -> void:
	if not node.is_class("EditorPropertyTextEnum"):
		return
	for drop_down: OptionButton in node.find_children("*", "OptionButton", true, false):
		var refill := _refill.bind(drop_down, node)
		if not drop_down.get_popup().about_to_popup.is_connected(refill):
			drop_down.get_popup().about_to_popup.connect(refill)


func _refill(drop_down: OptionButton, row: EditorProperty) -> void:
	var names: Variant = _names_for(_property_row(row))
	if names == null:
		return
	var current: String = row.get_edited_object().get(row.get_edited_property())
	# As in Godot's own list: a value that is not among the names comes first, and "" clears it.
	var choices: Array = ([current] if current and current not in names else []) + [""] + names
	drop_down.clear()
	for choice: String in choices:
		drop_down.add_item(choice)
		drop_down.set_item_metadata(-1, choice)
	drop_down.select(choices.find(current))


## The row itself, or the row of the array or dictionary that it is an entry of.
func _property_row(row: EditorProperty) -> EditorProperty:
	if not row.get_edited_object().get_class().begins_with("EditorProperty"):
		return row
	var parent := row.get_parent()
	while parent is not EditorProperty:
		parent = parent.get_parent()
	return parent


## The names that the property suggests now. It is null for any property but our lists of names.
func _names_for(row: EditorProperty) -> Variant:
	var object := row.get_edited_object()
	if not _is_ours(object):
		return null
	var entry_hint := "%d/%d:" % [TYPE_STRING, PROPERTY_HINT_ENUM_SUGGESTION]
	for property in object.get_property_list():
		if property.name != row.get_edited_property():
			continue
		var hint: String = property.hint_string
		if property.hint == PROPERTY_HINT_ENUM_SUGGESTION:
			return Array(hint.split(",", false))
		if property.hint == PROPERTY_HINT_TYPE_STRING and hint.begins_with(entry_hint):
			var names := hint.trim_prefix(entry_hint).trim_suffix(";%d:" % TYPE_FLOAT)
			return Array(names.split(",", false))
	return null


func _is_ours(object: Object) -> bool:
	var script: Script = object.get_script()
	while script and not script.get_global_name().begins_with("Relationship"):
		script = script.get_base_script()
	return script != null or object.get_class().begins_with("Relationship")
