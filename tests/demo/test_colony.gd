extends "res://tests/support/case.gd"
## The colony example, played by its buttons.

var _colony: Node


func before_each() -> void:
	_colony = load("res://demo_scenes/examples/colony.tscn").instantiate()
	add_child(_colony)


func test_a_favour_reaches_the_faction_and_its_rival() -> void:
	_press(["Help"])
	assert_eq(_shown("You"), ["10", "0", "0", "0", "5", "-2"])


func test_witnesses_take_sides() -> void:
	_press(["Insult"])
	assert_eq(_shown("You").slice(0, 4), ["-20", "-11", "4", "-6"])


func test_a_rumour_goes_round_and_is_disproved() -> void:
	var before := _shown("Dee")
	assert_eq(before.slice(0, 3), ["32", "32", "45"])
	_press(["Rumour", "Supper", "Supper"])
	assert_eq(_shown("Dee").slice(0, 3), ["19", "6", "-6"])
	assert_has(_colony.get_node("%News").text, "Ada hears the rumour from Bo.")
	assert_has(_colony.get_node("%News").text, "Ada: now neutral towards Dee.")
	_press(["Disprove"])
	assert_eq(_shown("Dee"), before)
	assert_true(_colony.get_node("%Disprove").disabled)


func _press(buttons: Array[String]) -> void:
	for button in buttons:
		assert_false(_colony.get_node("%" + button).disabled, button)
		_colony.get_node("%" + button).pressed.emit()


## The table's column under this heading.
func _shown(heading: String) -> Array:
	var grid: GridContainer = _colony.get_node("%Opinions")
	var texts := grid.get_children().map(func(label: Label) -> String: return label.text)
	var places := range(texts.find(heading) + grid.columns, texts.size(), grid.columns)
	return places.map(func(place: int) -> String: return texts[place])
