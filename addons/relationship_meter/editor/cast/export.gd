@tool
extends EditorExportPlugin
## Puts each cast sheet into a game as it is, with the text of the profiles that one could name.

const Importer := preload("importer.gd")
const Sheets := preload("sheets.gd")

# The backend looks for them here. At their own paths, a listing of the folder would show two.
const _PROFILE_TEXTS := "res://.godot/relationship_meter/"

var _sheets: Sheets


func _init(sheets: Sheets) -> void:
	_sheets = sheets


func _get_name() -> String:
	return "AddonRelationshipMeterCast"


func _export_begin(_features: PackedStringArray, _debug: bool, _path: String, _flags: int) -> void:
	_sheets.forget()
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
	# Only a warning, since the game's year may differ from the one that the editor checks by.
	for problem: Dictionary in _sheets.read(path).get("problems", []):
		var warning := EditorExportPlatform.EXPORT_MESSAGE_WARNING
		get_export_platform().add_message(warning, "Cast", "%s: %s" % [path, problem.text])
