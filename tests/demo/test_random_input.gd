extends "village_case.gd"
## Five minutes of mashing keys, pad and mouse. Any error in the log fails the test.

const TIMEOUT_SECONDS := 180
const SPEED := 3
const FRAMES := 5 * 60 * 60 / SPEED
const FRAMES_PER_ESCAPE := 30 * 60 / SPEED
# These events carry no letters, so nothing is typed into the server's address.
const KEYS := [KEY_E, KEY_E, KEY_E, KEY_ENTER, KEY_SPACE, KEY_DOWN, KEY_DOWN, KEY_UP, KEY_TAB]
const RARE_KEYS := [KEY_ESCAPE, KEY_J]
const WALK_KEYS := [KEY_LEFT, KEY_RIGHT]
const BUTTONS := [JOY_BUTTON_A, JOY_BUTTON_B, JOY_BUTTON_DPAD_DOWN, JOY_BUTTON_DPAD_RIGHT]

var _random := RandomNumberGenerator.new()


func test_five_minutes_of_random_input_never_trap_the_player() -> void:
	_random.seed = 8
	Engine.time_scale = SPEED
	game.menu.get_node("%Quit").disabled = true
	var lines := record(game.dialogue.line_shown)
	var spots := {}
	game.hedgehog.used.connect(func(spot: Node) -> void: spots[spot.name] = true)
	await begin()
	for _round in FRAMES / FRAMES_PER_ESCAPE:
		var until := Engine.get_process_frames() + FRAMES_PER_ESCAPE
		while Engine.get_process_frames() < until:
			await _mash()
		assert_true(await _can_get_free(), "trapped after: %s" % [lines.back()])
	assert_gt(lines.size(), 200, "lines shown")
	assert_gt(spots.size(), 8, "spots used: %s" % [spots.keys()])
	Engine.time_scale = 1.0


func _mash() -> void:
	var roll := _random.randf()
	hands.device = Hands.Device.KEYBOARD
	if roll < 0.25:
		var view := get_viewport().get_visible_rect().size
		await hands.click(view * Vector2(_random.randf(), _random.randf()))
	elif roll < 0.4:
		var key: Key = _any(WALK_KEYS)
		await hands.hold(key, JOY_BUTTON_INVALID, true)
		await frames(1 if game.is_busy() else _random.randi_range(2, 40))
		await hands.hold(key, JOY_BUTTON_INVALID, false)
	else:
		hands.device = Hands.Device.GAMEPAD if roll < 0.55 else Hands.Device.KEYBOARD
		await hands.tap(_any(RARE_KEYS if roll > 0.98 else KEYS), _any(BUTTONS))


## Whether backing out frees the hedgehog, and it then walks.
func _can_get_free() -> bool:
	hands.device = Hands.Device.KEYBOARD
	for _try in 100:
		if game.is_busy():
			await hands.tap(KEY_ESCAPE, JOY_BUTTON_B)
		if game.get_node("%DialogueBox").visible:
			await hands.press("use")
		await frames(1)
		var x := game.hedgehog.position.x
		if not game.is_busy():
			await hands.tap(KEY_LEFT if x > 640.0 else KEY_RIGHT, JOY_BUTTON_INVALID)
			if game.hedgehog.position.x != x:
				return true
	return false


func _any(options: Array) -> Variant:
	return options[_random.randi() % options.size()]
