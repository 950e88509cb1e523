@tool
extends Logger
## Keeps the engine's errors and warnings, from any thread, until a test accounts for them.

var _entries: Array[Dictionary] = []
var _accepted := 0
var _mutex := Mutex.new()


## Removes and returns the texts of this type that hold all the words.
func take(type: int, words: Array) -> Array[String]:
	var texts: Array[String] = []
	var kept: Array[Dictionary] = []
	_mutex.lock()
	for entry in _entries:
		var text: String = entry.text
		if entry.type == type and words.all(func(word: String) -> bool: return word in text):
			texts.append(text)
		else:
			kept.append(entry)
	_entries = kept
	_accepted += texts.size()
	_mutex.unlock()
	return texts


## Ends a test: returns how many entries it accepted and the texts of the others.
func close() -> Dictionary:
	_mutex.lock()
	var others := _entries.map(func(entry: Dictionary) -> String: return entry.text)
	var outcome := {"accepted": _accepted, "unexpected": others}
	_entries = []
	_accepted = 0
	_mutex.unlock()
	return outcome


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
	_mutex.lock()
	_entries.append({"type": error_type, "text": rationale if rationale else code})
	_mutex.unlock()
