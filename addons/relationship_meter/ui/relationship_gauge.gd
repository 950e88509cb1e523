@tool
@icon("../icons/RelationshipGauge.svg")
class_name RelationshipGauge
extends RelationshipControl
## Shows a relationship as a bar, a row of hearts, or a heart-shaped jar.
##
## It takes its range and tier lines from the character's profile, and grows to fill its rectangle.
## A bad standing is striped or cracked as well as coloured. A star marks a tier that waits for its
## promotion.
## [br][br]Its theme type is [code]RelationshipGauge[/code]. The items are listed under Theme
## Overrides, and those that are not set follow the theme's [Label].

## How the gauge is drawn.
enum Style {
	BAR,  ## A bar that fills away from zero, with a notch at each tier line.
	HEARTS,  ## A row of hearts: see [member heart_count].
	JAR,  ## A heart-shaped jar that fills past a marked line for each tier.
}

# gdlint: disable=load-constant-name
const _Reading := preload("parts/reading.gd")
const _Picture := preload("parts/gauge_picture.gd")
const _Checks := preload("parts/gauge_checks.gd")
const _Rows := preload("parts/rows.gd")
const _Recording := preload("parts/recording.gd")
const _Text := preload("parts/gauge_text.gd")
const _Hearts := preload("parts/hearts.gd")
const _PICTURES: Array[GDScript] = [preload("parts/bar.gd"), _Hearts, preload("parts/jar.gd")]
const _MOST_HEARTS := 50
const _COLORS := {
	fill_color = Color("e8567c"),
	low_color = Color("6a8cc7"),
	track_color = 0.13,
	line_color = 0.55,
	glass_color = 0.85,
	cork_color = Color("c8955c"),
	promotion_color = Color("ffc54d"),
	font_color = null,
	font_outline_color = null,
}

## How the gauge is drawn.
@export var style := Style.BAR:
	set(value):
		if value not in Style.values():
			push_warning("%s: style is %d. Use a RelationshipGauge.Style." % [name, value])
		style = clampi(value, Style.BAR, Style.JAR) as Style
		notify_property_list_changed()
		_queue_refresh()

## One axis to show, such as [code]trust[/code], with an arrow for its last move. Empty shows the
## score and its tier.
@export var axis := "":
	set(value):
		axis = value
		_skips_animation = true
		_queue_refresh()

## How many hearts share the range, up to 50. At 0, a profile that climbs through 3 to 20 tiers
## from its lowest has a heart for each, and any other has five.
@export_range(0, _MOST_HEARTS) var heart_count := 0:
	set(value):
		heart_count = clampi(value, 0, _MOST_HEARTS)
		if heart_count != value:
			push_warning("%s: heart_count is %d. Use 0 to %d." % [name, value, _MOST_HEARTS])
		_skips_animation = true
		_queue_refresh()

## Whether to write the title, the name of the tier or axis, and the value.
@export var show_text := true:
	set(value):
		show_text = value
		_queue_refresh()

## Whether the value is written as a number. It never is if the profile has
## [code]hide_numbers[/code]; an axis is then put in words.
@export var show_numbers := true:
	set(value):
		show_numbers = value
		_queue_refresh()

## Whether to mark the tier lines. While the value has slipped back over the line of its tier, a
## dashed one marks where the tier ends.
@export var show_lines := true:
	set(value):
		show_lines = value
		_queue_refresh()

## Whether the jar's lines are named beside it, when there is room.
@export var show_line_names := true:
	set(value):
		show_line_names = value
		_queue_refresh()

## Whether to list [method RelationshipControl.get_why] under the gauge.
@export var show_why := false:
	set(value):
		show_why = value
		_queue_refresh()

var _reading := _Reading.new()
var _reason_rows: Array[PackedStringArray] = []
# The level and the hearts that the animation started from.
var _from := Vector2.ZERO
var _is_tier_gained := false
# The laid-out picture. It is made again when the reading, the size or the theme changes.
var _picture: _Picture
var _text: _Recording
var _reported_problem := ""
var _inspector_axes := []


func _init() -> void:
	super()
	_binding.preview = {starting_value = 42.0}
	_items.type = &"RelationshipGauge"
	_items.default_colors = _COLORS
	_items.names_by_group = {
		colors = _COLORS.keys(),
		constants = ["outline_size"],
		fonts = ["font"],
		font_sizes = ["font_size"],
		icons = ["heart_full", "heart_empty"],
		styles = ["background", "fill"],
	}


func _notification(what: int) -> void:
	if what == NOTIFICATION_RESIZED or what == NOTIFICATION_THEME_CHANGED:
		_picture = null


func _validate_property(property: Dictionary) -> void:
	super(property)
	var applies := {
		heart_count = style == Style.HEARTS or heart_count > 0,
		show_lines = style != Style.HEARTS,
		show_line_names = style == Style.JAR,
	}
	if not applies.get(property.name, true):
		property.usage &= ~PROPERTY_USAGE_EDITOR
	if property.name == "axis" and meter:
		property.hint = PROPERTY_HINT_ENUM_SUGGESTION
		property.hint_string = ",".join(_axis_names())


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := super()
	if _binding.knows_rules() and _axis_problem():
		warnings.append(_axis_problem())
	return warnings


