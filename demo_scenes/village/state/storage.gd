class_name VillageStorage
extends Node
## The saved game and the player's options, as two JSON files.

signal options_changed

const SAVE_FIELDS := {
	"place": TYPE_STRING,
	"x": TYPE_FLOAT,
	"clock": TYPE_DICTIONARY,
	"bag": TYPE_DICTIONARY,
	"diary": TYPE_DICTIONARY,
	"relationships": TYPE_DICTIONARY,
}

@export var folder := "user://village"

var options := {"fade": true, "sound": true, "server": "", "model": ""}
var last_error := ""


func has_save() -> bool:
	return FileAccess.file_exists(folder.path_join("save.json"))


func write_save(state: Dictionary) -> bool:
	return _write("save.json", state)


## Empty when the save cannot be used; [member last_error] then says why.
func read_save() -> Dictionary:
	var state := _read("save.json")
	var whole := SAVE_FIELDS.keys().all(
		func(field: String) -> bool: return typeof(state.get(field)) == SAVE_FIELDS[field]
	)
	if whole and ResourceLoader.exists(VillageGame.PLACES % state.place):
		return state
	last_error = "The saved game is damaged. Start a new game, or restore save.json from a copy."
	return {}


func load_options() -> void:
	var stored := _read("options.json")
	for option: String in options:
		if typeof(stored.get(option)) == typeof(options[option]):
			options[option] = stored[option]
	options_changed.emit()


func set_option(value: Variant, option: String) -> void:
	options[option] = value
	_write("options.json", options)
	options_changed.emit()


func _read(file_name: String) -> Dictionary:
	var path := folder.path_join(file_name)
	var json := JSON.new()
	if FileAccess.file_exists(path) and json.parse(FileAccess.get_file_as_string(path)) == OK:
		return json.data if json.data is Dictionary else {}
	return {}


func _write(file_name: String, data: Dictionary) -> bool:
	var path := folder.path_join(file_name)
	last_error = "Could not write %s. Check that the disk has room." % path
	DirAccess.make_dir_recursive_absolute(folder)
	# Written beside the old file and then swapped in, so that a failure loses nothing.
	var file := FileAccess.open(path + ".new", FileAccess.WRITE)
	if not file or not file.store_string(JSON.stringify(data, "\t")):
		return false
	file.close()
	return DirAccess.rename_absolute(path + ".new", path) == OK
