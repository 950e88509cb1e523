@tool
extends FoldableContainer
## The forecast in the Inspector. It is computed only while it is unfolded and on screen.

const Report := preload("report.gd")

const _POLL_SECONDS := 0.25
const _MOST_DAYS := 3650
const _TABLE_WIDTH := 320.0
const _SETTINGS := "relationship_meter"

var _subject: Object
var _internals: RefCounted = ClassDB.instantiate(&"RelationshipInternals")
var _days := SpinBox.new()
var _report := Report.new()
var _forecast := {}
var _shown_key := []


func _init(subject: Object) -> void:
	_subject = subject
	name = "PacingForecast"
	title = "Pacing Forecast"
	var settings := EditorInterface.get_editor_settings()
	folded = settings.get_project_metadata(_SETTINGS, "forecast_folded", true)
	folding_changed.connect(_on_folding_changed)

	var column := VBoxContainer.new()
	column.add_child(_make_toolbar())
	column.add_child(_report)
	add_child(column)

	# An edit deep inside a profile sends no signal out, so compare a cheap key instead.
	var timer := Timer.new()
	timer.wait_time = _POLL_SECONDS
	timer.timeout.connect(refresh)
	timer.ready.connect(timer.start)
	add_child(timer)


func _ready() -> void:
	refresh()


func refresh() -> void:
	if folded or not is_visible_in_tree() or not is_instance_valid(_subject):
		return
	var days := int(_days.value)
	var key := [_internals.call(&"forecast_key", _subject), days]
	if key != _shown_key:
		_shown_key = key
		_forecast = _internals.call(&"forecast", _subject, days)
		_report.show_forecast(_forecast)


func _make_toolbar() -> Control:
	var label := Label.new()
	label.text = "Days"
	_days.max_value = _MOST_DAYS
	_days.size_flags_horizontal = SIZE_EXPAND_FILL
	_days.tooltip_text = "How many days to play. 0 chooses a number that suits the rules."
	_days.suffix = "(auto)"
	_days.value_changed.connect(func(days: float) -> void: _days.suffix = "" if days else "(auto)")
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


func _on_folding_changed(is_folded: bool) -> void:
	var settings := EditorInterface.get_editor_settings()
	settings.set_project_metadata(_SETTINGS, "forecast_folded", is_folded)
	refresh()
