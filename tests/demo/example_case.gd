extends "res://tests/support/case.gd"
## Opens a scene from demo_scenes/examples, and presses its buttons.

var scene: Node


func open(example: String) -> void:
	scene = load("res://demo_scenes/examples/%s.tscn" % example).instantiate()
	add_child(scene)
	await frames(2)


func press(buttons: Array[String]) -> void:
	for button in buttons:
		scene.get_node("%" + button).pressed.emit()
