extends Node
## Sets the variables that game.py asks for, then starts a SceneTree script or else the village.

const _VILLAGE := "res://demo_scenes/village/main.tscn"


func _ready() -> void:
	var packed := OS.get_cmdline_user_args()[-1]
	var request: Dictionary = JSON.parse_string(Marshalls.base64_to_utf8(packed))
	for variable: String in request.environment:
		OS.set_environment(variable, request.environment[variable])
	_start.call_deferred(get_tree(), request.get("script", ""))


func _start(tree: SceneTree, script: String) -> void:
	if script.is_empty():
		tree.change_scene_to_file(_VILLAGE)
		return
	tree.root.remove_child(self)
	queue_free()
	tree.set_script(load(script))
	tree.call("_initialize")
