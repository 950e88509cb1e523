@tool
extends EditorExportPlugin
## Leaves the editor tools out of a game, and reports a platform on which the addon cannot run.

const Runtime := preload("../runtime.gd")

const _ADDON := "res://addons/relationship_meter/"
const _EDITOR_ONLY: Array[String] = ["editor/", "plugin.gd", "plugin.cfg"]
const _DEBUG_ONLY := "debug/"

var _left_out: Array[String] = []


func _get_name() -> String:
	# Export plugins run in order of name. This must skip a script before "GDScript" compiles it.
	return "AddonRelationshipMeter"


func _export_begin(features: PackedStringArray, debug: bool, path: String, _flags: int) -> void:
	_left_out = _EDITOR_ONLY.duplicate()
	if not debug:
		_left_out.append(_DEBUG_ONLY)
	var problem := Runtime.platform_problem(features, "export again")
	if not problem.is_empty():
		# A plugin cannot stop an export. This shows in the export's report and in the log.
		var error := EditorExportPlatform.EXPORT_MESSAGE_ERROR
		get_export_platform().add_message(error, "Relationship Meter", problem)
	elif "web" in features and path.get_extension() == "html":
		# The exporter would take a file that the extension lists for a library to load.
		var beside := path.get_base_dir().path_join(Runtime.WEB_LICENCES.get_file())
		DirAccess.copy_absolute(Runtime.WEB_LICENCES, beside)


func _export_file(path: String, _type: String, _features: PackedStringArray) -> void:
	for part in _left_out:
		if path.begins_with(_ADDON + part):
			skip()
