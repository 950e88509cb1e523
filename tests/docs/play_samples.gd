extends SceneTree
## Compiles each sample in the file named after "--", and runs those that ask, each in a new game.


func _initialize() -> void:
	await process_frame
	var plan: Array = JSON.parse_string(FileAccess.get_file_as_string(OS.get_cmdline_user_args()[0]))
	for sample: Dictionary in plan:
		print("@@begin")
		var script := GDScript.new()
		script.source_code = sample.source
		if script.reload() == OK and sample.runs:
			await _play(script)
		print("@@end")
	quit()


func _play(script: GDScript) -> void:
	var npc: Node = script.new()
	var meter := RelationshipMeter.new()
	meter.character_id = "bram"
	npc.add_child(meter, true)
	npc.add_child(RelationshipClock.new(), true)
	var extras := {
		"RelationshipChat": RelationshipChat, "RelationshipSync": RelationshipSync, "Input": LineEdit
	}
	for node_name: String in extras:
		if "$" + node_name in script.source_code:
			var node: Node = extras[node_name].new()
			node.name = node_name
			npc.add_child(node)
	root.add_child(npc)
	await process_frame
	npc.free()

	var world := root.get_node("Relationships")
	for description in world.get_script().get_script_signal_list():
		for connection in world.get_signal_connection_list(description.name):
			if not connection.callable.is_valid():
				world.disconnect(description.name, connection.callable)
	world._ask(&"forget_set_up")
	world.reset()
