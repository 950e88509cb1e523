@tool
extends "res://tests/support/editor_case.gd"
## What the script editor and the help offer to a programmer.

const SCRIPT := 'extends Node\n\n\nfunc _ready() -> void:\n\tRelationships.of("bram")\n'


func before_each() -> void:
	await open_scene()


func test_a_handles_members_are_completed() -> void:
	FileAccess.open("res://inn.gd", FileAccess.WRITE).store_string(SCRIPT)
	EditorInterface.edit_script(load("res://inn.gd"))
	await frames(3)
	var code: CodeEdit = EditorInterface.get_script_editor().get_current_editor().get_base_editor()
	code.set_caret_line(4)
	code.set_caret_column(code.get_line(4).length())
	code.insert_text_at_caret(".")
	code.request_code_completion(true)
	var offered := code.get_code_completion_options().map(
		func(option: Dictionary) -> String: return option.insert_text
	)
	assert_has(offered, "apply_deed(")
	assert_has(offered, "tier")
	code.undo()


func test_the_help_page_has_the_docstrings() -> void:
	await _until_the_help_is_built()
	EditorInterface.get_script_editor().goto_help("class_name:RelationshipMeter")
	await frames(5)
	assert_has(_help_text(), "It costs nothing per frame")
	assert_has(_help_text(), "Offers amount to the main axis")
	assert_has(_help_text(), "How far each day without contact")
	assert_has(_help_text(), "It fires once for a call")
	assert_lacks(_help_text(), "There is currently no description")


func test_a_search_of_the_help_finds_only_public_classes() -> void:
	await _until_the_help_is_built()
	# A headless editor makes no pages for scripts by itself.
	for path: String in ["relationships.gd", "ui/relationship_toasts.gd", "ui/parts/binding.gd"]:
		var script: Script = load("res://addons/relationship_meter/" + path)
		EditorInterface.get_script_editor().update_docs_from_script(script)
	var search := editor_part("EditorHelpSearch")
	search.popup_centered()
	var field: LineEdit = search.find_children("*", "LineEdit", true, false)[0]
	field.text = "receipt"
	field.text_changed.emit(field.text)
	await frames(2)
	await until(func() -> bool: return not search.is_processing(), "the search ends")
	var found := ""
	var item: TreeItem = search.find_children("*", "Tree", true, false)[0].get_root()
	while item:
		found += item.get_text(0) + "|"
		item = item.get_next_in_tree()
	search.hide()
	assert_has(found, "RelationshipMeter|")
	assert_has(found, "Relationships|")
	assert_has(found, "receipt_issued")
	assert_lacks(found, ".gd")
	assert_lacks(found, "|_", "a private member of a public class")
	assert_lacks(found, "RelationshipInternals")


## Opening a page while the engine's thread is still building the help can crash the editor.
func _until_the_help_is_built() -> void:
	var file := "editor_doc_cache-{major}.{minor}.res".format(Engine.get_version_info())
	var cache := EditorInterface.get_editor_paths().get_cache_dir().path_join(file)
	await until(func() -> bool: return FileAccess.file_exists(cache), "the help is built")
	await wait(1.5)


func _help_text() -> String:
	var texts := []
	for page in EditorInterface.get_script_editor().find_children("*", "EditorHelp", true, false):
		texts.append(page.find_children("*", "RichTextLabel", true, false)[0].get_parsed_text())
	return "".join(texts).replace("\u00a0", " ")
