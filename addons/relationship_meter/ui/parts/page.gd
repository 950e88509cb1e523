@tool
extends PanelContainer
## The layout of a RelationshipPanel.

const Styling := preload("styling.gd")
const ThemeItems := preload("theme_items.gd")
const MemoryList := preload("memory_list.gd")
const Rows := preload("rows.gd")
const Timeline := preload("timeline.gd")
const WhyList := preload("why_list.gd")

# The width, in font sizes, from which there are two columns.
const _TWO_COLUMNS := 38.0

var orb := RelationshipMoodOrb.new()
var gauges: Array[RelationshipGauge] = []
var timeline := Timeline.new()
var why: WhyList
var modifiers: Rows
var promises: Rows
var memories: MemoryList

var _items: ThemeItems
var _margin := MarginContainer.new()
var _columns := BoxContainer.new()
var _feelings := VBoxContainer.new()
var _header := HBoxContainer.new()
var _axes := VBoxContainer.new()
var _moods := VBoxContainer.new()
var _lists := VBoxContainer.new()
var _second_column := VBoxContainer.new()
var _memories_section := VBoxContainer.new()
var _title: Label
var _status: Label
var _moods_heading: Label
var _memories_heading: Label


func _init(items: ThemeItems) -> void:
	_items = items
	mouse_filter = MOUSE_FILTER_PASS
	set_anchors_preset(PRESET_FULL_RECT)
	add_child(_margin)
	_margin.add_child(_columns)
	_columns.vertical = true
	for column: Control in [_feelings, _second_column]:
		column.size_flags_horizontal = SIZE_EXPAND_FILL
		_columns.add_child(column)
	_second_column.size_flags_stretch_ratio = 1.2
	_second_column.add_child(_memories_section)
	for section: Control in [_second_column, _memories_section, _lists]:
		section.size_flags_vertical = SIZE_EXPAND_FILL
	why = WhyList.new(items)
	modifiers = Rows.new(items)
	promises = Rows.new(items)
	for list: Control in [promises, modifiers, why]:
		_lists.add_child(list)
	for section: Control in [_header, _axes, _moods, _lists]:
		_feelings.add_child(section)
	_build_header()
	_moods_heading = Styling.add_label(_moods)
	_moods.add_child(timeline)
	_memories_heading = Styling.add_label(_memories_section)
	memories = MemoryList.new(items)
	_memories_section.add_child(memories)


func show_heading(title: String, status: String) -> void:
	_title.text = title
	_title.visible = not title.is_empty()
	_status.text = status


func show_sections(axis_count: int, has_moods: bool, has_memories: bool) -> void:
	while gauges.size() > axis_count:
		gauges.pop_back().free()
	while gauges.size() < axis_count:
		var gauge := RelationshipGauge.new()
		gauge.mouse_filter = MOUSE_FILTER_IGNORE
		gauges.append(gauge)
		_axes.add_child(gauge)
		Styling.set_font(gauge, _items)
	_axes.visible = axis_count > 0
	orb.visible = has_moods
	_moods.visible = has_moods
	_memories_section.visible = has_memories
	_moods_heading.text = atr("Recent moods")
	_memories_heading.text = atr("Memories")


## Call it after filling the lists. They take the second column unless the memories need it.
func place_lists() -> void:
	_lists.visible = promises.visible or modifiers.visible or why.visible
	_second_column.visible = _memories_section.visible or _lists.visible
	var column := _feelings if _memories_section.visible else _second_column
	if _lists.get_parent() != column:
		_lists.reparent(column, false)


func apply_theme() -> void:
	var em := _items.font_size()
	if _items.style(&"panel"):
		add_theme_stylebox_override(&"panel", _items.style(&"panel"))
	else:
		remove_theme_stylebox_override(&"panel")
	# A theme's box may or may not bring padding of its own.
	for side: Side in [SIDE_LEFT, SIDE_TOP, SIDE_RIGHT, SIDE_BOTTOM]:
		var lacking := maxi(em - int(get_theme_stylebox(&"panel").get_margin(side)), 0)
		_margin.add_theme_constant_override(
			"margin_" + ["left", "top", "right", "bottom"][side], lacking
		)
	Styling.set_font(_title, _items, 1.4)
	Styling.set_font(_status, _items, 1.0, 0.8)
	for heading: Label in [_moods_heading, _memories_heading]:
		Styling.set_font(heading, _items, 0.85, 0.75)
	for part: Control in gauges:
		Styling.set_font(part, _items)
	timeline.add_theme_color_override(&"font_color", _items.text_color())
	Styling.set_spacing(_feelings, _items, 0.75)
	Styling.set_spacing(_lists, _items, 0.75)
	for box: Container in [_header, _axes, _memories_section]:
		Styling.set_spacing(box, _items, 0.45)
	orb.custom_minimum_size = Vector2(4, 4) * em
	timeline.custom_minimum_size = Vector2(14, 3.4) * em
	why.apply_theme()
	memories.apply_theme()


func choose_columns(width: float) -> void:
	_columns.vertical = width < _items.font_size() * _TWO_COLUMNS
	Styling.set_spacing(_columns, _items, 0.6 if _columns.vertical else 1.4)


## The width is always that of one column. Otherwise a wide panel could not be made narrow again.
func minimum_size() -> Vector2:
	var least := get_combined_minimum_size()
	if not _columns.vertical and _second_column.visible:
		least.x -= _columns.get_theme_constant(&"separation")
		least.x -= minf(
			_feelings.get_combined_minimum_size().x, _second_column.get_combined_minimum_size().x
		)
	return least


func _build_header() -> void:
	orb.show_text = false
	orb.mouse_filter = MOUSE_FILTER_IGNORE
	_header.add_child(orb)
	var names := VBoxContainer.new()
	names.size_flags_horizontal = SIZE_EXPAND_FILL
	names.alignment = BoxContainer.ALIGNMENT_CENTER
	names.add_theme_constant_override(&"separation", 0)
	_header.add_child(names)
	_title = Styling.add_label(names)
	_title.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
	_status = Styling.add_label(names, true)
