@tool
extends VBoxContainer
## Draws what others feel about the chosen character, and what it feels about them.

const Diagram := preload("diagram.gd")
const Look := preload("../look.gd")

## For a tier below the base tier, the base tier, and one above it.
const _COLORS: Array[StringName] = [&"error_color", &"font_readonly_color", &"success_color"]
## The chosen character stays in sight beside a long column.
const _LOWEST_CENTRE := 1.5

var diagram := Diagram.new()

var _caption := Look.note("", &"font_readonly_color")
var _shown := {}


func _init() -> void:
	name = "Opinions"
	add_child(_caption)
	add_child(diagram)


func show_snapshot(snapshot: Dictionary) -> void:
	var opinions: Dictionary = snapshot.get("opinions", _shown)
	if opinions == _shown:
		return
	_shown = opinions
	diagram.clear()
	_caption.text = ""
	if opinions.is_empty():
		return
	var rows := maxi(opinions.about.size(), opinions.of.size())
	var place := Vector2(1.0, clampf((rows - 1) / 2.0, 0.0, _LOWEST_CENTRE))
	var centre := diagram.add_box(place, opinions.name, "", true)
	for row: int in opinions.about.size():
		var opinion: Dictionary = opinions.about[row]
		diagram.add_arrow(_add_box(opinion, 0, row), centre, _COLORS[opinion.side + 1])
	for row: int in opinions.of.size():
		var opinion: Dictionary = opinions.of[row]
		diagram.add_arrow(centre, _add_box(opinion, 2, row), _COLORS[opinion.side + 1])
	_caption.text = "An arrow runs from who feels it to whom it is about, strongest first."
	if opinions.left_out:
		_caption.text += " %d weaker ones are left out." % opinions.left_out


func _add_box(opinion: Dictionary, column: int, row: int) -> Button:
	var text := "%s: %s %s" % [opinion.name, Look.number(opinion.value), opinion.tier]
	return diagram.add_box(Vector2(column, row), text, opinion.key)
