@tool
extends VBoxContainer
## A panel's list of reasons. When some are folded into one row, a button opens the whole list.

## The player has opened or folded the list, so it needs other rows.
signal toggled

const Styling := preload("styling.gd")
const ThemeItems := preload("theme_items.gd")
const Rows := preload("rows.gd")

## Whether the player has asked for every reason.
var is_open := false:
	set = _set_open

var _items: ThemeItems
var _heading: Label
var _button := Button.new()
var _scroll := ScrollContainer.new()
var _rows: Rows


func _init(items: ThemeItems) -> void:
	_items = items
	add_theme_constant_override(&"separation", 0)
	var top := HBoxContainer.new()
	add_child(top)
	_heading = Styling.add_label(top)
	_heading.size_flags_horizontal = SIZE_EXPAND_FILL
	top.add_child(_button)
	_button.auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
	_button.pressed.connect(_on_button_pressed)
	_button.gui_input.connect(_scroll_by_keys)
	add_child(_scroll)
	_scroll.size_flags_vertical = SIZE_EXPAND_FILL
	_scroll.horizontal_scroll_mode = ScrollContainer.SCROLL_MODE_DISABLED
	_scroll.vertical_scroll_mode = ScrollContainer.SCROLL_MODE_DISABLED
	_rows = Rows.new(items)
	_rows.draws_heading = false
	_rows.size_flags_horizontal = SIZE_EXPAND_FILL
	_scroll.add_child(_rows)


## [param can_open] says that there are more reasons than the folded list has rows for.
func show_rows(rows: Array[PackedStringArray], can_open: bool) -> void:
	is_open = is_open and can_open
	visible = not rows.is_empty()
	_heading.text = atr("Why")
	_rows.show_rows(_heading.text, rows)
	_button.visible = can_open
	_button.text = atr("Show fewer") if is_open else atr("Show all")


func apply_theme() -> void:
	Styling.set_font(_heading, _items, 0.85, 0.75)
	_button.add_theme_font_size_override(&"font_size", _items.scaled_font_size(0.9))
	_scroll.add_theme_constant_override(&"scrollbar_h_separation", _items.scaled_font_size(0.3))


# The open list takes any spare height and then scrolls, so the panel itself never has to grow.
func _set_open(value: bool) -> void:
	if value == is_open:
		return
	is_open = value
	size_flags_vertical = SIZE_EXPAND_FILL if is_open else SIZE_FILL
	_scroll.custom_minimum_size.y = _scroll.size.y if is_open else 0.0
	_scroll.scroll_vertical = 0
	_scroll.vertical_scroll_mode = (
		ScrollContainer.SCROLL_MODE_AUTO if is_open else ScrollContainer.SCROLL_MODE_DISABLED
	)


func _on_button_pressed() -> void:
	is_open = not is_open
	toggled.emit()


# Up and down scroll the list first. At its ends they move the focus as usual.
func _scroll_by_keys(event: InputEvent) -> void:
	var down := int(event.is_action_pressed(&"ui_down", true))
	var up := int(event.is_action_pressed(&"ui_up", true))
	var before := _scroll.scroll_vertical
	_scroll.scroll_vertical += (down - up) * int(_scroll.size.y / 2.0)
	if _scroll.scroll_vertical != before:
		_button.accept_event()
