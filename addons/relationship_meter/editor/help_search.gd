@tool
extends Node
## Leaves the addon's internal scripts out of the editor's Search Help.
##
## Godot gives every script a help page, and adds the pages again whenever it scans the scripts.
## So they are removed each time that the search opens.

const _ADDON := "res://addons/relationship_meter/"
const _AUTOLOAD := _ADDON + "relationships.gd"


func _ready() -> void:
	var scripts := EditorInterface.get_script_editor()
	if scripts.has_method(&"clear_docs_from_script"):  # Older versions of Godot lack it.
		for search: Window in scripts.find_children("*", "EditorHelpSearch", true, false):
			search.about_to_popup.connect(_remove_internal_pages)


func _remove_internal_pages() -> void:
	_remove_pages_in(EditorInterface.get_resource_filesystem().get_filesystem_path(_ADDON))


func _remove_pages_in(folder: EditorFileSystemDirectory) -> void:
	for index in folder.get_file_count():
		var path := folder.get_file_path(index)
		var is_public := path == _AUTOLOAD or folder.get_file_script_class_name(index) != ""
		if path.get_extension() == "gd" and not is_public:
			EditorInterface.get_script_editor().call(&"clear_docs_from_script", load(path))
	for index in folder.get_subdir_count():
		_remove_pages_in(folder.get_subdir(index))
