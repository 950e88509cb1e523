@tool
extends VBoxContainer
## Says when other meters in the scene have the same personality, and offers this meter its own.
##
## Duplicating a node does not duplicate its resources, so a copied NPC starts out like this.

const Look := preload("../look.gd")

var _meter: Node
var _label := Look.note("", &"warning_color")


func _init(meter: Node) -> void:
	_meter = meter
	name = "SharedPersonality"
	var button := Button.new()
	button.text = "Make Personality Unique"
	button.tooltip_text = "Gives this meter a copy of the personality, which only it uses."
	button.pressed.connect(_make_unique)
	add_child(_label)
	add_child(button)
	meter.connect(&"rules_changed", _refresh)
	_refresh()


func _refresh() -> void:
	var others := _other_users()
	visible = not others.is_empty()
	if visible:
		var who := '"%s"' % _title_of(others[0])
		if others.size() > 1:
			who += " and %d more" % (others.size() - 1)
		_label.text = "This personality is shared with %s. An edit changes theirs too." % who


func _other_users() -> Array[Node]:
	var root := EditorInterface.get_edited_scene_root()
	var personality: Resource = _meter.get("personality")
	if root == null or personality == null:
		return []
	var meters := root.find_children("*", "RelationshipMeter")
	if root.is_class("RelationshipMeter"):
		meters.push_front(root)
	return meters.filter(
		func(other: Node) -> bool:
			return other != _meter and other.get("personality") == personality
	)


func _title_of(meter: Node) -> String:
	var id: String = meter.call(&"get_resolved_id")
	return id if id else String(meter.name)


func _make_unique() -> void:
	# Through the Inspector's own row, which makes the undo step and counts a resource's users.
	for row in get_parent().get_children():
		if row is EditorProperty and row.get_edited_property() == &"personality":
			# A shallow copy, so that the personality that it inherits stays shared.
			row.emit_changed(&"personality", _meter.get("personality").duplicate())
