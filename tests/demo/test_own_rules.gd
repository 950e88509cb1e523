extends "example_case.gd"
## The example of hooks, played with the mouse.

const DISPLAY := true


func test_each_hook_has_its_line_in_the_receipt() -> void:
	await open("own_rules")
	await _click(["Gift", "NextDay", "Hard", "Gift"])
	assert_eq(_receipt(), ["Why +4.8?", "+3.0\n+9.0\n-2.4\n-4.8"])
	assert_has(scene.get_node("%Steps").text, "(Python hook)\nHard difficulty (GDScript hook)")
	await frames(60)
	await screenshot("own-rules")
	await _click(["Tease"])
	assert_eq(_receipt(), ["Why -15.0?", "-10.0\n-5.0"])
	await _click(["Hard", "Help"])
	assert_eq(_receipt(), ["Why +10.0?", "+10.0"])
	await _click(["Hard", "Gift"])
	assert_eq(_receipt(), ["Why +0.2?", "+3.0\n+9.0\n-4.8\n-3.6\n-3.4"], "the longest receipt")
	assert_true(scene.get_rect().encloses(scene.get_node("Card").get_rect()))


func _click(buttons: Array[String]) -> void:
	for button in buttons:
		var click := InputEventMouseButton.new()
		click.button_index = MOUSE_BUTTON_LEFT
		click.position = scene.get_node("%" + button).get_global_rect().get_center()
		for is_down: bool in [true, false]:
			click.pressed = is_down
			get_viewport().push_input(click, true)
		await frames(2)


func _receipt() -> Array:
	return [scene.get_node("%Why").text, scene.get_node("%Amounts").text]
