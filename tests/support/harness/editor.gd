@tool
extends EditorPlugin
## Starts the runner inside the editor, once that has finished opening the project.

const _SETTLING_FRAMES := 10

var _has_started := false
var _quiet_frames := 0


# This cannot await, since an extension that fails to load makes the first scan reload every script.
func _process(_delta: float) -> void:
	var is_scanning := EditorInterface.get_resource_filesystem().is_scanning()
	_quiet_frames = 0 if is_scanning else _quiet_frames + 1
	if _quiet_frames >= _SETTLING_FRAMES and not _has_started and OS.has_environment("TEST_PLAN"):
		_has_started = true
		_start()


func _start() -> void:
	# A software renderer would spend a whole core on the 3D view.
	EditorInterface.set_main_screen_editor("2D")
	var runner := preload("runner.gd").new()
	runner.finished.connect(_quit)
	add_child(runner)
	runner.run()


func _quit() -> void:
	_quiet_frames = 0
	while _quiet_frames < _SETTLING_FRAMES:
		await get_tree().process_frame
	get_tree().quit()
