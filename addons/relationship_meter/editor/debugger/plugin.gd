@tool
extends EditorDebuggerPlugin
## Gives each debugging session its Relationships tab.

const Tab := preload("tab.gd")

var _tabs: Dictionary[int, Tab] = {}


func _has_capture(capture: String) -> bool:
	return capture == "relationships"


func _capture(message: String, data: Array, session_id: int) -> bool:
	if message != "relationships:snapshot":
		return false
	_tabs[session_id].show_snapshot(data[0])
	return true


func _setup_session(session_id: int) -> void:
	var session := get_session(session_id)
	_tabs[session_id] = Tab.new(session)
	session.add_session_tab(_tabs[session_id])


func remove_tabs() -> void:
	for session_id in _tabs:
		if is_instance_valid(_tabs[session_id]):
			get_session(session_id).remove_session_tab(_tabs[session_id])
			_tabs[session_id].free()
	_tabs.clear()
