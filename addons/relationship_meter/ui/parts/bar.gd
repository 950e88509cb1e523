@tool
extends "gauge_picture.gd"
## A bar that fills away from zero, with a notch at each tier line.


func draw(area: Rect2) -> Rect2:
	var margin := area.size.y * 0.16
	var bar := area.grow_individual(0, -margin, 0, -margin)
	var track := Pen.pill(bar)
	var background := pen.look.style(&"background")
	if background:
		pen.canvas.draw_style_box(background, bar)
	else:
		pen.fill(track, pen.look.color(&"track_color"))
	_draw_fill(bar, track)
	var width := clampf(bar.size.y * 0.12, 1.5, 4.0)
	var color := pen.look.color(&"line_color")
	for line in _lines():
		_notch(area, line.at, color, width)
	if reading.origin > 0.0 and reading.origin < 1.0:
		var middle := Vector2(_x(bar, reading.origin), bar.get_center().y)
		pen.disc(middle, minf(bar.size.y * 0.5, width * 4.0) * 0.6, Color(color, 1.0))
	if show_lines and reading.last_hold >= 0.0:
		var x := _x(bar, reading.last_hold)
		pen.dashes(Vector2(x, area.position.y), Vector2(x, area.end.y), color, width * 0.7)
	return area


func _draw_fill(bar: Rect2, track: PackedVector2Array) -> void:
	var from := _x(bar, minf(level, reading.origin))
	var to := _x(bar, maxf(level, reading.origin))
	if to - from < 0.5:
		return
	var filled := Rect2(from, bar.position.y, to - from, bar.size.y)
	var shapes := Geometry2D.intersect_polygons(Pen.box(filled.grow_individual(0, 1, 0, 1)), track)
	var style := pen.look.style(&"fill")
	if style:
		pen.canvas.draw_style_box(style, filled)
	var color := _color().lightened(_beat() * 0.45)
	for shape in shapes:
		if not style:
			pen.fill(shape, color.lightened(0.22), color.darkened(0.06))
		if reading.is_low:
			pen.hatch(shape, filled, maxf(bar.size.y * 0.8, 6.0))


func _notch(area: Rect2, share: float, color: Color, width: float) -> void:
	# The ends of the bar mark themselves.
	if share > 0.005 and share < 0.995:
		var x := _x(area, share)
		pen.stroke([Vector2(x, area.position.y), Vector2(x, area.end.y)], color, width)


func _x(rect: Rect2, share: float) -> float:
	return rect.position.x + rect.size.x * share
