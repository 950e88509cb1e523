@tool
extends "../inspector/live_section.gd"
## The pacing forecast in the Inspector.

const Report := preload("report.gd")

const _MOST_DAYS := 3650
const _TABLE_WIDTH := 320.0

var _days := SpinBox.new()
var _modes := OptionButton.new()
## Empty until one is picked, so that the forecast follows a meter's own.
var _mode := ""
var _report := Report.new()
var _forecast := {}


func _init(subject: Object) -> void:
	super(subject, "Pacing Forecast", true)
	_modes.hide()
	_modes.accessibility_name = "Mode"
	_modes.tooltip_text = "The mode to play. Choosing one here changes no rules."
	_modes.auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
	_modes.fit_to_longest_item = false
	_modes.clip_text = true
	_modes.item_selected.connect(_on_mode_chosen)
	var column := VBoxContainer.new()
	column.add_child(_make_toolbar())
	column.add_child(_modes)
	column.add_child(_report)
	add_child(column)


func _rebuild() -> void:
	_days.suffix = "" if _days.value else "(auto)"
	_forecast = _internals.call(&"forecast", _subject, int(_days.value), _mode)
	var modes: Array = _forecast.get("modes", [])
	Look.offer(_modes, modes)
	_modes.select(modes.find(_forecast.get("mode")))
	_report.show_forecast(_forecast)


func _on_mode_chosen(index: int) -> void:
	_mode = _modes.get_item_text(index)
	_rebuild()


func _make_toolbar() -> Control:
	var label := Label.new()
	label.text = "Days"
	_days.max_value = _MOST_DAYS
	_days.size_flags_horizontal = SIZE_EXPAND_FILL
	_days.tooltip_text = "How many days to play. 0 chooses a number that suits the rules."
	_days.value_changed.connect(_rebuild.unbind(1))
	var enlarge := Button.new()
	enlarge.text = "Enlarge"
	enlarge.pressed.connect(_open_window)
	var toolbar := HBoxContainer.new()
	for control: Control in [label, _days, enlarge]:
		toolbar.add_child(control)
	return toolbar


func _open_window() -> void:
	var report := Report.new()
	report.table_width = _TABLE_WIDTH * EditorInterface.get_editor_scale()
	report.size_flags_horizontal = SIZE_EXPAND_FILL
	report.size_flags_vertical = SIZE_EXPAND_FILL
	var scroll := ScrollContainer.new()
	scroll.horizontal_scroll_mode = ScrollContainer.SCROLL_MODE_DISABLED
	scroll.add_child(report)
	var window := AcceptDialog.new()
	window.title = title
	window.add_child(scroll)
	window.confirmed.connect(window.queue_free)
	window.canceled.connect(window.queue_free)
	add_child(window)
	report.show_forecast(_forecast)
	window.popup_centered_ratio(0.7)
