@tool
extends "gauge_picture.gd"
## A row of hearts that fill from the side. In a bad standing they are cracked.

## The width of a heart's place in the row, as a share of the row's height.
const PITCH := 1.12

const _HALF: PackedVector2Array = [
	Vector2(0, -0.26),
	Vector2(0.1, -0.53),
	Vector2(0.5, -0.5),
	Vector2(0.5, -0.15),
	Vector2(0.5, 0.1),
	Vector2(0.22, 0.29),
	Vector2(0, 0.46),
]
const _CRACK: PackedVector2Array = [
	Vector2(0, -0.26),
	Vector2(-0.09, -0.08),
	Vector2(0.08, 0.05),
	Vector2(-0.05, 0.2),
	Vector2(0, 0.42)
]


## A heart one unit wide, around the origin.
static func outline(steps: int) -> PackedVector2Array:
	return Pen.mirrored(Pen.curves(_HALF, steps), _HALF[-1])


func draw(area: Rect2) -> Rect2:
	var side := minf(area.size.y, area.size.x / (reading.heart_count * PITCH))
	var shape := outline(clampi(int(side / 3.0), 9, 28))
	for index in reading.heart_count:
		var centre := Vector2(area.position.x + side * PITCH * (index + 0.5), area.get_center().y)
		var share := clampf(hearts - index, 0.0, 1.0)
		var swell := _beat() * 0.16 if share >= 1.0 else 0.0
		if is_gain and index == ceili(hearts) - 1:
			swell = maxf(swell, sin(phase * PI) * 0.12)
		var width := side * (0.94 + swell)
		var place := Transform2D(0.0, Vector2(width, width), 0.0, centre)
		if pen.look.icon(&"heart_full"):
			_draw_icons(Rect2(centre - Vector2(width, width) / 2.0, Vector2(width, width)), share)
		else:
			_draw_heart(place, place * shape, share)
		if reading.is_low and share > 0.0:
			pen.stroke(place * _CRACK, _color().darkened(0.6), maxf(side * 0.07, 1.2))
	return Rect2(area.position, Vector2(side * PITCH * reading.heart_count, area.size.y))


func _draw_heart(place: Transform2D, heart: PackedVector2Array, share: float) -> void:
	var color := _color()
	if share < 1.0:
		pen.fill(heart, pen.look.color(&"track_color"))
	if share > 0.0:
		var part := place * Pen.box(Rect2(-0.51, -0.6, 1.02 * share, 1.2))
		for piece: PackedVector2Array in (
			[heart] if share >= 1.0 else Geometry2D.intersect_polygons(heart, part)
		):
			pen.fill(piece, color.lightened(0.2), color.darkened(0.08))
		var gleam := (
			Transform2D(-0.7, Vector2(-0.26, -0.24)) * Pen.ellipse(Vector2.ZERO, Vector2(0.1, 0.06))
		)
		pen.fill_within(place * gleam, part, Color(1, 1, 1, 0.6))
	var edge := color.darkened(0.2) if share >= 1.0 else pen.look.color(&"line_color")
	pen.stroke(heart, edge, maxf(place.get_scale().x * 0.05, 1.0), true)


func _draw_icons(rect: Rect2, share: float) -> void:
	var full := pen.look.icon(&"heart_full")
	var empty := pen.look.icon(&"heart_empty")
	if share < 1.0:
		var tint := Color.WHITE if empty else Color(1, 1, 1, 0.25)
		pen.canvas.draw_texture_rect(empty if empty else full, rect, false, tint)
	if share > 0.0:
		var part := Vector2(share, 1.0)
		var region := Rect2(Vector2.ZERO, full.get_size() * part)
		pen.canvas.draw_texture_rect_region(full, Rect2(rect.position, rect.size * part), region)
