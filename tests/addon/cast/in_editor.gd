@tool
extends "res://tests/support/editor_case.gd"
## Run by test_cast_files.py, in a project whose sheets Godot has just seen for the first time.

const SHEET := "res://data/village.csv"


func after_each() -> void:
	pass  # One scene serves all the steps.


func test_marking_a_sheet_removes_the_translations_made_of_it() -> void:
	assert_gt(_translations("village").size(), 0, "Godot took it for a translation")
	assert_eq(_translations("guards"), [], "one named .cast.csv never was")
	# As the Import dock does it.
	var settings := ConfigFile.new()
	settings.load(SHEET + ".import")
	settings.set_value("remap", "importer", "relationship_meter.cast")
	settings.erase_section("params")
	settings.save(SHEET + ".import")
	await _reimport()
	assert_eq(_translations("village"), [])
	assert_eq(_translations("words"), ["words.en.translation"], "real translations stay")


func test_a_meter_says_that_its_id_is_in_a_sheet_and_leads_to_the_row() -> void:
	var meter := (await open_scene([make("RelationshipMeter")])).get_child(0)
	await inspect(meter)
	assert_false(inspector_part("CastNote").visible)
	await edit("character_id", "bo")
	await until(func() -> bool: return inspector_part("CastNote").visible, "the note shows")
	var link: LinkButton = inspector_part("CastNote").get_child(0)
	assert_eq(link.text, "In the cast: village.csv, row 4")
	link.pressed.emit()
	await frames(5)
	assert_eq(_table().get_selected().get_text(1), "bo")
	await _picture("cast_meter")
	save_scene()


func test_an_edit_shows_its_problems_by_row() -> void:
	var good := FileAccess.get_file_as_string(SHEET)
	await _save(good.replace("Fall 13", "Fall 31").replace("hated", "hates").replace("-20", "low"))
	await _double_click(SHEET)
	assert_has(words_in(EditorInterface.get_inspector()), "This is a cast sheet")
	assert_has(words_in(_panel()), "2 problems, so it declares nobody; 1 warning")
	var findings: ItemList = _panel().find_children("*", "ItemList", true, false)[0]
	assert_has(findings.get_item_text(0), "Row 3, column D (birthday): There is no Fall 31")
	findings.item_selected.emit(0)
	assert_eq(_table().get_selected().get_text(_table().get_selected_column()), "Fall 31")
	assert_has(_table().get_selected().get_tooltip_text(4), "a season has 28 days")
	await _picture("cast_problems")
	await _save(good)
	assert_has(words_in(_panel()), "village.csv: 3 characters")
	assert_false(findings.visible)


func test_the_columns_that_are_skipped_are_listed() -> void:
	var good := FileAccess.get_file_as_string(SHEET)
	await _save("id,liked,,,age,\nbo,tea,jam,pie,30,shy\n")
	assert_has(words_in(_panel()), "Skipped columns: E (age), F (no heading)")
	var titles := range(_table().columns).map(_table().get_column_title)
	assert_eq(titles, ["Row", "id", "liked", "liked", "liked", "age (skipped)", "F (skipped)"])
	assert_eq(_table().get_root().get_child(0).get_text(4), "pie")
	await _picture("cast_skipped")
	await _save(good)


func test_a_change_to_a_profile_shows_in_the_sheet() -> void:
	DirAccess.rename_absolute("res://data/own.tres", "res://data/own.away")
	await _reimport()
	assert_has(words_in(_panel()), "1 problem")
	DirAccess.rename_absolute("res://data/own.away", "res://data/own.tres")
	await _reimport()
	assert_has(words_in(_panel()), "3 characters")


func _double_click(path: String) -> void:
	var dock := EditorInterface.get_file_system_dock()
	dock.navigate_to_path(path)
	for tree: Tree in dock.find_children("*", "Tree", true, false):
		if tree.get_selected() and tree.get_selected().get_text(0) == path.get_file():
			tree.item_activated.emit()
	await frames(5)


func _save(text: String) -> void:
	FileAccess.open(SHEET, FileAccess.WRITE).store_string(text)
	await _reimport()


func _reimport() -> void:
	await wait(0.1)
	EditorInterface.get_resource_filesystem().reimport_files([SHEET])
	await frames(5)


func _picture(title: String) -> void:
	if DisplayServer.get_name() != "headless":
		await wait(0.5)
		await screenshot(title)


func _translations(sheet: String) -> Array:
	return Array(DirAccess.get_files_at("res://data")).filter(
		func(file: String) -> bool: return file.match(sheet + ".*translation")
	)


func _panel() -> Control:
	return EditorInterface.get_base_control().find_child("Cast", true, false)


func _table() -> Tree:
	return _panel().find_children("*", "Tree", true, false)[0]
