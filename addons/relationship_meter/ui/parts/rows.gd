@tool
extends Control
## Rows of words under a heading, each a subject at one side and a detail at the other.

const ThemeItems := preload("theme_items.gd")
const Pen := preload("pen.gd")
const RowWording := preload("row_wording.gd")

const _SCALE := 0.9
# The least space between a subject and its detail, in font sizes.
const _GAP := 0.6

## Off, the heading is only told to screen readers.
var draws_heading := true

var _items: ThemeItems
var _heading := ""
var _rows: Array[PackedStringArray] = []


func _init(items: ThemeItems) -> void:
	_items = items
	mouse_filter = MOUSE_FILTER_IGNORE
	resized.connect(update_minimum_size)


func _get_minimum_size() -> Vector2:
	return Vector2(0, _heading_height() + height(_items, _wrapped_rows().size())).ceil()


func _draw() -> void:
	var pen := Pen.new(self, _items)
	if draws_heading:
		pen.leading_text(_heading, Rect2(0, 0, size.x, _heading_height()), 0.75, 0.85)
	draw_rows(pen, _wrapped_rows(), _heading_height())


## It hides while there are none.
func show_rows(heading: String, rows: Array[PackedStringArray]) -> void:
	_heading = heading
	_rows = rows
	visible = not rows.is_empty()
	accessibility_name = "\n".join(
		PackedStringArray([heading]) + RowWording.new(self).sentences(rows)
	)
	update_minimum_size()
	queue_redraw()


static func height(items: ThemeItems, count: int) -> float:
	return ceilf(items.line_height() * _SCALE) * count


static func draw_rows(pen: Pen, rows: Array[PackedStringArray], top: float) -> void:
	var width := pen.canvas.size.x
	var gap := pen.items.font_size() * _GAP
	var pitch := height(pen.items, 1)
	for row in rows:
		var room := maxf(width * 0.55, width - gap - pen.items.text_width(row[0], _SCALE))
		var detail := minf(ceilf(pen.items.text_width(row[1], _SCALE)), room)
		pen.leading_text(row[0], Rect2(0, top, width - detail - gap, pitch), 1.0, _SCALE)
		pen.leading_text(row[1], Rect2(width - detail, top, detail, pitch), 0.8, _SCALE)
		top += pitch


func _heading_height() -> float:
	return _items.line_height() if draws_heading else 0.0


# A detail with several parts, such as "Trust +6, Affection +6", goes on in the rows below.
func _wrapped_rows() -> Array[PackedStringArray]:
	var wrapped: Array[PackedStringArray] = []
	for row in _rows:
		var parts := row[1].split(", ")
		var line: PackedStringArray = [row[0], parts[0]]
		for part in parts.slice(1):
			if _fits(line[0], line[1] + ", " + part):
				line[1] += ", " + part
			else:
				wrapped.append([line[0], line[1] + ","])
				line = ["", part]
		wrapped.append(line)
	return wrapped


func _fits(subject: String, detail: String) -> bool:
	var width := _items.text_width(subject, _SCALE) + _items.text_width(detail + ",", _SCALE)
	# Before the first layout there is no width, and wrapping then would stretch the panel for good.
	return size.x == 0.0 or width + _items.font_size() * _GAP <= size.x
