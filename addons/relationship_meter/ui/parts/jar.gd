@tool
extends "gauge_picture.gd"
## A corked glass heart that fills from its tip, past a marked line for each tier.

const Hearts := preload("hearts.gd")
const Liquid := preload("liquid.gd")

const NAME_SCALE := 0.8

# The jar is drawn one unit wide, around the middle of its body.
const _BOUNDS := Rect2(-0.55, -0.67, 1.1, 1.18)
const _EMPTY_Y := 0.43
const _FULL_Y := -0.39
const _HALF: PackedVector2Array = [
	Vector2(0, -0.5),
	Vector2(0.03, -0.5),
	Vector2(0.07, -0.5),
	Vector2(0.095, -0.5),
	Vector2(0.095, -0.45),
	Vector2(0.095, -0.4),
	Vector2(0.095, -0.345),
	Vector2(0.24, -0.49),
	Vector2(0.5, -0.4),
	Vector2(0.5, -0.13),
	Vector2(0.5, 0.12),
	Vector2(0.24, 0.31),
	Vector2(0.04, 0.455),
	Vector2(0.027, 0.465),
	Vector2(0.013, 0.47),
	Vector2(0, 0.47),
]
const _CORK: PackedVector2Array = [
	Vector2(-0.08, -0.63),
	Vector2(0.08, -0.63),
	Vector2(0.098, -0.61),
	Vector2(0.07, -0.43),
	Vector2(-0.07, -0.43),
	Vector2(-0.098, -0.61),
]

var _place: Transform2D
var _unit := 1.0
var _edge := 1.0
var _liquid_color: Color
var _liquid: Liquid
var _back: Recording
var _front: Recording
var _names: Recording
var _small_heart: Recording


func lay_out(area: Rect2) -> Rect2:
	var names := _names_width()
	# Names give way when they would leave the jar too small to read.
	if area.size.x - names < minf(area.size.y * 0.55, area.size.x * 0.5):
		names = 0.0
	_unit = minf((area.size.x - names) / _BOUNDS.size.x, area.size.y / _BOUNDS.size.y)
	_edge = maxf(_unit * 0.022, 1.25)
	var centre := area.get_center() - Vector2(names / 2.0, _BOUNDS.get_center().y * _unit)
	_place = Transform2D(0.0, Vector2.ONE * _unit, 0.0, centre)
	var glass := (
		_place * Pen.mirrored(Pen.curves(_HALF, clampi(int(_unit / 10.0), 10, 30)), _HALF[-1])
	)
	_liquid_color = _color()
	for inside in Geometry2D.offset_polygon(glass, -_edge * 1.4):
		_liquid = Liquid.new(pen, inside)
	_back = pen.record(pen.fill.bind(glass, pen.items.color(&"track_color")))
	_front = pen.record(_draw_front.bind(glass))
	_names = pen.record(_draw_names.bind(glass, names))
	var reach := minf(centre.x - area.position.x, area.end.x - centre.x)
	return Rect2(centre.x - reach, area.position.y, reach * 2.0, area.size.y)


func draw() -> void:
	_names.play()
	var swell := _heartbeat() * 0.06
	pen.canvas.draw_set_transform(-_place.origin * swell, 0.0, Vector2.ONE * (1.0 + swell))
	_back.play()
	if _liquid and level > 0.0:
		_draw_liquid()
	_front.play()
	if is_tier_gained and phase > 0.3 and phase < 1.0:
		_draw_burst()


# Changing the colour of the whole jar at -1 would exaggerate, so it changes when the tier falls.
func _is_low() -> bool:
	return reading.is_low and not reading.is_base_tier


func _names_width() -> float:
	var widest := 0.0
	if show_line_names:
		for line in _lines():
			widest = maxf(
				widest, pen.items.text_width(line.name, NAME_SCALE) + pen.items.font_size()
			)
	return widest


# It sloshes during a change, and rests with a slight ripple.
func _draw_liquid() -> void:
	var surface := _place.origin.y + _y(level) * _unit
	var height := (0.008 + 0.028 * sin(phase * PI) * (1.0 - phase * 0.5)) * _unit
	var ripple := Vector3(height, 10.0 / _unit, -_place.origin.x * 10.0 / _unit)
	var drift := Vector3(0, 0, phase * TAU * 2.0)
	var pale := _liquid_color.lightened(0.45)
	_liquid.draw(surface, ripple - drift + Vector3(0, 0, 2.4), pale, pale)
	_liquid.draw(
		surface, ripple + drift, _liquid_color.lightened(0.14), _liquid_color.darkened(0.2)
	)
	if _is_low():
		_liquid.hatch(maxf(_unit * 0.11, 6.0))
	if is_gain and phase < 1.0:
		_draw_bubbles()


func _draw_bubbles() -> void:
	var start := _EMPTY_Y - 0.06
	for bubble in 6:
		var rise := phase * 1.6 - bubble * 0.12
		if rise > 0.0 and rise < 1.0:
			var depth := lerpf(start, minf(_y(level) + 0.03, start), rise)
			var spot := Vector2(sin(bubble * 2.4) * minf((_EMPTY_Y - depth) * 0.5, 0.32), depth)
			var radius := _unit * (0.014 + 0.007 * (bubble % 3))
			var foam := Color(1, 1, 1, 0.55 * sin(rise * PI))
			pen.canvas.draw_circle(_place * spot, radius, foam, true, -1.0, true)


