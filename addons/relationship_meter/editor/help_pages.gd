@tool
extends Timer
## Publishes our help pages again after the editor has built its help cache.
##
## The editor builds that cache the first time that each version of Godot runs, and drops the pages
## of extensions when it does. It has finished when the cache's file appears.

const _GIVE_UP_SECONDS := 120

var _started_at := int(Time.get_unix_time_from_system() - Time.get_ticks_msec() / 1000.0)


func _ready() -> void:
	timeout.connect(_check)
	start(1.0)


func _check() -> void:
	var file := "editor_doc_cache-{major}.{minor}.res".format(Engine.get_version_info())
	var cache := EditorInterface.get_editor_paths().get_cache_dir().path_join(file)
	var is_cached := FileAccess.file_exists(cache)
	if is_cached and FileAccess.get_modified_time(cache) >= _started_at:
		ClassDB.instantiate(&"RelationshipInternals").call(&"publish_help")
		stop()
	elif is_cached and Time.get_ticks_msec() > _GIVE_UP_SECONDS * 1000:
		stop()
