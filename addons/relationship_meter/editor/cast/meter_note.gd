@tool
extends VBoxContainer
## Says which rows of the project's cast sheets have a meter's character.

signal row_chosen(path: String, row: int)

const Look := preload("../look.gd")
const Sheets := preload("sheets.gd")

var _meter: Node
var _sheets: Sheets


func _init(meter: Node, sheets: Sheets) -> void:
	_meter = meter
	_sheets = sheets
	name = "CastNote"
	meter.connect(&"rules_changed", _refresh)
	sheets.changed.connect(_refresh)
	_refresh()


func _refresh() -> void:
	Look.clear(self)
	var id: String = _meter.call(&"get_resolved_id") if is_instance_valid(_meter) else ""
	var rows: Dictionary = _sheets.rows_of(id) if id else {}
	visible = not rows.is_empty()
	for path: String in rows:
		var link := LinkButton.new()
		link.text = "In the cast: %s, row %d" % [path.get_file(), rows[path]]
		link.tooltip_text = path
		link.add_theme_font_size_override(&"font_size", Look.small_font_size())
		link.pressed.connect(row_chosen.emit.bind(path, rows[path]))
		add_child(link)
	var text := "Once the game loads that sheet, the row gives whatever is not set here."
	text += " The tier lines and the forecast above leave the row out."
	add_child(Look.note(text, &"font_readonly_color"))
