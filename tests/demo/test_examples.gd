extends "res://tests/support/case.gd"
## Each example scene shows what it says it shows.


func test_the_smallest_meter_is_friendly_on_the_second_day() -> void:
	var scene := await _open("smallest_meter")
	_press(scene, ["Help", "Help"])
	assert_eq(scene.meter.value, 15)
	_press(scene, ["NextDay", "Help"])
	assert_eq(scene.get_node("%Greeting").text, "Good to see you, friend!")


func test_the_meter_follows_the_games_own_clock() -> void:
	var scene := await _open("own_clock")
	var meter: RelationshipMeter = scene.get_node("%RelationshipMeter")
	await frames(130)
	assert_eq([scene.day, meter.value], [2, 58])
	_press(scene, ["Week", "Gift"])
	assert_eq([scene.day, meter.value], [9, 59])


func test_the_witness_sees_only_inside_the_ring() -> void:
	var scene := await _open("witness_3d")
	_press(scene, ["Tease"])
	assert_eq(scene.get_node("Pip/Label3D").text, "Pip: -6")
	scene.get_node("%Move").button_pressed = true
	await frames(40)
	_press(scene, ["Tease"])
	assert_eq(scene.get_node("Clover/Label3D").text, "Clover: -40")
	assert_eq(scene.get_node("Pip/Label3D").text, "Pip: -6")


func _open(example: String) -> Node:
	var scene: Node = load("res://demo_scenes/examples/%s.tscn" % example).instantiate()
	add_child(scene)
	await frames(2)
	return scene


func _press(scene: Node, buttons: Array[String]) -> void:
	for button in buttons:
		scene.get_node("%" + button).pressed.emit()
