@tool
extends ScrollContainer
## Boxes in columns, joined by arrows that run from left to right.

## [param key] is the relationship that the box stands for.
signal chosen(key: String)

const Look := preload("../look.gd")

const _ROW_HEIGHT := 2.3
const _ARROW_ROOM := 4.0
const _ARROW_HEAD := 0.55

var _canvas := Control.new()
var _arrows := []


func _init() -> void:
	size_flags_vertical = SIZE_EXPAND_FILL
	_canvas.draw.connect(_draw_arrows)
	add_child(_canvas)
	theme_changed.connect(_arrange, CONNECT_DEFERRED)


func clear() -> void:
	Look.clear(_canvas)
	_arrows.clear()
	_arrange.call_deferred()


## [param place] is its column and row. With no [param key] it cannot be clicked.
func add_box(place: Vector2, text: String, key: String, is_marked := false) -> Button:
	var box := Button.new()
	box.text = text
	box.set_meta(&"place", place)
	box.toggle_mode = is_marked
	box.button_pressed = is_marked
	box.add_theme_font_size_override(&"font_size", Look.small_font_size())
	if key and not is_marked:
		box.pressed.connect(chosen.emit.bind(key))
		box.mouse_default_cursor_shape = CURSOR_POINTING_HAND
	else:
		box.mouse_filter = MOUSE_FILTER_IGNORE
		box.focus_mode = FOCUS_ACCESSIBILITY
	_canvas.add_child(box)
	return box


## [param color_name] is one of the editor's colours.
func add_arrow(from: Button, to: Button, color_name: StringName) -> void:
	_arrows.append([from, to, color_name])


func _arrange() -> void:
	var unit := float(Look.small_font_size())
	var widths: Dictionary[int, float] = {}
	var row_height := unit * _ROW_HEIGHT
	for box: Button in _canvas.get_children():
		var column: int = box.get_meta(&"place").x
		widths[column] = maxf(widths.get(column, 0.0), box.get_minimum_size().x)
		row_height = maxf(row_height, box.get_minimum_size().y + 2.0)
	widths.sort()
	var lefts: Dictionary[int, float] = {}
	var left := 0.0
	for column in widths:
		lefts[column] = left
		left += widths[column] + unit * _ARROW_ROOM
	_canvas.custom_minimum_size = Vector2.ZERO
	for box: Button in _canvas.get_children():
		var place: Vector2 = box.get_meta(&"place")
		box.position = Vector2(lefts[int(place.x)], place.y * row_height)
		box.size = Vector2(widths[int(place.x)], 0.0)
		_canvas.custom_minimum_size = _canvas.custom_minimum_size.max(box.get_rect().end)
	_canvas.queue_redraw()


func _draw_arrows() -> void:
	var head := Look.small_font_size() * _ARROW_HEAD
	for arrow: Array in _arrows:
		var from: Vector2 = arrow[0].position + arrow[0].size * Vector2(1.0, 0.5)
		var tip: Vector2 = arrow[1].position + arrow[1].size * Vector2(0.0, 0.5)
		var neck := tip - Vector2(head, 0.0)
		var bend := Vector2((neck.x - from.x) / 2.0, 0.0)
		var curve := Curve2D.new()
		curve.add_point(from, Vector2.ZERO, bend)
		curve.add_point(neck, -bend)
		var color := get_theme_color(arrow[2], &"Editor")
		var wing := Vector2(0.0, head * 0.6)
		_canvas.draw_polyline(curve.tessellate(), color, EditorInterface.get_editor_scale(), true)
		_canvas.draw_colored_polygon([tip, neck + wing, neck - wing], color)
