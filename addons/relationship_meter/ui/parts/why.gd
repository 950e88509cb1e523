@tool
extends RefCounted
## Puts a relationship's explanation, modifiers and promises into rows: a subject and a detail.

const Words := preload("words.gd")

# An amount counts as large from this share of the range.
const _LARGE := 0.15
# These only cut what the rest add up to, so they neither help nor hurt.
const _BOUNDS: Array[String] = ["range", "ceiling"]

var _control: Control
var _words: Words


func _init(control: Control) -> void:
	_control = control
	_words = Words.new(control)


## Each row as one line of text.
func sentences(rows: Array[PackedStringArray]) -> PackedStringArray:
	var lines := PackedStringArray()
	for row in rows:
		var parts := {subject = row[0], detail = row[1]}
		lines.append(_control.atr("{subject}: {detail}").format(parts) if row[1] else row[0])
	return lines


## At most [param limit] rows, largest first. The last takes in whatever does not fit.
## [param axis] is one of the rules' axes, or empty for the score.
func reasons(
	meter: RelationshipMeter, axis: Dictionary, numbers: bool, limit: int
) -> Array[PackedStringArray]:
	var bounds := Vector2(axis.minimum, axis.maximum) if axis else meter.get_score_bounds()
	var span := bounds.y - bounds.x
	var is_visible := func(line: Dictionary) -> bool: return _words.change(line.amount, span) != "0"
	var lines: Array = meter.explain(axis.get("name", "")).filter(is_visible)
	if lines.size() > limit:
		var rest := {reason = "other", amount = 0.0, days_left = -1}
		var kept := []
		for line: Dictionary in lines:
			if kept.size() < limit - 1 and line.reason != "other":
				kept.append(line)
			else:
				rest.amount += line.amount
		lines = kept + [rest].filter(is_visible)
	var rows: Array[PackedStringArray] = []
	for line: Dictionary in lines:
		var is_told: bool = numbers or line.reason not in _BOUNDS
		var parts := [_amount(line.amount, span, numbers)] if is_told else []
		rows.append([_words.reason(line.reason), ", ".join(parts + _end(line, numbers))])
	return rows


## At most [param limit] rows, oldest first. The last counts those that do not fit.
func modifiers(
	meter: RelationshipMeter, axes: Array, numbers: bool, limit: int
) -> Array[PackedStringArray]:
	return _limited(meter.get_modifiers(), limit, _modifier.bind(axes, numbers))


## At most [param limit] rows, soonest first. The last counts those that do not fit.
func promises(meter: RelationshipMeter, limit: int) -> Array[PackedStringArray]:
	return _limited(meter.get_promises(), limit, _promise)


func _promise(promise: Dictionary) -> PackedStringArray:
	var due := _days(promise.days_left) if promise.days_left else _control.atr("due today")
	return [_words.named(promise.key, &"promise"), due]


func _modifier(modifier: Dictionary, axes: Array, numbers: bool) -> PackedStringArray:
	var parts := []
	for axis: Dictionary in axes:
		if axis.name == modifier.axis and modifier.amount:
			var amount := _amount(modifier.amount, axis.maximum - axis.minimum, numbers)
			if axes.size() == 1:
				parts.append(amount)
			else:
				parts.append(_words.of_axis(axis.name, amount) if numbers else _push(modifier))
	if modifier.gain_scale != 1.0:
		parts.append(_gain_scale(modifier.gain_scale, numbers))
	return [_words.reason(modifier.reason), ", ".join(parts + _end(modifier, numbers))]


func _push(modifier: Dictionary) -> String:
	var text := _control.atr("{axis} up") if modifier.amount > 0.0 else _control.atr("{axis} down")
	return text.format({axis = _words.named(modifier.axis, &"axis")})


func _gain_scale(scale: float, numbers: bool) -> String:
	if numbers:
		var times := String.num(scale, 2).trim_suffix(".0")
		return _control.atr("gains × {scale}").format({scale = times})
	return _control.atr("warms faster") if scale > 1.0 else _control.atr("warms slower")


func _amount(amount: float, span: float, numbers: bool) -> String:
	return _words.change(amount, span) if numbers else _weight(amount / span)


func _end(line: Dictionary, numbers: bool) -> Array:
	if line.days_left < 0:
		return []
	return [_days(line.days_left) if numbers else _control.atr("for now")]


func _limited(all: Array, limit: int, row_of: Callable) -> Array[PackedStringArray]:
	var rows: Array[PackedStringArray] = []
	rows.assign(all.slice(0, limit if all.size() <= limit else limit - 1).map(row_of))
	var more := all.size() - rows.size()
	if more:
		rows.append(
			[_control.atr_n("{count} more", "{count} more", more).format({count = more}), ""]
		)
	return rows


func _days(count: int) -> String:
	return _control.atr_n("{count} day left", "{count} days left", count).format({count = count})


func _weight(share: float) -> String:
	if share > 0.0:
		return _control.atr("helps a lot") if share >= _LARGE else _control.atr("helps")
	return _control.atr("hurts a lot") if share <= -_LARGE else _control.atr("hurts")
