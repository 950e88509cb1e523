@tool
extends RefCounted
## A gauge's words: a heading over a bar or hearts, or a caption under a jar.

const Pen := preload("pen.gd")
const Reading := preload("reading.gd")


## Centred in [param row], and in the row below it if there is a title.
static func draw_caption(pen: Pen, title: String, words: String, row: Rect2) -> void:
	if title:
		pen.text(title, row, HORIZONTAL_ALIGNMENT_CENTER)
		row.position.y += row.size.y
	pen.text(words, row, HORIZONTAL_ALIGNMENT_CENTER, 0.8 if title else 1.0, 0.9 if title else 1.0)


static func draw_heading(pen: Pen, title: String, reading: Reading, picture_width: float) -> void:
	var items := pen.items
	var em := float(items.font_size())
	var start := title if title else reading.label
	var end := reading.amount
	if title:
		end = "%s · %s" % [reading.label, end] if end else reading.label
	if reading.status:
		end = "%s · %s" % [end, reading.status] if end else reading.status
	var arrow := em if reading.trend else 0.0
	var end_width := ceilf(items.text_width(end, 0.9))
	var start_width := items.text_width(start) + em * 0.6
	var width := minf(maxf(picture_width, start_width + arrow + end_width), pen.canvas.size.x)
	end_width = minf(end_width, maxf(width - start_width, width * 0.5) - arrow)
	var height := items.line_height()
	pen.leading_text(start, Rect2(0, 0, width - end_width - arrow - em * 0.3, height))
	pen.leading_text(end, Rect2(width - end_width, 0, end_width, height), 0.8, 0.9)
	if reading.trend:
		var middle := (
			pen.mirror_if_rtl(Rect2(width - end_width - arrow, 0, arrow * 0.8, height)).get_center()
		)
		var color := items.color(&"fill_color" if reading.trend > 0 else &"low_color")
		pen.arrow(middle, em * 0.3, reading.trend, color)
