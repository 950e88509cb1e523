extends "res://tests/support/meter_case.gd"
## Short ways to add controls, read what they show, and press real keys and buttons.

var _french: Translation
var _locale := TranslationServer.get_locale()


func after_each() -> void:
	if _french:
		TranslationServer.remove_translation(_french)
		TranslationServer.set_locale(_locale)


## Until the end of the test.
func speak_french(messages: Dictionary) -> void:
	_french = make("Translation", {"locale": "fr"})
	for message: String in messages:
		_french.add_message(message, messages[message])
	TranslationServer.add_translation(_french)
	TranslationServer.set_locale("fr")


func add_control(control: Control, properties := {}) -> Control:
	for property: String in properties:
		assert_true(property in control, property)
		control.set(property, properties[property])
	add_child(control)
	return control


func add_gauge(properties := {}) -> RelationshipGauge:
	return add_control(RelationshipGauge.new(), properties)


func add_orb(properties := {}) -> RelationshipMoodOrb:
	return add_control(RelationshipMoodOrb.new(), properties)


func add_panel(properties := {}) -> RelationshipPanel:
	return add_control(
		RelationshipPanel.new(), {"size": Vector2(380, 700)}.merged(properties, true)
	)


## What each control tells a screen reader once the frame is over. Nothing forces it to read.
func spoken(controls: Array) -> Array:
	await frames(2)
	return controls.map(func(control: Control) -> String: return control.accessibility_name)


func visible_parts(whole: Control, type: String) -> Array:
	var parts := whole.find_children("*", type, true, false)
	return parts.filter(func(part: Control) -> bool: return part.is_visible_in_tree())


func texts(whole: Control) -> Array:
	return visible_parts(whole, "Label").map(func(label: Label) -> String: return label.text)


func focused() -> Control:
	return get_viewport().gui_get_focus_owner()


func press_keys(keys: Array) -> void:
	for code: Key in keys:
		await _tap(make("InputEventKey", {"keycode": code, "physical_keycode": code}))


func type_text(text: String) -> void:
	for letter in text:
		await _tap(make("InputEventKey", {"unicode": letter.unicode_at(0)}))


func press_buttons(buttons: Array) -> void:
	for button: JoyButton in buttons:
		await _tap(make("InputEventJoypadButton", {"button_index": button}))


func click(spot: Vector2) -> void:
	var place := get_viewport().get_final_transform() * spot
	Input.parse_input_event(make("InputEventMouseMotion", {"position": place}))
	await _tap(
		make("InputEventMouseButton", {"button_index": MOUSE_BUTTON_LEFT, "position": place})
	)


func _tap(event: InputEvent) -> void:
	for is_down in [true, false]:
		var copy := event.duplicate()
		copy.pressed = is_down
		Input.parse_input_event(copy)
		await frames(2)
