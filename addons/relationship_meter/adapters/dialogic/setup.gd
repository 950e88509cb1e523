@tool
extends Node
## A child of the editor plugin. Where Dialogic is, it offers to copy the extension into its folder.
##
## The extension's scripts do not parse without Dialogic, so .gdignore hides them here.

const _MENU_ITEM := "Add Relationship Meter to Dialogic"
const _DIALOGIC := "res://addons/dialogic/Core/DialogicGameHandler.gd"
const _EXTENSION := "res://addons/relationship_meter/adapters/dialogic/RelationshipMeter"
const _USUAL_FOLDER := "res://addons/dialogic_additions"
const _JOINS_SAVES := "relationship_meter/dialogic/join_saves"

var _is_offered := false


func _enter_tree() -> void:
	EditorInterface.get_resource_filesystem().filesystem_changed.connect(_offer)
	_offer()


func _exit_tree() -> void:
	EditorInterface.get_resource_filesystem().filesystem_changed.disconnect(_offer)
	if _is_offered:
		(get_parent() as EditorPlugin).remove_tool_menu_item(_MENU_ITEM)
	_is_offered = false


func _offer() -> void:
	if _is_offered or not FileAccess.file_exists(_DIALOGIC):
		return
	_is_offered = true
	(get_parent() as EditorPlugin).add_tool_menu_item(_MENU_ITEM, _add_extension)
	if not ProjectSettings.has_setting(_JOINS_SAVES):
		ProjectSettings.set_setting(_JOINS_SAVES, true)
	ProjectSettings.set_initial_value(_JOINS_SAVES, true)
	ProjectSettings.set_as_basic(_JOINS_SAVES, true)


func _add_extension() -> void:
	var extensions: String = ProjectSettings.get_setting("dialogic/extensions_folder", "")
	var folder := (extensions if extensions else _USUAL_FOLDER).path_join(_EXTENSION.get_file())
	var error := DirAccess.make_dir_recursive_absolute(folder)
	for file in DirAccess.get_files_at(_EXTENSION):
		if error == OK:
			error = DirAccess.copy_absolute(_EXTENSION.path_join(file), folder.path_join(file))
	if error != OK:
		var problem := "Relationship Meter: cannot write to %s (%s). Make it writable, and try again."
		push_error(problem % [folder, error_string(error)])
		return
	EditorInterface.get_resource_filesystem().scan()
	var next_step := "Added %s. Choose Project > Reload Current Project to see its events."
	EditorInterface.get_editor_toaster().push_toast(next_step % folder)
