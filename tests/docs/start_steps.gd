extends "res://tests/support/case.gd"
## Plays the scenes that test_start.py builds from the start page.

const KEYS := {"Up": KEY_UP, "Down": KEY_DOWN, "Right": KEY_RIGHT}
const FRAMES_PER_DAY := 5 * 60
const FRIEND := "Good to see you, friend!"
const STRANGER := "Hello, stranger."

var bram: Label


func before_each() -> void:
	DirAccess.remove_absolute("user://relationships.json")


func test_the_greeting_follows_the_table() -> void:
	_open(2)
	for row: Array in JSON.parse_string(OS.get_environment("START_TABLE")):
		for key: String in row[0].replace(",", "").split(" ", false):
			_press(key)
		assert_eq(_state(), [int(row[1]), row[2]], row[0])
	expect_warning("no clock")


func test_the_clock_renews_the_limit_and_fades_him() -> void:
	await _befriend(3)
	await frames(6 * FRAMES_PER_DAY)
	assert_eq(_state(), [20, FRIEND])
	await frames(FRAMES_PER_DAY)
	assert_eq(_state(), [18, STRANGER])


func test_the_save_keeps_a_friend() -> void:
	await _befriend(4)
	bram.free()
	Relationships.reset()
	assert_false(Relationships.has_character("bram"))
	_open(4)
	assert_eq(_state(), [30, FRIEND])
	assert_true(Relationships.at_least("bram", "friendly"))


func test_two_characters_take_one_gift_differently() -> void:
	_open(5)
	_press("Right")
	assert_gt(Relationships.value("bram"), 0)
	assert_lt(Relationships.value("mira"), 0)


func test_the_door_is_open_while_he_is_a_friend_and_after_a_load() -> void:
	await _befriend(5)
	assert_false(bram.get_node("Door").visible)
	bram.free()
	Relationships.reset()
	_open(5)
	await frames(2)
	assert_false(bram.get_node("Door").visible)
	_press("Down")
	assert_true(bram.get_node("Door").visible)


func _open(step: int) -> void:
	bram = load("res://step_%d.tscn" % step).instantiate()
	add_child(bram)


func _befriend(step: int) -> void:
	_open(step)
	_press("Up")
	await frames(FRAMES_PER_DAY + 30)
	assert_eq(_state(), [15, STRANGER])
	_press("Up")
	assert_eq(_state(), [30, FRIEND])


func _press(key: String) -> void:
	for is_down: bool in [true, false]:
		var event := InputEventKey.new()
		event.keycode = KEYS[key]
		event.pressed = is_down
		get_viewport().push_input(event)


func _state() -> Array:
	return [Relationships.value("bram"), bram.text]
