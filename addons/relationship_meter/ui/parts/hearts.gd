@tool
extends "gauge_picture.gd"
## A row of hearts that fill from the side. In a bad standing they are cracked.

## The width of a heart's place in the row, as a share of the row's height.
const PITCH := 1.12

const _WIDTH := 0.94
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

var _area: Rect2
var _side := 1.0
var _shape: PackedVector2Array
# Each look of a heart so far, around the origin, by how full it is.
var _recordings: Dictionary[float, Recording] = {}
var _locked: Recording


## A heart one unit wide, around the origin.
static func outline(steps: int) -> PackedVector2Array:
	return Pen.mirrored(Pen.curves(_HALF, steps), _HALF[-1])


func lay_out(area: Rect2) -> Rect2:
	_area = area
	_side = minf(area.size.y, area.size.x / (reading.heart_count * PITCH))
	_shape = outline(clampi(int(_side / 3.0), 9, 28))
	if reading.open_hearts < reading.heart_count:
		_locked = pen.record(_draw_locked)
	return Rect2(area.position, Vector2(_side * PITCH * reading.heart_count, area.size.y))


func draw() -> void:
	var beat := _heartbeat() * 0.16
	for index in reading.heart_count:
		var x := _area.position.x + _side * PITCH * (index + 0.5)
		var share := clampf(hearts - index, 0.0, 1.0)
		var swell := beat if share >= 1.0 else 0.0
		if is_gain and index == ceili(hearts) - 1:
			swell = maxf(swell, sin(phase * PI) * 0.12)
		var scale := Vector2.ONE * (1.0 + swell / _WIDTH)
		var place := Transform2D(0.0, scale, 0.0, Vector2(x, _area.get_center().y))
		pen.canvas.draw_set_transform_matrix(mirror * place)
		if share == 0.0 and index >= reading.open_hearts:
			_locked.play()
		elif (
			share > 0.0
			and share < 1.0
			and phase < 1.0
			and not is_equal_approx(hearts, reading.hearts)
		):
			_draw_one(share)
		else:
			if share not in _recordings:
				_recordings[share] = pen.record(_draw_one.bind(share))
			_recordings[share].play()
		if (
			reading.promotion_at >= 0.0
			and index == mini(int(reading.hearts), reading.heart_count - 1)
		):
			_draw_star(Vector2(0, -_side * 0.03), _side * 0.27)


func _draw_one(share: float) -> void:
	var place := Transform2D.IDENTITY.scaled(Vector2.ONE * _side * _WIDTH)
	var rect := place * Rect2(-0.5, -0.5, 1.0, 1.0)
	var full := pen.items.icon(&"heart_full")
	if share < 1.0:
		_draw_empty(place, 1.0)
	if share > 0.0 and full:
		var part := Vector2(share, 1.0)
		var region := Rect2(Vector2.ZERO, full.get_size() * part)
		rect.size *= part
		pen.paint(pen.canvas.draw_texture_rect_region.bind(full, rect, region))
	elif share > 0.0:
		_draw_filling(place, share)
	if reading.is_low and share > 0.0:
		pen.stroke(place * _CRACK, _color().darkened(0.6), maxf(_side * 0.07, 1.2))


func _draw_locked() -> void:
	_draw_empty(Transform2D.IDENTITY.scaled(Vector2.ONE * _side * _WIDTH), 0.4)
	_draw_padlock(Vector2(0, -_side * 0.02), _side * 0.38)


func _draw_empty(place: Transform2D, opacity: float) -> void:
	var tint := Color(1, 1, 1, opacity)
	var icon := pen.items.icon(&"heart_empty")
	if not icon:
		icon = pen.items.icon(&"heart_full")
		tint.a *= 0.25 if icon else 1.0
	if icon:
		var rect := place * Rect2(-0.5, -0.5, 1.0, 1.0)
		pen.paint(pen.canvas.draw_texture_rect.bind(icon, rect, false, tint))
	else:
		pen.fill(place * _shape, pen.items.color(&"track_color") * tint)
		pen.stroke(place * _shape, pen.items.color(&"line_color") * tint, _edge(), true)


func _draw_filling(place: Transform2D, share: float) -> void:
	var color := _color()
	var heart := place * _shape
	var part := place * Pen.box(Rect2(-0.51, -0.6, 1.02 * share, 1.2))
	pen.fill_within(heart, part, color.lightened(0.2), color.darkened(0.08))
	var gleam := Pen.ellipse(Vector2.ZERO, Vector2(0.1, 0.06))
	var slant := Transform2D(-0.7, Vector2(-0.26, -0.24))
	pen.fill_within(place * slant * gleam, part, Color(1, 1, 1, 0.6))
	if share >= 1.0:
		pen.stroke(heart, color.darkened(0.2), _edge(), true)


func _edge() -> float:
	return maxf(_side * _WIDTH * 0.05, 1.0)
