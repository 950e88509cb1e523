@tool
extends EditorExportPlugin
## Exports each cast sheet unchanged, along with the text of every profile that a sheet could name.

const Importer := preload("importer.gd")
const Sheets := preload("sheets.gd")

# load_cast looks for the profiles' text here. Beside the exported binary copies, each profile
# would appear twice in a listing of its folder.
const _PROFILE_TEXTS := "res://.godot/relationship_meter/"

var _sheets: Sheets


func _init(sheets: Sheets) -> void:
	_sheets = sheets


func _get_name() -> String:
	return "AddonRelationshipMeterCast"


func _export_begin(_features: PackedStringArray, _debug: bool, _path: String, _flags: int) -> void:
	_sheets.invalidate()
	for path in _sheets.paths():
		if path.ends_with(Sheets.TSV_ENDING):
			_add_sheet(path)


func _export_file(path: String, type: String, _features: PackedStringArray) -> void:
	if Importer.is_cast(path):
		_add_sheet(path)
		skip()
	elif path.get_extension() == "tres" and type.begins_with("Relationship"):
		add_file(path.replace("res://", _PROFILE_TEXTS), FileAccess.get_file_as_bytes(path), false)


func _add_sheet(path: String) -> void:
	add_file(path, FileAccess.get_file_as_bytes(path), false)
	# These are only warnings, because the game's year may be longer than the editor assumes.
	for problem: Dictionary in _sheets.read(path).get("problems", []):
		var warning := EditorExportPlatform.EXPORT_MESSAGE_WARNING
		get_export_platform().add_message(warning, "Cast", "%s: %s" % [path, problem.text])
