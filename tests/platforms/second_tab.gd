extends SceneTree
## The game in a second tab. It calls each method of its own that the first tab names.


func _initialize() -> void:
	JavaScriptBridge.eval("window.order = ''", true)
	process_frame.connect(_take_order)


func change_an_option() -> void:
	var village: VillageGame = load("res://demo_scenes/village/main.tscn").instantiate()
	root.add_child(village)
	village.storage.set_option("tiny", "model")


func save_over_the_first_slot() -> void:
	var relationships := root.get_node("Relationships")
	relationships.add_character("bram")
	relationships.apply_deed("bram", -20)
	relationships.save_file("user://slots/one.json")


func delete_the_old_folder() -> void:
	DirAccess.remove_absolute("user://old/notes.txt")
	DirAccess.remove_absolute("user://old")


func _take_order() -> void:
	var order: String = JavaScriptBridge.eval("window.order", true)
	if order and has_method(order):
		call(order)
		JavaScriptBridge.eval("window.order = 'working'", true)
		# By the next frame, Godot has begun to store what changed.
		await process_frame
		await process_frame
		JavaScriptBridge.eval("FS.syncfs(false, () => { window.order = ''; })")
