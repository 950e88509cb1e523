@tool
extends EditorInspectorPlugin
## Opens a sheet in the Cast panel, and shows on a meter which sheets have its character.

signal sheet_opened(path: String, row: int)

const Importer := preload("importer.gd")
const Look := preload("../look.gd")
const MeterNote := preload("meter_note.gd")
const Sheets := preload("sheets.gd")

var _sheets: Sheets


func _init(sheets: Sheets) -> void:
	_sheets = sheets


func _can_handle(object: Object) -> bool:
	if object is Resource:
		return Importer.is_cast(object.resource_path)
	return object.is_class("RelationshipMeter")


func _parse_begin(object: Object) -> void:
	if object is Resource:
		add_custom_control(Look.note("This is a cast sheet. The Cast panel shows it as a table."))
		sheet_opened.emit(object.resource_path, 0)


func _parse_property(
	object: Object,
	_type: Variant.Type,
	property: String,
	_hint: PropertyHint,
	_hint_text: String,
	_usage: int,
	_is_wide: bool
) -> bool:
	# A custom control goes above its property, and this one belongs under character_id.
	if property == "target_id" and object is Node:
		var note := MeterNote.new(object, _sheets)
		note.row_chosen.connect(sheet_opened.emit)
		add_custom_control(note)
	return false
