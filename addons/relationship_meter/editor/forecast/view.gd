@tool
extends "../inspector/rules_view.gd"
## The pacing forecast, under the controls that choose its days and its mode.

## The Enlarge button was pressed, with these choices made.
signal enlarge_requested(subject: Object, days: int, mode: String)

const Report := preload("report.gd")

const _MOST_DAYS := 3650

var _days := SpinBox.new()
var _modes := OptionButton.new()
## Empty until one is picked, so that the forecast follows a meter's own mode.
var _mode: String
var _report := Report.new()


func _init(subject: Object, is_large := false, days := 0, mode := "") -> void:
	super(subject)
	_mode = mode
	_modes.hide()
	_modes.accessibility_name = "Mode"
	_modes.tooltip_text = "The mode to play. Choosing one here changes no rules."
	_modes.auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
	_modes.fit_to_longest_item = false
	_modes.clip_text = true
	_modes.item_selected.connect(_on_mode_chosen)
	_report.names_columns = is_large
	_report.size_flags_vertical = SIZE_EXPAND_FILL
	var toolbar := _make_toolbar(days)
	add_child(toolbar)
	if is_large:
		_modes.size_flags_horizontal = SIZE_EXPAND_FILL
		toolbar.add_child(_modes)
	else:
		toolbar.add_child(_make_enlarge_button())
		add_child(_modes)
	add_child(_report)


func _rebuild() -> void:
	_days.suffix = "" if _days.value else "(auto)"
	var forecast: Dictionary = _internals.call(&"forecast", _subject, int(_days.value), _mode)
	var modes: Array = forecast.get("modes", [])
	Look.set_choices(_modes, modes)
	_modes.select(modes.find(forecast.get("mode")))
	_report.show_forecast(forecast)


func _on_mode_chosen(index: int) -> void:
	_mode = _modes.get_item_text(index)
	_rebuild()


func _make_toolbar(days: int) -> Control:
	var label := Label.new()
	label.text = "Days"
	_days.max_value = _MOST_DAYS
	_days.value = days
	_days.size_flags_horizontal = SIZE_EXPAND_FILL
	_days.tooltip_text = "How many days to play. 0 chooses a number that suits the rules."
	_days.value_changed.connect(_rebuild.unbind(1))
	var toolbar := HBoxContainer.new()
	toolbar.add_child(label)
	toolbar.add_child(_days)
	return toolbar


func _make_enlarge_button() -> Button:
	var button := Button.new()
	button.text = "Enlarge"
	button.tooltip_text = "Opens the forecast in a window, which follows your edits."
	button.pressed.connect(
		func() -> void: enlarge_requested.emit(_subject, int(_days.value), _mode)
	)
	return button
