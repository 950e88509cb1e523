@tool
extends VBoxContainer
## One forecast: its plot, its table of days, and its warnings.

const Look := preload("../look.gd")
const Plot := preload("../plot.gd")

const _PLOT_HEIGHT := 170.0
const _NAMED_TABLE_WIDTH := 520.0

## Whether the table's columns are headed by names. A dock has room only for samples of the lines.
var names_columns := false


func show_forecast(forecast: Dictionary) -> void:
	Look.clear(self)
	if forecast.has("error"):
		add_child(Look.note(forecast.error, &"error_color"))
		return
	var plot := Plot.new(_PLOT_HEIGHT)
	var values: Array = forecast.plays.map(func(play: Dictionary) -> Array: return play.values)
	plot.plot(forecast, values, range(forecast.days + 1))
	add_child(plot)
	if not names_columns:
		add_child(_make_legend(forecast.plays))
	add_child(_make_table(forecast))
	add_child(Look.note(forecast.summary))
	for warning: String in forecast.warnings:
		add_child(Look.note("Warning: " + warning, &"warning_color"))


func _make_table(forecast: Dictionary) -> Control:
	var table := GridContainer.new()
	table.columns = forecast.plays.size() + 1
	if names_columns:  # Or a wide window would put the days far from what they are about.
		table.size_flags_horizontal = SIZE_SHRINK_BEGIN
		table.custom_minimum_size.x = _NAMED_TABLE_WIDTH * EditorInterface.get_editor_scale()
	table.add_theme_constant_override(&"v_separation", 0)
	table.add_child(_make_row_heading("Reached on day"))
	for index: int in forecast.plays.size():
		var make_heading := _make_named_sample if names_columns else _make_sample
		table.add_child(make_heading.call(forecast.plays[index], index))
	for row: Array in forecast.table:
		table.add_child(_make_row_heading(row[0]))
		for day: Variant in row[1]:
			table.add_child(_make_cell("-" if day == null else str(day)))
	return table


func _make_legend(plays: Array) -> Control:
	var legend := HFlowContainer.new()
	legend.add_theme_constant_override(&"v_separation", 0)
	for index in plays.size():
		legend.add_child(_make_named_sample(plays[index], index))
	return legend


func _make_named_sample(play: Dictionary, index: int) -> Control:
	var entry := HBoxContainer.new()
	entry.add_child(_make_sample(play, index))
	entry.add_child(_make_cell(play.style.replace("_", " ") + " "))
	entry.tooltip_text = play.description
	return entry


## A short piece of the play's line, in its colour and dashes.
func _make_sample(play: Dictionary, index: int) -> Control:
	var sample := Control.new()
	sample.custom_minimum_size.x = Look.small_font_size() * 2.0
	sample.tooltip_text = "%s: %s" % [play.style.capitalize(), play.description]
	sample.accessibility_name = play.style.capitalize()
	sample.draw.connect(_draw_sample.bind(sample, index))
	return sample


func _draw_sample(sample: Control, index: int) -> void:
	var y := sample.size.y / 2.0
	Plot.draw_series(sample, [Vector2(0.0, y), Vector2(sample.size.x, y)], index)


func _make_row_heading(text: String) -> Label:
	var label := _make_cell(text)
	label.horizontal_alignment = HORIZONTAL_ALIGNMENT_LEFT
	label.size_flags_horizontal = SIZE_EXPAND_FILL
	label.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
	label.tooltip_text = text
	label.mouse_filter = MOUSE_FILTER_PASS
	return label


func _make_cell(text: String) -> Label:
	var label := Label.new()
	label.text = text
	label.horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER
	label.auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
	label.add_theme_stylebox_override(&"normal", StyleBoxEmpty.new())
	label.add_theme_font_size_override(&"font_size", Look.small_font_size())
	label.custom_minimum_size.y = Look.small_font_size() * 1.9
	label.vertical_alignment = VERTICAL_ALIGNMENT_CENTER
	return label
