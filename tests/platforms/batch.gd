extends SceneTree
## Runs the test files of TEST_PLANS in turn, because a browser takes long to start the engine.

const Runner := preload("res://tests/support/harness/runner.gd")


func _initialize() -> void:
	await process_frame
	for plan: Dictionary in JSON.parse_string(OS.get_environment("TEST_PLANS")):
		printerr("@@file ", plan.script)
		OS.set_environment("TEST_PLAN", JSON.stringify(plan))
		var runner := Runner.new()
		root.add_child(runner)
		await runner.run()
		runner.queue_free()
		await process_frame
		_empty("user://")
	quit()


func _empty(folder: String) -> void:
	for file in DirAccess.get_files_at(folder):
		DirAccess.remove_absolute(folder.path_join(file))
	for inner in DirAccess.get_directories_at(folder):
		if inner != "logs":
			_empty(folder.path_join(inner))
			DirAccess.remove_absolute(folder.path_join(inner))
