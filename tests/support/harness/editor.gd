@tool
extends EditorPlugin
## Starts the runner inside the editor, once that has finished opening the project.

const _SETTLING_FRAMES := 10


func _ready() -> void:
	if not OS.has_environment("TEST_PLAN"):
		return
	await _until_idle()
	# A software renderer would spend a whole core on the 3D view.
	EditorInterface.set_main_screen_editor("2D")
	var runner := preload("runner.gd").new()
	runner.finished.connect(_quit)
	add_child(runner)
	runner.run()


func _until_idle() -> void:
	var files := EditorInterface.get_resource_filesystem()
	var quiet := 0
	while quiet < _SETTLING_FRAMES:
		await get_tree().process_frame
		quiet = 0 if files.is_scanning() else quiet + 1


func _quit() -> void:
	await _until_idle()
	get_tree().quit()
