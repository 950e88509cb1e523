extends SceneTree
## Writes the Python classes' help as XML, into the folder that follows "--". Godot's own tool
## would leave out their descriptions.


func _init() -> void:
	var folder := OS.get_cmdline_user_args()[0]
	var pages := RelationshipInternals.new().class_reference()
	for title: String in pages:
		var file := FileAccess.open(folder.path_join(title + ".xml"), FileAccess.WRITE)
		file.store_string(pages[title])
