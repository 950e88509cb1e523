@tool
extends "res://tests/support/editor_case.gd"
## Run by test_without_extension.py, in a project whose extension cannot start.


func after_each() -> void:
	take_errors()  # Godot's own, about the classes that it lacks.
	take_warnings()


func test_the_dialog_gives_the_cause_and_what_it_means_for_scenes() -> void:
	assert_eq(_dialog().visible, DisplayServer.get_name() != "headless")
	assert_has(_dialog().dialog_text, OS.get_environment("CAUSE"))
	assert_has(_dialog().dialog_text, "release zip")
	assert_has(_dialog().dialog_text, "The scene itself is left as it was")
	assert_lacks(_dialog().dialog_text, "relationship-meter ", "a zip has no such command")


func test_each_scene_is_edited_and_saved() -> void:
	for scene: String in ["hud", "inn", "town", "plain"]:
		EditorInterface.open_scene_from_path("res://%s.tscn" % scene)
		await frames(3)
		EditorInterface.get_edited_scene_root().position.x = 77
		# Saving a script makes Godot drop the savers that plugins have added.
		ResourceSaver.save(load("res://inn.gd"))
		save_scene()
		await frames(3)
	assert_has(_dialog().dialog_text, "Your changes are in res://town.without_relationships.tscn")


func test_a_personality_and_a_preset_are_saved() -> void:
	for path: String in ["res://bram.tres", "res://addons/relationship_meter/presets/hearts.tres"]:
		ResourceSaver.save(load(path), path)
		expect_warning(path + " was left as it was")


func test_an_open_scene_stays_incomplete_when_the_runtime_arrives() -> void:
	var missing := OS.get_environment("MISSING")
	DirAccess.rename_absolute(missing + ".away", missing)
	GDExtensionManager.load_extension(
		"res://addons/relationship_meter/relationship_meter.gdextension"
	)
	EditorInterface.open_scene_from_path("res://inn.tscn")
	await frames(3)
	save_scene()
	await frames(3)
	assert_has(_dialog().dialog_text, "res://inn.tscn was left as it was")


func _dialog() -> AcceptDialog:
	var dialogs := get_tree().root.find_children("*", "AcceptDialog", true, false)
	return dialogs.filter(func(each): return each.title == "Relationship Meter did not start")[0]
