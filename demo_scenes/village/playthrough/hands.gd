extends Node
## Plays the village as a person does: by key, mouse, gamepad and touch events, and nothing else.

enum Device { KEYBOARD, MOUSE, GAMEPAD, TOUCH }

const PATIENCE_FRAMES := 3000
## From the hedgehog, a point in the sky that is clear of every spot and prompt.
const ABOVE_EVERYTHING := Vector2(0, -480)
const KEYS := {"use": KEY_E, "accept": KEY_ENTER, "menu": KEY_ESCAPE, "journal": KEY_J}
const BUTTONS := {
	"use": JOY_BUTTON_A, "accept": JOY_BUTTON_A, "menu": JOY_BUTTON_START, "journal": JOY_BUTTON_Y
}

var game: VillageGame
var device := Device.KEYBOARD
## Every line shown since the last spot was used.
var heard := ""
var failures: Array[String] = []


func _enter_tree() -> void:
	game.dialogue.line_shown.connect(_on_line_shown)


## Uses a spot, then takes the choices that contain these words, reading the lines between.
func use(spot_name: String, choices: Array[String] = []) -> void:
	var spot: VillageSpot = game.place.get_node_or_null(spot_name)
	if not spot or game.is_busy():
		_give_up("cannot use %s now" % spot_name)
	if failures:
		return
	heard = ""
	var used := [false]
	game.hedgehog.used.connect(func(_spot: Node) -> void: used[0] = true, CONNECT_ONE_SHOT)
	await _walk_to(spot)
	if _uses_pointer():
		await click(spot.get_global_transform_with_canvas() * Vector2(0, -40))
	else:
		await press("use")
	await _until(func() -> bool: return used[0], "reach " + spot_name)
	await answer(choices)


func answer(choices: Array[String]) -> void:
	var box: VillageDialogueBox = game.get_node("%DialogueBox")
	for words in choices:
		await _skip_to_choices(box)
		await pick(box.choices, words)
	await _skip_to_choices(box)


func use_menu(buttons: Array[String]) -> void:
	await press("menu")
	for words in buttons:
		await pick(game.menu, words)


## Presses the button under [param parent] whose text contains [param words].
func pick(parent: Node, words: String) -> void:
	await _frames(2)
	await _until(_is_ready_to_choose, "wait for the buttons")
	var buttons := parent.find_children("*", "Button", true, false).filter(
		func(button: Button) -> bool: return button.is_visible_in_tree() and words in button.text
	)
	if buttons.is_empty():
		_give_up('nothing offers "%s" after: %s' % [words, heard.right(120)])
	if failures:
		return
	var wanted: Button = buttons[0]
	if _uses_pointer():
		await click(wanted.get_global_rect().get_center())
	elif await _focus(wanted):
		await press("accept")


func press(what: String) -> void:
	if device == Device.TOUCH:
		await pick(game.hud, what.capitalize())
	else:
		await tap(KEYS[what], BUTTONS[what])


func tap(key: Key, button: JoyButton) -> void:
	await hold(key, button, true)
	await hold(key, button, false)


## Sends the key or the pad's button, by [member device].
func hold(key: Key, button: JoyButton, pressed: bool) -> void:
	var event: InputEvent
	if device == Device.GAMEPAD:
		event = InputEventJoypadButton.new()
		event.button_index = button
	else:
		event = InputEventKey.new()
		event.keycode = key
		event.physical_keycode = key
	event.pressed = pressed
	await _send(event)


## Clicks or touches, by [member device].
func click(point: Vector2) -> void:
	var at := get_viewport().get_final_transform() * point
	if device != Device.TOUCH:
		var move := InputEventMouseMotion.new()
		move.position = at
		Input.parse_input_event(move)
	for pressed: bool in [true, false]:
		var event: InputEvent
		if device == Device.TOUCH:
			event = InputEventScreenTouch.new()
		else:
			event = InputEventMouseButton.new()
			event.button_index = MOUSE_BUTTON_LEFT
		event.position = at
		event.pressed = pressed
		await _send(event)


func _is_ready_to_choose() -> bool:
	if game.menu.get_node("%Report").text == "Saving...":
		return false
	return not (game.get_node("%DialogueBox").guard.is_active() or game.menu.guard.is_active())


func _uses_pointer() -> bool:
	return device in [Device.MOUSE, Device.TOUCH]


func _focus(wanted: Control) -> bool:
	for _step in 12:
		var focused := get_viewport().gui_get_focus_owner()
		if focused == wanted or not focused:
			break
		var gap := wanted.global_position - focused.global_position
		var way := [KEY_DOWN, JOY_BUTTON_DPAD_DOWN] if gap.y > 0 else [KEY_UP, JOY_BUTTON_DPAD_UP]
		if absf(gap.y) < 4.0:
			way = _sideways(gap.x)
		await tap(way[0], way[1])
	if not wanted.has_focus():
		_give_up("cannot move the focus to " + wanted.text)
	return wanted.has_focus()


func _walk_to(spot: VillageSpot) -> void:
	var hedgehog := game.hedgehog
	var view := get_viewport().get_visible_rect().grow(-60.0)
	for _frame in PATIENCE_FRAMES:
		var gap := spot.standing_x() - hedgehog.position.x
		if _uses_pointer():
			if view.has_point(spot.get_global_transform_with_canvas().origin):
				break
			var sky := hedgehog.get_global_transform_with_canvas() * ABOVE_EVERYTHING
			await click(Vector2(view.end.x if gap > 0.0 else view.position.x, sky.y))
		elif hedgehog.nearby == spot:
			break
		else:
			var way := _sideways(gap)
			await hold(way[0], way[1], true)
			await _until(_has_come_to.bind(spot, signf(gap)), "walk to " + spot.name)
			await hold(way[0], way[1], false)
		if failures:
			return
	# A click straight above the hedgehog stops it, so that the view holds still.
	if _uses_pointer():
		await click(hedgehog.get_global_transform_with_canvas() * ABOVE_EVERYTHING)
		await _frames(3)


func _has_come_to(spot: VillageSpot, direction: float) -> bool:
	var left_to_go := (spot.standing_x() - game.hedgehog.position.x) * direction
	return game.hedgehog.nearby == spot or left_to_go <= 0.0


func _sideways(gap: float) -> Array:
	return [KEY_RIGHT, JOY_BUTTON_DPAD_RIGHT] if gap > 0.0 else [KEY_LEFT, JOY_BUTTON_DPAD_LEFT]


func _skip_to_choices(box: VillageDialogueBox) -> void:
	for _line in 100:
		if not box.visible or box.choices.visible:
			return
		if _uses_pointer():
			await click(box.text.get_global_rect().get_center())
		else:
			await press("use")
	_give_up("the talk never ends")


func _send(event: InputEvent) -> void:
	Input.parse_input_event(event)
	Input.flush_buffered_events()
	await _frames(1)


func _until(done: Callable, aim: String) -> void:
	for _frame in PATIENCE_FRAMES:
		if done.call() or failures:
			return
		await _frames(1)
	_give_up("could not " + aim)


func _frames(count: int) -> void:
	for _frame in count:
		await get_tree().process_frame


func _on_line_shown(_who: String, text: String, _choices: Array[Dictionary]) -> void:
	heard += text + "\n"


## Only the first failure is kept: the rest follow from it.
func _give_up(why: String) -> void:
	if failures.is_empty():
		failures.append(why)
