@tool
extends ResourceFormatSaver
## A saver that takes over the saving of some files, so that Godot does not write them.
##
## A subclass chooses the files in _recognize_path. Its _save must return OK, because after an error
## Godot goes on to the next saver.

var on_freed: Callable


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE and on_freed.is_valid():
		on_freed.call()


func _recognize(_resource: Resource) -> bool:
	return true