func _draw_front(glass: PackedVector2Array) -> void:
	var color := pen.items.color(&"line_color")
	for line in _lines():
		for chord in _chords(glass, line.at):
			# Many lines right across would hide the liquid, so they become a measuring scale.
			var start := (
				chord[0] if reading.lines.size() <= 4 else chord[1] - Vector2(_unit * 0.12, 0)
			)
			pen.stroke([start.max(chord[0]), chord[1]], color, maxf(_edge * 0.55, 1.0))
	if show_lines and reading.tier_lost_at >= 0.0:
		for chord in _chords(glass, reading.tier_lost_at):
			pen.dashes(chord[0], chord[1], color, maxf(_edge * 0.5, 1.0))
	if reading.ceiling < 1.0:
		_draw_padlock(_place * Vector2(0, _y(reading.ceiling) - 0.07), _unit * 0.1)
	_draw_glass(glass)
	if reading.promotion_at >= 0.0:
		_draw_star(_place * Vector2(0, _y(reading.promotion_at)), _unit * 0.11)


func _draw_names(glass: PackedVector2Array, width: float) -> void:
	if width == 0.0:
		return
	var row := pen.items.line_height() * NAME_SCALE * 0.85
	var taken: Array[float] = []
	for line in _lines_nearest_first():
		var y := (_place * Vector2(0, _y(line.at))).y
		if taken.all(func(at: float) -> bool: return absf(at - y) >= row):
			for chord: PackedVector2Array in _chords(glass, line.at).slice(-1):
				taken.append(y)
				_draw_name(line, chord[1], width)


# Where names would overlap, those of the lines nearest the surface are kept.
func _lines_nearest_first() -> Array[Dictionary]:
	var lines := _lines().duplicate()
	var is_nearer := func(one: Dictionary, other: Dictionary) -> bool:
		return absf(one.at - reading.level) < absf(other.at - reading.level)
	lines.sort_custom(is_nearer)
	return lines


func _draw_name(line: Dictionary, from: Vector2, width: float) -> void:
	var em := float(pen.items.font_size())
	var dot := Vector2(_place.origin.x + _unit * _BOUNDS.end.x + em * 0.25, from.y)
	var color := pen.items.color(&"line_color")
	pen.stroke([from, dot - Vector2(em * 0.22, 0)], Color(color, color.a * 0.5), 1.0)
	var ring := Pen.ellipse(dot, Vector2.ONE * em * 0.22)
	if line.is_held:
		pen.fill(ring, _color())
	pen.stroke(ring, _color() if line.is_held else color, em * 0.08, true)
	var rect := Rect2(dot.x + em * 0.5, from.y - em, width, em * 2.0)
	pen.text(line.name, rect, HORIZONTAL_ALIGNMENT_LEFT, 1.0 if line.is_held else 0.75, NAME_SCALE)


func _draw_glass(glass: PackedVector2Array) -> void:
	var shine := Color(1, 1, 1, 0.6)
	var lobe := _place * Vector2(-0.25, -0.15)
	var gleam := Pen.arc(lobe, Vector2.ONE * _unit * 0.175, PI * 0.95, PI * 1.42)
	for streak in Geometry2D.offset_polyline(
		gleam, _unit * 0.02, Geometry2D.JOIN_ROUND, Geometry2D.END_ROUND
	):
		pen.fill(streak, shine)
	pen.disc(_place * Vector2(-0.395, -0.04), _unit * 0.019, shine)
	var cork := pen.items.color(&"cork_color")
	var rim := pen.items.color(&"glass_color")
	pen.fill(_place * _CORK, cork.lightened(0.15), cork.darkened(0.25))
	pen.stroke(glass, rim, _edge, true)
	pen.fill(Pen.pill(_place * Rect2(-0.135, -0.53, 0.27, 0.055)), Color(rim, 1.0))


func _draw_burst() -> void:
	if _small_heart == null:
		var shape := Transform2D.IDENTITY.scaled(Vector2.ONE * _unit * 0.13) * Hearts.outline(8)
		_small_heart = pen.record(pen.fill.bind(shape, Color(_liquid_color.lightened(0.2), 0.9)))
	var along := inverse_lerp(0.3, 1.0, phase)
	for index in 5:
		var heading := Vector2.from_angle(-PI / 2.0 + (index - 2) * 0.55)
		var spot := _place * (Vector2(0, -0.25) + heading * lerpf(0.2, 0.48, ease(along, 0.4)))
		var scale := Vector2.ONE * sin(along * PI) * (1.0 - 0.25 * (index % 2))
		pen.canvas.draw_set_transform(spot, heading.x * 0.5, scale)
		_small_heart.play()


# The stretches of a level line that are inside the glass, each from left to right.
func _chords(glass: PackedVector2Array, share: float) -> Array[PackedVector2Array]:
	var across := _place * PackedVector2Array([Vector2(-1, _y(share)), Vector2(1, _y(share))])
	var chords := Geometry2D.intersect_polyline_with_polygon(across, glass)
	for index in chords.size():
		chords[index] = [
			chords[index][0].min(chords[index][-1]), chords[index][0].max(chords[index][-1])
		]
	chords.sort_custom(
		func(a: PackedVector2Array, b: PackedVector2Array) -> bool: return a[0] < b[0]
	)
	return chords


func _y(share: float) -> float:
	return lerpf(_EMPTY_Y, _FULL_Y, share)
