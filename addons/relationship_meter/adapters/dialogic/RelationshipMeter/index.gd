@tool
extends DialogicIndexer
## Relationship Meter's extension for Dialogic. Installing it again replaces these files.

const _EVENTS := [
	"deed",
	"gift",
	"modifier",
	"promise",
	"mode",
	"reaction",
	"rumour",
	"promotion",
	"milestone",
	"retirement",
]


func _get_events() -> Array:
	return _EVENTS.map(
		func(each: String) -> String: return this_folder.path_join("event_%s.gd" % each)
	)


func _get_subsystems() -> Array[Dictionary]:
	return [{"name": "RelationshipSaves", "script": this_folder.path_join("subsystem_saves.gd")}]
