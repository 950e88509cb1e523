extends Logger
## Tells the rules of GDScript's runtime errors, so that one inside a hook fails its change.
##
## A function that meets one returns its type's default, and a hook's 0.0 would pass for an answer.

var _internals: RefCounted


func _init(internals: RefCounted) -> void:
	_internals = internals


func _log_error(
	_function: String,
	file: String,
	line: int,
	code: String,
	_rationale: String,
	_editor_notify: bool,
	error_type: int,
	_script_backtraces: Array[ScriptBacktrace]
) -> void:
	if error_type == ERROR_TYPE_SCRIPT and OS.get_thread_caller_id() == OS.get_main_thread_id():
		_internals.call(&"note_script_error", "%s:%d: %s" % [file, line, code.trim_suffix(".")])
