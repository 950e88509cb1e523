@tool
extends DialogicIndexer
## Relationship Meter's extension for Dialogic. Installing it again replaces these files.


func _get_events() -> Array:
	return [this_folder.path_join("event_deed.gd"), this_folder.path_join("event_gift.gd")]


func _get_subsystems() -> Array[Dictionary]:
	return [{"name": "RelationshipSaves", "script": this_folder.path_join("subsystem_saves.gd")}]
