@tool
extends Control
## Rows of words under a heading, each a subject at one side and a detail at the other.

const Look := preload("look.gd")
const Pen := preload("pen.gd")
const Why := preload("why.gd")

const _SCALE := 0.9

var _look: Look
var _heading := ""
var _rows: Array[PackedStringArray] = []


func _init(look: Look) -> void:
	_look = look
	mouse_filter = MOUSE_FILTER_IGNORE


func _get_minimum_size() -> Vector2:
	return Vector2(0, _look.line_height() + height(_look, _rows.size())).ceil()


func _draw() -> void:
	var pen := Pen.new(self, _look)
	pen.leading_text(_heading, Rect2(0, 0, size.x, _look.line_height()), 0.75, 0.85)
	draw_rows(pen, _rows, _look.line_height())


## It hides while there are none.
func show_rows(heading: String, rows: Array[PackedStringArray]) -> void:
	_heading = heading
	_rows = rows
	visible = not rows.is_empty()
	accessibility_name = "\n".join(PackedStringArray([heading]) + Why.new(self).sentences(rows))
	update_minimum_size()
	queue_redraw()


static func height(look: Look, count: int) -> float:
	return ceilf(look.line_height() * _SCALE) * count


static func draw_rows(pen: Pen, rows: Array[PackedStringArray], top: float) -> void:
	var width := pen.canvas.size.x
	var gap := pen.look.font_size() * 0.6
	var pitch := height(pen.look, 1)
	for row in rows:
		var room := maxf(width * 0.55, width - gap - pen.look.text_width(row[0], _SCALE))
		var detail := minf(ceilf(pen.look.text_width(row[1], _SCALE)), room)
		pen.leading_text(row[0], Rect2(0, top, width - detail - gap, pitch), 1.0, _SCALE)
		pen.leading_text(row[1], Rect2(width - detail, top, detail, pitch), 0.8, _SCALE)
		top += pitch
