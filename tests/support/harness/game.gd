extends SceneTree
## Starts the runner as a game, after the autoloads.


func _initialize() -> void:
	var runner := preload("runner.gd").new()
	runner.finished.connect(quit)
	root.add_child(runner)
	await process_frame
	runner.run()
