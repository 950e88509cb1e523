@tool
extends EditorExportPlugin
## Exports the game's own Python files, which are those whose names end in rules.py.

const _ENDING := "rules.py"


func _get_name() -> String:
	return "AddonRelationshipMeterScripts"


func _export_begin(_features: PackedStringArray, _debug: bool, _path: String, _flags: int) -> void:
	_add_scripts("res://")


# A preset's own filter may name a script too, which would then be stored twice.
func _export_file(path: String, _type: String, _features: PackedStringArray) -> void:
	if path.ends_with(_ENDING):
		skip()


# The editor's own list of files has no Python, and may lack a folder that was just made.
func _add_scripts(folder: String) -> void:
	if FileAccess.file_exists(folder.path_join(".gdignore")):
		return
	for file in DirAccess.get_files_at(folder):
		var path := folder.path_join(file)
		if file.ends_with(_ENDING) and not _is_excluded(path):
			add_file(path, FileAccess.get_file_as_bytes(path), false)
	for inner in DirAccess.get_directories_at(folder):
		if not inner.begins_with("."):
			_add_scripts(folder.path_join(inner))


# Godot does not apply the preset's filter to what a plugin adds.
func _is_excluded(path: String) -> bool:
	for filter in get_export_preset().get_exclude_filter().split(",", false):
		var pattern := filter.strip_edges()
		if path.matchn(pattern) or path.trim_prefix("res://").matchn(pattern):
			return true
	return false
