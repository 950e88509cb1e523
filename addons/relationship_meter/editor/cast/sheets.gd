@tool
extends RefCounted
## Finds the project's cast sheets, and caches what the rules read in each.

signal changed

const Importer := preload("importer.gd")

## A .tsv is found by its name. It has no importer, since that would take every .tsv in the project.
const TSV_ENDING := ".cast.tsv"
const _INTERNALS := &"RelationshipInternals"

var _paths: Variant  # Null until they are asked for.
var _outlines: Dictionary[String, Dictionary] = {}
var _checksums: Dictionary[String, Array] = {}


## A sheet's columns, rows, characters, problems and warnings. Empty if the addon did not start.
func read(path: String) -> Dictionary:
	if not ClassDB.class_exists(_INTERNALS):
		return {}
	if not _outlines.has(path):
		var internals: RefCounted = ClassDB.instantiate(_INTERNALS)
		_outlines[path] = internals.call(&"describe_cast", path, Importer.days_per_year(path))
		_checksums[path] = _checksum(path)
	return _outlines[path]


func paths() -> Array[String]:
	if _paths == null:
		_paths = _find(EditorInterface.get_resource_filesystem().get_filesystem())
	return _paths


## The row of this character in each sheet that has one, by path.
func rows_of(id: String) -> Dictionary[String, int]:
	var rows: Dictionary[String, int] = {}
	for path in paths():
		if read(path).characters.has(id):
			rows[path] = read(path).characters[id]
	return rows


## Drops what is out of date. Call it when any file changes, since a sheet depends on its profiles.
func invalidate() -> void:
	_paths = null
	for path: String in _outlines.keys():
		if _checksums[path] != _checksum(path):  # A large sheet takes seconds to read.
			_outlines.erase(path)
	changed.emit()


func _checksum(path: String) -> Array:
	return [Importer.days_per_year(path), _outlines[path].files.map(FileAccess.get_md5)]


func _find(folder: EditorFileSystemDirectory) -> Array[String]:
	var found: Array[String] = []
	for file in DirAccess.get_files_at(folder.get_path()):
		var path := folder.get_path().path_join(file)
		if path.ends_with(TSV_ENDING) or Importer.is_cast(path):
			found.append(path)
	for index in folder.get_subdir_count():
		found.append_array(_find(folder.get_subdir(index)))
	return found
