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
