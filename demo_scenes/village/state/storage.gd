class_name VillageStorage
extends Node
## The saved game and the player's options, as two JSON files. The village's own state travels
## inside the addon's save, as world data, so that one write stores both.

signal options_changed
## The save is really stored, which takes a moment in a browser, or it has failed.
signal save_finished(is_stored: bool)

const SAVE_FIELDS := {
	"place": TYPE_STRING,
	"x": TYPE_FLOAT,
	"clock": TYPE_DICTIONARY,
	"bag": TYPE_DICTIONARY,
	"diary": TYPE_DICTIONARY,
}
const DATA_KEY := "village"

@export var folder := "user://village"

var options := {"fade": true, "sound": true, "server": "", "model": ""}


func _ready() -> void:
	Relationships.save_finished.connect(_on_save_finished)


func has_save() -> bool:
	return FileAccess.file_exists(_save_path())


func write_save(state: Dictionary) -> void:
	Relationships.set_world_data(DATA_KEY, state)
	Relationships.save_file(_save_path())


## Loads the relationships, and returns the village's own state. If the save cannot be used, it
## changes nothing and returns an empty dictionary.
func load_save() -> Dictionary:
	var file := _read("save.json")
	if file.is_empty():
		return {}
	var before: Variant = Relationships.snapshot()
	# Earlier releases saved the other way round, with the relationships inside the village's state.
	var is_older := "place" in file
	if Relationships.load_state(file.relationships if is_older else file) != OK:
		return {}
	var state: Variant = file if is_older else Relationships.get_world_data(DATA_KEY, {})
	if state is Dictionary and _is_whole(state):
		return state
	Relationships.restore(before)
	return {}


func load_options() -> void:
	var stored := _read("options.json")
	for option: String in options:
		if typeof(stored.get(option)) == typeof(options[option]):
			options[option] = stored[option]
	options_changed.emit()


func set_option(value: Variant, option: String) -> void:
	options[option] = value
	DirAccess.make_dir_recursive_absolute(folder)
	var file := FileAccess.open(folder.path_join("options.json"), FileAccess.WRITE)
	if file:
		file.store_string(JSON.stringify(options, "\t"))
		file.close()
	else:
		push_warning("The options last only until you quit: %s cannot be written to." % folder)
	options_changed.emit()


func _read(file_name: String) -> Dictionary:
	var path := folder.path_join(file_name)
	var json := JSON.new()
	if FileAccess.file_exists(path) and json.parse(FileAccess.get_file_as_string(path)) == OK:
		return json.data if json.data is Dictionary else {}
	return {}


func _save_path() -> String:
	return folder.path_join("save.json")


func _is_whole(state: Dictionary) -> bool:
	var has_fields := SAVE_FIELDS.keys().all(
		func(field: String) -> bool: return typeof(state.get(field)) == SAVE_FIELDS[field]
	)
	return has_fields and ResourceLoader.exists(VillageGame.PLACES % state.place)


func _on_save_finished(path: String, error: Error) -> void:
	if path == _save_path():
		save_finished.emit(error == OK)
