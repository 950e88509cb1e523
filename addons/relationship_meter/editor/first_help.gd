@tool
extends Timer
## Gives the editor our help pages again if it has had to build its help cache.
##
## It does that the first time that each version runs, and then leaves out what extensions gave it.
## The cache's file appears when the thread that builds it is done with the pages.

const _MOST_SECONDS := 120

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
	elif is_cached and Time.get_ticks_msec() > _MOST_SECONDS * 1000:
		stop()
