@tool
extends Control
## A line chart of scores over time, with a horizontal line for each tier.

const Look := preload("look.gd")

## Colour-blind readers can tell these apart, and each has its own dashes: on, off, on, off...
const _COLORS: Array[Color] = [Color("3d9be0"), Color("1fae82"), Color("e8772e"), Color("c476bd")]
const _DASHES := [[], [8.0, 4.0], [2.0, 3.0], [9.0, 3.0, 2.0, 3.0]]
const _MARGIN := 4.0
const _LABEL_SPACING := 44.0

var _rules := {}
var _series := []
var _labels := []
var _area: Rect2


func _init(minimum_height: float) -> void:
	custom_minimum_size.y = minimum_height * EditorInterface.get_editor_scale()
	size_flags_horizontal = SIZE_EXPAND_FILL
	size_flags_vertical = SIZE_EXPAND_FILL


## [param rules] has lowest, highest and tier_lines. Each of [param series] is an Array of scores,
## with one score for each of [param labels], of which there are at least two.
func plot(rules: Dictionary, series: Array, labels: Array) -> void:
	_rules = rules
	_series = series
	_labels = labels
	queue_redraw()


## Draws a line in the colour and dashes of the series at [param index].
static func draw_series(canvas: CanvasItem, points: PackedVector2Array, index: int) -> void:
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
	if _rules.is_empty():
		return
	var line_height := Look.small_font_size() * 1.4
	var right := minf(Look.text_width(self, _rules.tier_lines.keys()), size.x * 0.36) + _MARGIN
	_area = Rect2(Vector2.ZERO, size).grow_individual(-_MARGIN, -8.0, -right, -line_height)
	if not _area.has_area():
		return
	draw_rect(_area, Look.text_color(self, 0.06))
	_draw_tier_lines(line_height)
	_draw_labels()
	for index in _series.size():
		var points := PackedVector2Array()
		for step: int in _series[index].size():
			points.append(_point_for(step, _series[index][step]))
		draw_series(self, points, index)


func _draw_tier_lines(line_height: float) -> void:
	var last_label_y := INF
	for tier: String in _rules.tier_lines:
		var end := _point_for(_labels.size() - 1, _rules.tier_lines[tier])
		draw_line(Vector2(_area.position.x, end.y), end, Look.text_color(self, 0.25))
		if last_label_y - end.y >= line_height * 0.8:
			last_label_y = end.y
			var at := end + Vector2(_MARGIN, Look.small_font_size() * 0.35)
			Look.draw_text(self, tier, at, size.x - at.x + 1.0, HORIZONTAL_ALIGNMENT_LEFT)


func _draw_labels() -> void:
	var spacing := _LABEL_SPACING * EditorInterface.get_editor_scale()
	var free_from := -INF
	for step in _labels.size():
		var x := _point_for(step, 0.0).x
		if x >= free_from and (step == 0 or _labels[step] != _labels[step - 1]):
			free_from = x + spacing
			var at := Vector2(x - spacing / 2.0, size.y - 3.0)
			Look.draw_text(self, str(_labels[step]), at, spacing, HORIZONTAL_ALIGNMENT_CENTER)


func _point_for(step: int, value: float) -> Vector2:
	var height := clampf(inverse_lerp(_rules.highest, _rules.lowest, value), 0.0, 1.0)
	return _area.position + _area.size * Vector2(step / (_labels.size() - 1.0), height)
