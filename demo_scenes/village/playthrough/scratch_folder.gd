extends RefCounted
## A folder for saves that is deleted with this object, so the player's own are never touched.
## It is under user://, because a browser stores no save anywhere else.

var path := "user://village_scratch_%d" % randi()


func _init() -> void:
	DirAccess.make_dir_recursive_absolute(path)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		for file in DirAccess.get_files_at(path):
			DirAccess.remove_absolute(path.path_join(file))
		DirAccess.remove_absolute(path)
