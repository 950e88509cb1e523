@tool
extends "gauge_picture.gd"
## A bar that fills away from zero, with a notch at each tier line.

const Stripes := preload("stripes.gd")

var _bar: Rect2
var _track: PackedVector2Array
var _fill_color: Color
var _fill_style: StyleBox
var _back: Recording
var _marks: Recording


func lay_out(area: Rect2) -> Rect2:
	var margin := area.size.y * 0.16
	_bar = area.grow_individual(0, -margin, 0, -margin)
	_track = Pen.pill(_bar)
	_fill_color = _color()
	_fill_style = pen.items.style(&"fill")
	_back = pen.record(_draw_track)
	_marks = pen.record(_draw_marks.bind(area))
	return area


func draw() -> void:
	pen.canvas.draw_set_transform_matrix(mirror)
	_back.play()
	_draw_fill()
	_marks.play()


func _draw_track() -> void:
	var background := pen.items.style(&"background")
	if background:
		pen.paint(pen.canvas.draw_style_box.bind(background, _bar))
	else:
		pen.fill(_track, pen.items.color(&"track_color"))


func _draw_marks(area: Rect2) -> void:
	var width := clampf(_bar.size.y * 0.12, 1.5, 4.0)
	var color := pen.items.color(&"line_color")
	var middle := _bar.get_center().y
	for line in _lines():
		# The ends of the bar mark themselves.
		if line.at > 0.005 and line.at < 0.995:
			var x := _x(line.at)
			pen.stroke([Vector2(x, area.position.y), Vector2(x, area.end.y)], color, width)
	if reading.origin > 0.0 and reading.origin < 1.0:
		var radius := minf(_bar.size.y * 0.5, width * 4.0) * 0.6
		pen.disc(Vector2(_x(reading.origin), middle), radius, Color(color, 1.0))
	if show_lines and reading.tier_lost_at >= 0.0:
		var x := _x(reading.tier_lost_at)
		pen.dashes(Vector2(x, area.position.y), Vector2(x, area.end.y), color, width * 0.7)
	if reading.promotion_at >= 0.0:
		var radius := minf(area.size.y * 0.5, pen.items.font_size())
		_draw_star(Vector2(minf(_x(reading.promotion_at), _bar.end.x - radius), middle), radius)
	if reading.ceiling < 1.0:
		var height := minf(_bar.size.y * 0.7, pen.items.font_size())
		var x := minf(_x(reading.ceiling) + width + height * 0.6, _bar.end.x - height * 0.5)
		_draw_padlock(Vector2(x, middle), height)


func _draw_fill() -> void:
	var from := _x(minf(level, reading.origin))
	var to := _x(maxf(level, reading.origin))
	if to - from < 0.5:
		return
	var filled := Rect2(from, _bar.position.y, to - from, _bar.size.y)
	if _fill_style:
		pen.canvas.draw_style_box(_fill_style, filled)
	var color := _fill_color.lightened(_heartbeat() * 0.45)
	for shape in _cut_track(filled):
		if not _fill_style:
			pen.fill(shape, color.lightened(0.22), color.darkened(0.06))
		if reading.is_low:
			var triangles := Geometry2D.triangulate_polygon(shape)
			var spacing := maxf(_bar.size.y * 0.8, 6.0)
			Stripes.draw(pen.canvas.get_canvas_item(), triangles, shape, spacing)


func _cut_track(part: Rect2) -> Array[PackedVector2Array]:
	var cap := _bar.size.y / 2.0
	if part.position.x >= _bar.position.x + cap and part.end.x <= _bar.end.x - cap:
		return [Pen.box(part)]
	return Geometry2D.intersect_polygons(Pen.box(part.grow_individual(0, 1, 0, 1)), _track)


func _x(share: float) -> float:
	return _bar.position.x + _bar.size.x * share
