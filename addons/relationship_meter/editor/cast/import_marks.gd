@tool
extends RefCounted
## Keeps cast sheets marked as such while the plugin is switched off and on.
##
## Godot imports a .csv whose importer is missing as a translation, and forgets the old importer.

const Importer := preload("importer.gd")

## Godot's "Keep File": it imports nothing, and exports the file as it is.
const _KEEP := "keep"
const _REMEMBERED := "relationship_meter_importer"


## Call it before the importers are removed.
static func suspend() -> void:
	for sheet in _imported_csv_files("res://"):
		var settings := Importer.import_settings(sheet)
		if Importer.is_cast(sheet):
			settings.set_value("remap", _REMEMBERED, settings.get_value("remap", "importer"))
			settings.set_value("remap", "importer", _KEEP)
			settings.save(sheet + ".import")


## Call it before the importers are added, since that starts a scan.
static func restore() -> void:
	for sheet in _imported_csv_files("res://"):
		var settings := Importer.import_settings(sheet)
		var importer: String = settings.get_value("remap", "importer", "")
		if importer == _KEEP and settings.has_section_key("remap", _REMEMBERED):
			settings.set_value("remap", "importer", settings.get_value("remap", _REMEMBERED))
			settings.erase_section_key("remap", _REMEMBERED)
			settings.save(sheet + ".import")
		elif importer == "csv_translation" and _was_mistaken(sheet, settings):
			settings.set_value("remap", "importer", Importer.BY_FILE_NAME)
			settings.save(sheet + ".import")


## Whether it is named as a cast sheet, and the game uses none of the translations made from it.
static func _was_mistaken(sheet: String, settings: ConfigFile) -> bool:
	if not sheet.to_lower().ends_with(Importer.FILE_ENDING):
		return false
	var used: Array = ProjectSettings.get_setting("internationalization/locale/translations", [])
	var made: Array = settings.get_value("deps", "files", [])
	return not used.any(func(file: String) -> bool: return ResourceUID.ensure_path(file) in made)


## It reads the disk, because the editor has not listed the project's files yet when it starts.
static func _imported_csv_files(folder: String) -> PackedStringArray:
	var found := PackedStringArray()
	if FileAccess.file_exists(folder.path_join(".gdignore")):
		return found
	var listing := DirAccess.open(folder)
	if listing == null:
		return found
	for file in listing.get_files():
		if file.to_lower().ends_with(".csv.import"):
			found.append(folder.path_join(file.get_basename()))
	for subfolder in listing.get_directories():
		if not listing.is_link(subfolder):  # A link could lead in a circle.
			found.append_array(_imported_csv_files(folder.path_join(subfolder)))
	return found
