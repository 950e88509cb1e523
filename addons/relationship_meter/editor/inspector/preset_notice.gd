@tool
extends VBoxContainer
## Says why a preset cannot be edited, and puts a copy of it in the project.

const Look := preload("../look.gd")
const Presets := preload("../presets.gd")

var _preset: Resource
var _problem := Look.note("", &"error_color")


func _init(preset: Resource) -> void:
	_preset = preset
	name = "PresetNotice"
	var button := Button.new()
	button.text = "Edit a Copy..."
	button.tooltip_text = "Saves a copy in your project, and uses that here."
	button.pressed.connect(_ask_where)
	_problem.hide()
	add_child(Look.note("A preset is read-only, as an upgrade of the addon replaces it."))
	add_child(button)
	add_child(_problem)


func _ask_where() -> void:
	var dialog := EditorFileDialog.new()
	dialog.file_mode = EditorFileDialog.FILE_MODE_SAVE_FILE
	dialog.title = "Save a Copy of the Preset"
	dialog.add_filter("*.tres", "Profile")
	dialog.current_path = "res://my_%s.tres" % Presets.name_of(_preset)
	dialog.file_selected.connect(_copy_to, CONNECT_DEFERRED)
	dialog.file_selected.connect(dialog.queue_free.unbind(1))
	dialog.canceled.connect(dialog.queue_free)
	add_child(dialog)
	dialog.popup_file_dialog()


func _copy_to(path: String) -> void:
	if path.begins_with(Presets.ADDON):
		_show_error("An upgrade would erase a file in the addon's folder. Choose another folder.")
		return
	var unsaved := Presets.copy_of(_preset)
	unsaved.set("name", path.get_file().get_basename())  # The Inspector shows a profile by its name.
	var error := ResourceSaver.save(unsaved, path)
	if error != OK:
		_show_error("%s was not saved: %s. Choose another place." % [path, error_string(error)])
		return
	# Whatever uses a file that was overwritten gets the new content too.
	var copy := ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_REPLACE)
	var row := get_parent()
	while row and row is not EditorProperty:
		row = row.get_parent()
	if row:
		row.emit_changed(row.get_edited_property(), copy)
	else:
		EditorInterface.edit_resource(copy)


func _show_error(problem: String) -> void:
	_problem.text = problem
	_problem.show()
