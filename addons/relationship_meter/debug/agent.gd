extends Node
## Answers the editor's Relationships tab. It does nothing until that tab asks.

const _CHANNEL := &"relationships"

var _internals: RefCounted


func _init(internals: RefCounted) -> void:
	_internals = internals


func _enter_tree() -> void:
	EngineDebugger.register_message_capture(_CHANNEL, _on_message)


func _exit_tree() -> void:
	EngineDebugger.unregister_message_capture(_CHANNEL)


func _on_message(message: String, arguments: Array) -> bool:
	match message:
		"look":
			var snapshot: Dictionary = _internals.callv(&"debug_snapshot", arguments)
			EngineDebugger.send_message("relationships:snapshot", [snapshot])
		"act":
			_internals.callv(&"debug_act", arguments)
		_:
			return false
	return true
