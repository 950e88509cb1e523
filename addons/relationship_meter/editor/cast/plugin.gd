@tool
extends EditorPlugin
## Registers the tools for cast sheets. The Cast panel appears when a sheet is first opened.
##
## The importers must be there even without the extension, or Godot would import each sheet as a
## translation.

const CastExport := preload("export.gd")
const CastInspector := preload("inspector.gd")
const CastPanel := preload("panel.gd")
const Importer := preload("importer.gd")
const Sheets := preload("sheets.gd")

var _sheets := Sheets.new()
var _importers: Array[Importer] = [Importer.new(false), Importer.new(true)]
var _export := CastExport.new(_sheets)
var _inspector := CastInspector.new(_sheets)
var _panel: CastPanel
## Asked once, because the extension can load later, if its runtime is copied in.
var _has_extension := ClassDB.class_exists(&"RelationshipMeter")


func _enter_tree() -> void:
	for importer in _importers:
		add_import_plugin(importer)
	add_export_plugin(_export)
	if _has_extension:
		add_inspector_plugin(_inspector)
		_inspector.sheet_opened.connect(_show_sheet, CONNECT_DEFERRED)
		var files := EditorInterface.get_resource_filesystem()
		files.filesystem_changed.connect(_sheets.invalidate)
		files.resources_reimported.connect(_sheets.invalidate.unbind(1))
		resource_saved.connect(_sheets.invalidate.unbind(1))


func _exit_tree() -> void:
	for importer in _importers:
		remove_import_plugin(importer)
	remove_export_plugin(_export)
	if _has_extension:
		remove_inspector_plugin(_inspector)
	if _panel:
		remove_control_from_bottom_panel(_panel)
		_panel.free()


func _notification(what: int) -> void:
	if what == NOTIFICATION_APPLICATION_FOCUS_IN:  # Godot does not watch a .tsv.
		_sheets.invalidate()


func _show_sheet(path: String, row: int) -> void:
	if _panel == null:
		_panel = CastPanel.new(_sheets)
		add_control_to_bottom_panel(_panel, "Cast")
	make_bottom_panel_item_visible(_panel)
	_panel.show_sheet(path, row)
