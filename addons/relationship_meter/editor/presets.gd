@tool
extends RefCounted
## The addon's own profiles. An upgrade replaces them, so the editor changes only copies.

const ADDON := "res://addons/relationship_meter/"
const FOLDER := ADDON + "presets/"


static func load_preset(preset: String) -> Resource:
	return load(FOLDER + preset + ".tres")


## Whether [param object] is a preset, or a part of one.
static func is_preset(object: Object) -> bool:
	return object is Resource and object.resource_path.begins_with(FOLDER)


static func name_of(preset: Resource) -> String:
	return preset.resource_path.trim_prefix(FOLDER).get_slice(".", 0)


## A deep copy of a preset, or of one of its parts.
static func copy_of(preset: Resource) -> Resource:
	return preset.duplicate_deep(Resource.DEEP_DUPLICATE_ALL)
