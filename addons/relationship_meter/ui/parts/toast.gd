@tool
extends PanelContainer
## One toast: an arrow and a line of plain text. It fades in, waits, and fades out.

signal ended

const Styling := preload("styling.gd")
const ThemeItems := preload("theme_items.gd")
const Pen := preload("pen.gd")

const _FADE := 0.25

var label: Label

var _items: ThemeItems
var _is_good: bool
var _arrow := Control.new()


func _init(items: ThemeItems, text: String, is_good: bool) -> void:
	_items = items
	_is_good = is_good
	var row := HBoxContainer.new()
	add_child(row)
	row.add_child(_arrow)
	_arrow.draw.connect(_draw_arrow)
	label = Styling.add_label(row, true)
	label.text = text
	label.size_flags_horizontal = SIZE_EXPAND_FILL
	label.accessibility_live = DisplayServer.LIVE_POLITE
	for part: Control in [self, row, _arrow]:
		part.mouse_filter = MOUSE_FILTER_IGNORE


func apply_theme() -> void:
	var box := Styling.stylebox(_items, &"panel", 1.0, Vector2(0.7, 0.35))
	if not _items.style(&"panel"):
		# Toasts lie over the game, so they need a ground of their own for the text.
		var is_light_text := _items.text_color().get_luminance() > 0.5
		box.bg_color = Color(0.1, 0.09, 0.12, 0.88) if is_light_text else Color(1, 0.98, 0.95, 0.92)
	add_theme_stylebox_override(&"panel", box)
	Styling.set_font(label, _items)
	Styling.set_spacing(_arrow.get_parent(), _items, 0.4)
	_arrow.custom_minimum_size.x = _items.font_size()
	_arrow.queue_redraw()


func stay(seconds: float, fades: bool) -> void:
	var tween := create_tween().set_pause_mode(Tween.TWEEN_PAUSE_PROCESS).set_ignore_time_scale()
	var fade := minf(_FADE, seconds / 4.0) if fades else 0.0
	modulate.a = 0.0 if fades else 1.0
	tween.tween_property(self, "modulate:a", 1.0, fade)
	tween.tween_interval(seconds - fade * 2.0)
	tween.tween_property(self, "modulate:a", 0.0, fade)
	tween.finished.connect(ended.emit)


func _draw_arrow() -> void:
	var color := _items.color(&"good_color" if _is_good else &"bad_color")
	var direction := 1 if _is_good else -1
	Pen.new(_arrow, _items).arrow(_arrow.size / 2.0, _items.font_size() * 0.4, direction, color)
