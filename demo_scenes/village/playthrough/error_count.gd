extends Logger
## Counts the errors that the engine logs, so that a playthrough with any cannot pass.

var count := 0


func _log_error(
	_function: String,
	_file: String,
	_line: int,
	code: String,
	rationale: String,
	_editor_notify: bool,
	error_type: int,
	_script_backtraces: Array[ScriptBacktrace]
) -> void:
	# Release builds of Godot log this whenever a container's child is freed (godot#94868).
	var words := code + rationale
	if not OS.is_debug_build() and ("callable: ''" in words or "callable ''" in words):
		return
	if error_type != ERROR_TYPE_WARNING:
		count += 1
