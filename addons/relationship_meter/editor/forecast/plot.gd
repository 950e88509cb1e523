@tool
extends Control
## Each play style's score over the days, against the tier lines.

## Colour-blind readers can tell these apart, and each has its own dashes: on, off, on, off...
const _COLORS: Array[Color] = [Color("3d9be0"), Color("1fae82"), Color("e8772e"), Color("c476bd")]
const _DASHES := [[], [8.0, 4.0], [2.0, 3.0], [9.0, 3.0, 2.0, 3.0]]
const _MARGIN := 4.0
const _HEIGHT := 170.0
const _DAY_LABEL_SPACING := 44.0

var _forecast: Dictionary
var _area: Rect2


func _init(forecast: Dictionary) -> void:
	_forecast = forecast
	custom_minimum_size.y = _HEIGHT * EditorInterface.get_editor_scale()
	size_flags_vertical = SIZE_EXPAND_FILL
	accessibility_name = "Plot of the pacing forecast"


static func small_font_size() -> int:
	return roundi(12.0 * EditorInterface.get_editor_scale())


## Draws a line in the colour and dashes of the play at [param index].
static func draw_play(canvas: CanvasItem, points: PackedVector2Array, index: int) -> void:
	var editor_scale := EditorInterface.get_editor_scale()
	var dashes: Array = _DASHES[index]
	if dashes.is_empty():
		canvas.draw_polyline(points, _COLORS[index], editor_scale * 1.5, true)
		return
	var curve := Curve2D.new()
	for point in points:
		curve.add_point(point)
	var segments := PackedVector2Array()
	var along := 0.0
	while along < curve.get_baked_length() or segments.size() % 2:
		segments.append(curve.sample_baked(along))
		along += dashes[(segments.size() - 1) % dashes.size()] * editor_scale
	if not segments.is_empty():
		canvas.draw_multiline(segments, _COLORS[index], editor_scale * 2.0)


func _draw() -> void:
	var line_height := small_font_size() * 1.4
	var right := _names_width() + _MARGIN
	_area = Rect2(Vector2.ZERO, size).grow_individual(-_MARGIN, -8.0, -right, -line_height)
	if not _area.has_area():
		return
	var ink := get_theme_color(&"font_color", &"Editor")
	draw_rect(_area, Color(ink, 0.05))
	_draw_tier_lines(ink, line_height)
	_draw_days(ink)
	for index: int in _forecast.plays.size():
		var values: Array = _forecast.plays[index].values
		var points := PackedVector2Array()
		for day in values.size():
			points.append(_place(day, values[day]))
		draw_play(self, points, index)


func _names_width() -> float:
	var widest := 0.0
	for tier: String in _forecast.tier_lines:
		var extent := get_theme_default_font().get_string_size(tier, 0, -1.0, small_font_size())
		widest = maxf(widest, extent.x)
	return minf(widest, size.x * 0.36)


func _draw_tier_lines(ink: Color, line_height: float) -> void:
	var last_label_y := INF
	for tier: String in _forecast.tier_lines:
		var end := _place(_forecast.days, _forecast.tier_lines[tier])
		draw_line(Vector2(_area.position.x, end.y), end, Color(ink, 0.25))
		if last_label_y - end.y >= line_height * 0.8:
			last_label_y = end.y
			var at := end + Vector2(_MARGIN, small_font_size() * 0.35)
			_write(at, tier, HORIZONTAL_ALIGNMENT_LEFT, size.x - at.x + 1.0, ink)


func _draw_days(ink: Color) -> void:
	var spacing := _DAY_LABEL_SPACING * EditorInterface.get_editor_scale()
	var step := ceili(_forecast.days * spacing / _area.size.x)
	for day: int in range(0, _forecast.days + 1, step):
		var at := Vector2(_place(day, 0.0).x - spacing / 2.0, size.y - 3.0)
		_write(at, str(day), HORIZONTAL_ALIGNMENT_CENTER, spacing, ink)


func _write(at: Vector2, text: String, side: HorizontalAlignment, room: float, ink: Color) -> void:
	var font := get_theme_default_font()
	draw_string(font, at, text, side, room, small_font_size(), Color(ink, 0.75))


func _place(day: int, value: float) -> Vector2:
	var height := inverse_lerp(_forecast.highest, _forecast.lowest, value)
	return _area.position + _area.size * Vector2(float(day) / _forecast.days, height)
