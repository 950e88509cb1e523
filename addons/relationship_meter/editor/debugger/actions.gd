@tool
extends HFlowContainer
## The buttons that change the running game.

## [param action] is the name of the method to call there.
signal requested(action: String, argument: Variant)

const Look := preload("../look.gd")

var _amount := SpinBox.new()
var _deeds := OptionButton.new()
var _modes := OptionButton.new()
var _days := SpinBox.new()
var _buttons: Dictionary[String, Button] = {}


func _init() -> void:
	_amount.min_value = -100.0
	_amount.step = 0.01
	_amount.custom_arrow_step = 1.0
	_amount.allow_lesser = true
	_amount.allow_greater = true
	_amount.value = 10.0
	_amount.accessibility_name = "Amount"
	add_child(_amount)
	_add_button("Do Deed", "apply_deed", _amount.get_value)
	_add_button("Set Value", "set_value", _amount.get_value)
	_add_choice(_deeds, "Named deed", "Perform", "perform")
	_add_choice(_modes, "Mode", "Set Mode", "set_mode")
	_add_button("Promote", "promote", func() -> Variant: return null)
	add_child(VSeparator.new())
	_days.min_value = 1.0
	_days.allow_greater = true
	_days.accessibility_name = "Days"
	add_child(_days)
	_add_button("Pass Days", "advance_days", _days.get_value)
	_buttons.advance_days.tooltip_text = "Passes days for the whole world."
	offer(false, {})


func offer(is_running: bool, chosen: Dictionary) -> void:
	for action in _buttons:
		_buttons[action].disabled = chosen.is_empty()
	_buttons.advance_days.disabled = not is_running
	Look.set_choices(_deeds, chosen.get("deeds", []))
	Look.set_choices(_modes, chosen.get("modes", []))
	_buttons.perform.visible = _deeds.visible
	_buttons.set_mode.visible = _modes.visible
	_buttons.promote.visible = chosen.get("promotion", "") != ""


func _add_choice(choices: OptionButton, topic: String, text: String, action: String) -> void:
	choices.auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
	choices.accessibility_name = topic
	choices.fit_to_longest_item = false
	add_child(choices)
	_add_button(text, action, choices.get_text)


func _add_button(text: String, action: String, argument: Callable) -> void:
	var button := Button.new()
	button.text = text
	button.pressed.connect(func() -> void: requested.emit(action, argument.call()))
	_buttons[action] = button
	add_child(button)
