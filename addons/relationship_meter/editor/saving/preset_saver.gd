@tool
extends "guard_saver.gd"
## Leaves the presets' files alone. Godot counts even unfolding a resource as an edit to be saved.

const Presets := preload("../presets.gd")

const _NOT_SAVED := (
	"Relationship Meter: %s was not saved, because an upgrade of the addon would replace it. "
	+ "Save the profile in another folder."
)


func _recognize_path(_resource: Resource, path: String) -> bool:
	return path.begins_with(Presets.FOLDER) and FileAccess.file_exists(path)


func _save(resource: Resource, path: String, _flags: int) -> Error:
	var on_disk := ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_IGNORE)
	if not _has_same_rules(resource, on_disk):
		push_warning(_NOT_SAVED % path)
	return OK


func _has_same_rules(resource: Resource, preset: Resource) -> bool:
	if not resource.is_class("RelationshipProfile") or resource.call(&"get_problem"):
		return false
	return resource.call(&"to_dict") == preset.call(&"to_dict")
