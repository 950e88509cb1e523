@tool
extends EditorImportPlugin
## Marks a file as a cast sheet, so that Godot does not take it for a translation.
##
## A game reads the file itself, so an edit needs no new import. The imported resource is empty: it
## is there so that the file can be opened in the editor.

const NAME := "relationship_meter.cast"
const BY_FILE_NAME := NAME + ".by_name"
const FILE_ENDING := ".cast.csv"
const _DEFAULT_DAYS_PER_YEAR := 112

## There are two importers. One can be chosen for any .csv, and the other takes each .cast.csv.
var _matches_file_name: bool


func _init(matches_file_name: bool = false) -> void:
	_matches_file_name = matches_file_name


static func is_cast(path: String) -> bool:
	return import_settings(path).get_value("remap", "importer", "").begins_with(NAME)


static func days_per_year(path: String) -> int:
	return import_settings(path).get_value("params", "days_per_year", _DEFAULT_DAYS_PER_YEAR)


static func import_settings(path: String) -> ConfigFile:
	var settings := ConfigFile.new()
	if path.get_extension().to_lower() == "csv":
		settings.load(path + ".import")
	return settings


func _get_importer_name() -> String:
	return BY_FILE_NAME if _matches_file_name else NAME


func _get_visible_name() -> String:
	return "Relationship Cast" + (" (by its name)" if _matches_file_name else "")


func _get_recognized_extensions() -> PackedStringArray:
	return [FILE_ENDING] if _matches_file_name else ["csv"]


func _get_priority() -> float:
	return 2.0 if _matches_file_name else 0.1  # The translation importer has 1.


func _get_import_order() -> int:
	return IMPORT_ORDER_DEFAULT


func _get_save_extension() -> String:
	return "res"


func _get_resource_type() -> String:
	return "Resource"


func _get_preset_count() -> int:
	return 0


func _get_import_options(_path: String, _preset: int) -> Array[Dictionary]:
	return [
		{
			"name": "days_per_year",
			"default_value": _DEFAULT_DAYS_PER_YEAR,
			"property_hint": PROPERTY_HINT_RANGE,
			"hint_string": "1,1000,1,or_greater",
		}
	]


func _get_option_visibility(_path: String, _option: StringName, _options: Dictionary) -> bool:
	return true


func _can_import_threaded() -> bool:
	return false


func _import(
	source: String,
	save_path: String,
	_options: Dictionary,
	_variants: Array[String],
	_made: Array[String]
) -> Error:
	_remove_translations(source)
	return ResourceSaver.save(Resource.new(), "%s.%s" % [save_path, _get_save_extension()])


## Deletes the translations that Godot made earlier. The sheet's .import file still lists them.
func _remove_translations(source: String) -> void:
	for file: String in import_settings(source).get_value("deps", "files", []):
		if file.get_extension() == "translation" and file.begins_with(source.get_basename() + "."):
			DirAccess.remove_absolute(file)
			EditorInterface.get_resource_filesystem().update_file.call_deferred(file)
