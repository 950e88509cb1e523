@tool
extends Control
## The score's range, with a row for each tier: solid where the tier is entered, and hatched
## through the gap where it is only held.

const Look := preload("../look.gd")

const _ROW_HEIGHT := 1.45
const _HATCH_SPACING := 4.0

var _rules: Dictionary
var _bars: Rect2


func _init(rules: Dictionary) -> void:
	_rules = rules
	custom_minimum_size.y = _row_height() * (rules.tiers.size() + 2)
	tooltip_text = "\n".join(range(rules.tiers.size() - 1, -1, -1).map(_describe))
	accessibility_name = tooltip_text
	mouse_filter = MOUSE_FILTER_PASS


func _describe(index: int) -> String:
	var tier: Dictionary = _rules.tiers[index]
	if index == _rules.base:
		return "%s: when no other tier is held" % tier.name
	var way := "down" if index > _rules.base else "up"
	var lines := [Look.number(tier.enter_at), way, Look.number(tier.held_to)]
	return "%s: entered at %s, held %s to %s" % ([tier.name] + lines)


func _draw() -> void:
	var names: Array = _rules.tiers.map(func(tier: Dictionary) -> String: return tier.name)
	var numbers := Look.text_width(
		self, range(_rules.tiers.size()).map(_numbers) + ["enter / hold"]
	)
	var left := minf(Look.text_width(self, names), size.x * 0.36) + 4.0
	_bars = Rect2(left, _row_height(), size.x - left - numbers - 6.0, size.y - _row_height() * 2.0)
	if not _bars.has_area():
		return
	draw_rect(_bars, Look.text_color(self, 0.06))
	for index: int in _rules.tiers.size():
		_draw_tier(index)
	var start := _x(_rules.start)
	draw_line(
		Vector2(start, _bars.position.y), Vector2(start, _bars.end.y), Look.text_color(self, 0.9)
	)
	_draw_text("start", start - size.x / 2.0, size.x, 0, HORIZONTAL_ALIGNMENT_CENTER)
	_draw_text("enter / hold", 0.0, size.x, 0, HORIZONTAL_ALIGNMENT_RIGHT)
	var last_row: int = _rules.tiers.size() + 1
	_draw_text(Look.number(_rules.lowest), left, _bars.size.x, last_row, HORIZONTAL_ALIGNMENT_LEFT)
	_draw_text(
		Look.number(_rules.highest), left, _bars.size.x, last_row, HORIZONTAL_ALIGNMENT_RIGHT
	)


func _draw_tier(index: int) -> void:
	var tier: Dictionary = _rules.tiers[index]
	var row: int = _rules.tiers.size() - index
	_draw_text(tier.name, 0.0, _bars.position.x - 2.0, row, HORIZONTAL_ALIGNMENT_LEFT)
	_draw_text(_numbers(index), 0.0, size.x, row, HORIZONTAL_ALIGNMENT_RIGHT)
	var color := _color(index)
	var solid := _band(row, _boundary(index - 1), _boundary(index))
	draw_rect(solid.grow_side(SIDE_RIGHT, 1.0), color)
	if index != _rules.base:
		var held := _band(row, tier.enter_at, tier.held_to)
		draw_rect(held, Color(color, 0.2))
		var spacing := _HATCH_SPACING * EditorInterface.get_editor_scale()
		for y: int in range(held.position.y + 1, held.end.y, spacing):
			draw_line(Vector2(held.position.x, y), Vector2(held.end.x, y), color)


## The score at which the tier at [param index] meets the next one up.
func _boundary(index: int) -> float:
	if index < 0:
		return _rules.lowest
	if index == _rules.tiers.size() - 1:
		return _rules.highest
	return _rules.tiers[index if index < _rules.base else index + 1].enter_at


func _band(row: int, from: float, to: float) -> Rect2:
	var top := _row_height() * (row + 0.15)
	return Rect2(_x(from), top, _x(to) - _x(from), _row_height() * 0.7).abs()


func _numbers(index: int) -> String:
	var tier: Dictionary = _rules.tiers[index]
	if index == _rules.base:
		return ""
	return "%s / %s" % [Look.number(tier.enter_at), Look.number(tier.held_to)]


func _color(index: int) -> Color:
	if index == _rules.base:
		return Look.text_color(self, 0.4)
	return get_theme_color(&"success_color" if index > _rules.base else &"error_color", &"Editor")


func _x(value: float) -> float:
	var share := clampf(inverse_lerp(_rules.lowest, _rules.highest, value), 0.0, 1.0)
	return _bars.position.x + _bars.size.x * share


func _draw_text(text: String, x: float, width: float, row: int, align: HorizontalAlignment) -> void:
	var at := Vector2(x, _row_height() * (row + 0.75))
	Look.draw_text(self, text, at, width, align)


func _row_height() -> float:
	return Look.small_font_size() * _ROW_HEIGHT
