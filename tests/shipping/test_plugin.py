"""Switching the plugin off and on, in the real editor."""

SWITCHING = """
@tool
extends "res://tests/support/editor_case.gd"

const SHEETS := ["res://village.cast.csv", "res://marked.csv"]

func after_each() -> void:
	pass

func test_a_file_with_a_sheets_name_is_made_a_translation_on_purpose() -> void:
	var settings := ConfigFile.new()
	settings.set_value("remap", "importer", "csv_translation")
	settings.save("res://film.cast.csv.import")
	EditorInterface.get_resource_filesystem().reimport_files(["res://film.cast.csv"])
	var used := PackedStringArray(["res://film.cast.en.translation"])
	ProjectSettings.set_setting("internationalization/locale/translations", used)
	assert_eq(_translations(), ["film.cast.en.translation"])

func test_the_autoload_comes_and_goes_and_cast_sheets_stay_as_they_were() -> void:
	var before := SHEETS.map(_import_file)
	for enabled: bool in [false, true]:
		await _switch(enabled)
		assert_eq(ProjectSettings.has_setting("autoload/Relationships"), enabled)
		assert_eq(_translations(), ["film.cast.en.translation"])
	assert_eq(SHEETS.map(_import_file), before)
	assert_has(before[1], "days_per_year=360")
	assert_eq(EditorInterface.get_resource_filesystem().get_file_type(SHEETS[0]), "Resource")

func test_a_sheet_that_came_while_the_plugin_was_off_becomes_a_cast() -> void:
	await _switch(false)
	DirAccess.copy_absolute(SHEETS[0], "res://late.cast.csv")
	await _scan()
	assert_has(_translations(), "late.cast.start.translation")
	await _switch(true)
	assert_has(_import_file("res://late.cast.csv"), "relationship_meter.cast")
	assert_eq(_translations(), ["film.cast.en.translation"])
	take_warnings()  # Godot's, that "start" is no language.

func _switch(enabled: bool) -> void:
	await wait(1.1)  # Godot compares the times of files in whole seconds.
	EditorInterface.set_plugin_enabled("relationship_meter", enabled)
	await _scan()

func _scan() -> void:
	var files := EditorInterface.get_resource_filesystem()
	await frames(3)
	files.scan()
	await until(func(): return not files.is_scanning(), "the scan ends")
	await frames(10)

func _import_file(sheet: String) -> String:
	return FileAccess.get_file_as_string(sheet + ".import")

func _translations() -> Array:
	return Array(DirAccess.get_files_at("res://")).filter(func(f): return f.match("*.translation"))
"""
MARKED = '[remap]\nimporter="relationship_meter.cast"\n[params]\ndays_per_year=360\n'


def test_switching_the_plugin_off_and_on_loses_nothing(project):
    for sheet in ("village.cast.csv", "marked.csv"):
        project.write(sheet, "id,start\nada,5\n")
    project.write("marked.csv.import", MARKED)
    project.write("film.cast.csv", "keys,en\nHERO,Hero\n")
    project.run_tests(SWITCHING).check()
