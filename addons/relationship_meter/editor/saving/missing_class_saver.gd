@tool
extends "guard_saver.gd"
## While the extension is not running, stops Godot from overwriting a file that uses its classes.
##
## Godot would write the file without their resources and signal connections. The edits to such a
## scene go to a second file, so that neither the original nor the edits are lost.
## This lasts until a restart, because the open scenes stay incomplete even if the extension loads.

const StartFailureDialog := preload("../start_failure_dialog.gd")

const _ADDON := "res://addons/relationship_meter/"
const _COPY_MARK := ".without_relationships"
const _TEXT_FORMATS: Array[String] = ["tscn", "tres"]
const _KEPT := (
	"%s was left as it was. Without Relationship Meter, Godot would save it without its profiles, "
	+ "personalities and signal connections."
)
const _COPIED := " Your changes are in %s, which lacks those."
const _NOT_COPIED := " Your changes could not be saved in %s either: %s."


func _recognize_path(resource: Resource, path: String) -> bool:
	var is_imported := path.begins_with("res://.godot/") or path.begins_with("res://godot/")
	if is_imported or _COPY_MARK in path or not FileAccess.file_exists(path):
		return false
	return resource is MissingResource or _uses_the_addon(path, {})


func _save(resource: Resource, path: String, flags: int) -> Error:
	if resource is not PackedScene:
		# No dialog, because Godot saves such a resource along with a scene, even if it is unchanged.
		push_warning(_KEPT % path)
		return OK
	var copy := "%s%s.%s" % [path.get_basename(), _COPY_MARK, path.get_extension()]
	var error := ResourceSaver.save(resource, copy, flags & ResourceSaver.FLAG_COMPRESS)
	var outcome := _COPIED % copy if error == OK else _NOT_COPIED % [copy, error_string(error)]
	StartFailureDialog.report(_KEPT % path + outcome)
	return OK


## Follows the file's dependencies too, since a scene can edit the meter of a scene inside it.
func _uses_the_addon(path: String, visited: Dictionary[String, bool]) -> bool:
	if path.get_extension() == "scn":
		return true  # A binary scene cannot be searched, so assume that it does.
	if path in visited or path.get_extension() not in _TEXT_FORMATS:
		return false
	visited[path] = true
	if 'type="Relationship' in FileAccess.get_file_as_string(path):
		return true
	for dependency in ResourceLoader.get_dependencies(path):
		var used := _path_of(dependency)
		# The addon's own scripts name the missing classes, so they do not compile.
		var is_our_script := used.begins_with(_ADDON) and used.get_extension() == "gd"
		if is_our_script or _uses_the_addon(used, visited):
			return true
	return false


## A dependency is either a path, or "uid::type::path" with a path that may be out of date.
func _path_of(dependency: String) -> String:
	var parts := dependency.split("::")
	var uid := ResourceUID.text_to_id(parts[0])
	if ResourceUID.has_id(uid):
		return ResourceUID.get_id_path(uid)
	return parts[-1] if parts[0].begins_with("uid://") else parts[0]