func _get_minimum_size() -> Vector2:
	var em := float(_items.font_size())
	var pictures: Array[Vector2] = [
		Vector2(4.0, 0.8), Vector2(_reading.heart_count * _Hearts.PITCH, 1.0), Vector2(2.5, 2.7)
	]
	var least := pictures[style] * em
	if show_text:
		least = Vector2(maxf(least.x, em * 7.0), least.y + _text_height())
	if show_why:
		least = Vector2(maxf(least.x, em * 14.0), least.y + _list_height(_reason_rows.size()))
	return least.ceil()


func _draw() -> void:
	if _picture == null or not is_equal_approx(_picture.pen.pixel_size, _Pen.pixel_size_of(self)):
		if size.x <= 0.0 or size.y <= _text_height() + _list_room():
			return
		_lay_out()
	var shown := _shown()
	_picture.level = shown.x
	_picture.hearts = shown.y
	_picture.phase = _progress
	_picture.draw()
	draw_set_transform_matrix(Transform2D.IDENTITY)
	_text.play()


func _lay_out() -> void:
	var pen := _Pen.new(self, _items)
	_picture = _PICTURES[style].new()
	_picture.pen = pen
	_picture.reading = _reading
	_picture.is_gain = _reading.level > _from.x
	_picture.is_tier_gained = _is_tier_gained
	_picture.show_lines = show_lines
	_picture.show_line_names = show_line_names
	if is_layout_rtl():
		_picture.mirror = Transform2D.FLIP_X.translated(Vector2(size.x, 0))
	var text_height := _text_height()
	var top := 0.0 if style == Style.JAR else text_height
	var used := _picture.lay_out(Rect2(0, top, size.x, size.y - text_height - _list_room()))
	_text = pen.record(_draw_text.bind(pen, used))


func _draw_text(pen: _Pen, picture: Rect2) -> void:
	if show_text and style == Style.JAR:
		var row := Rect2(picture.position.x, picture.end.y, picture.size.x, _items.line_height())
		var words := " · ".join(_describe() if _reading.is_known else [_reading.label])
		_Text.draw_caption(pen, atr(title), words, row)
	elif show_text:
		_Text.draw_heading(pen, atr(title), _reading, picture.size.x)
	_Rows.draw_rows(pen, _reason_rows, size.y - _list_room() + _list_height(0))


func _show(is_new: bool, animate: bool) -> void:
	var before := _reading
	var shown := _shown()
	_reading = _read()
	_reason_rows.assign(_why_rows() if show_why else [])
	_binding.listen_to_receipts(show_why)
	_picture = null
	if not animate or _reading.level != before.level:
		_from = shown
		_is_tier_gained = _reading.tier_index > before.tier_index
		_animate((1.5 if style == Style.JAR or _is_tier_gained else 0.8) if animate else 0.0)
	if is_new and Engine.is_editor_hint() and _inspector_axes != _axis_names():
		_inspector_axes = _axis_names()
		notify_property_list_changed()


func _describe() -> PackedStringArray:
	var parts: PackedStringArray = [_reading.label]
	if _reading.amount:
		parts.append(_reading.amount)
	if _reading.status:
		parts.append(_reading.status)
	if _reading.trend:
		parts.append(_words.trend(_reading.trend))
	return parts


func _summary() -> String:
	return "\n".join(PackedStringArray([super()]) + _row_wording.sentences(_reason_rows))


func _ignored_settings() -> PackedStringArray:
	return super() + _Checks.for_other_styles(self, Style.keys()[style])


func _why_rows() -> Array[PackedStringArray]:
	return ([] as Array[PackedStringArray]) if _axis_problem() else super()


func _explained_axes() -> Array:
	return [_shown_axis()] if _shown_axis() else []


# One of the rules' axes, or empty for the score.
func _shown_axis() -> Dictionary:
	var index := _axis_names().find(axis)
	return _binding.rules.axes[index] if index >= 0 else {}


func _has_numbers() -> bool:
	return show_numbers and super()


func _read() -> _Reading:
	var reading := _Reading.new()
	if _shown_axis():
		reading.read_axis(_binding.source, _shown_axis(), _words, _has_numbers())
	elif _binding.source and (axis.is_empty() or Engine.is_editor_hint()):
		reading.read_score(_binding.source, _words, _has_numbers())
	else:
		reading.label = _words.named(axis, &"axis") if _binding.source else atr("Not met yet")
	if heart_count > 0:
		reading.spread_hearts(heart_count)
	var problem := _axis_problem()
	if problem and problem != _reported_problem and not Engine.is_editor_hint():
		push_error("%s: %s" % [get_path(), problem])
	_reported_problem = problem
	return reading


func _axis_names() -> Array:
	return _binding.rules.get("axes", []).map(func(each: Dictionary) -> String: return each.name)


func _axis_problem() -> String:
	return _Checks.axis_problem(axis, _axis_names())


func _shown() -> Vector2:
	var along := ease(minf(_progress * 1.6, 1.0), 0.35)
	return _from.lerp(Vector2(_reading.level, _reading.hearts), along)


func _text_height() -> float:
	var rows := 2.0 if style == Style.JAR and title else 1.05
	return ceilf(_items.line_height() * rows) if show_text else 0.0


func _list_height(rows: int) -> float:
	return _Rows.height(_items, rows) + _items.scaled_font_size(0.3) if show_why else 0.0


# Spare height goes to the list first, so that the picture keeps its size as reasons come and go.
func _list_room() -> float:
	if not show_why:
		return 0.0
	var spare := maxf(size.y - _get_minimum_size().y, 0.0)
	return minf(_list_height(_reason_rows.size()) + spare, _list_height(why_lines))
