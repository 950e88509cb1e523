@tool
extends RefCounted
## Puts a relationship's explanation, modifiers and promises into rows: a subject and a detail.

const Reasons := preload("reasons.gd")
const Words := preload("words.gd")

# An amount counts as large from this share of the range.
const _LARGE := 0.15
# These kinds of line only cut what the rest add up to, so they neither help nor hurt.
const _BOUNDS: Array[String] = ["range", "ceiling", "promotion"]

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
		lines.append(Words.fill(_control.atr("{subject}: {detail}"), parts) if row[1] else row[0])
	return lines


## At most [param limit] rows, largest first. The last adds up whatever does not fit.
func reasons(all: Reasons, numbers: bool, limit: int) -> Array[PackedStringArray]:
	var rows: Array[PackedStringArray] = []
	for reason in all.at_most(limit):
		var parts := _amounts(reason, all.spans, numbers) + _time_left(reason, numbers)
		rows.append([_words.reason(reason.reason, reason.kind), ", ".join(parts)])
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
			var span: float = axis.maximum - axis.minimum
			var label: String = axis.name if axes.size() > 1 else ""
			parts.append(_amount(label, modifier.amount, span, numbers))
	if modifier.gain_scale != 1.0:
		parts.append(_gain_scale(modifier.gain_scale, numbers))
	return [
		_words.reason(modifier.reason, "modifier"), ", ".join(parts + _time_left(modifier, numbers))
	]


func _amounts(reason: Dictionary, spans: Dictionary, numbers: bool) -> Array:
	if not numbers and reason.kind in _BOUNDS:
		return []
	# No axis went "up" to its start.
	if not numbers and reason.kind in ["start", "earlier"]:
		var share := 0.0
		for axis: String in reason.amounts:
			share += reason.amounts[axis] / spans[axis] / spans.size()
		return [_helps_or_hurts(share)]
	var parts := []
	for axis: String in reason.amounts:
		var label := axis if spans.size() > 1 else ""
		parts.append(_amount(label, reason.amounts[axis], spans[axis], numbers))
	return parts


func _gain_scale(scale: float, numbers: bool) -> String:
	if numbers:
		var times := String.num(scale, 2).trim_suffix(".0")
		return _control.atr("gains × {scale}").format({scale = times})
	return _control.atr("warms faster") if scale > 1.0 else _control.atr("warms slower")


# "+4" or "helps"; or with an axis to name, "Trust +4" or "Trust up".
func _amount(axis: String, amount: float, span: float, numbers: bool) -> String:
	if axis.is_empty():
		return Words.change(amount, span) if numbers else _helps_or_hurts(amount / span)
	if numbers:
		return _words.of_axis(axis, Words.change(amount, span))
	var text := _control.atr("{axis} up") if amount > 0.0 else _control.atr("{axis} down")
	return Words.fill(text, {axis = _words.named(axis, &"axis")})


func _time_left(line: Dictionary, numbers: bool) -> Array:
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


func _helps_or_hurts(share: float) -> String:
	if share > 0.0:
		return _control.atr("helps a lot") if share >= _LARGE else _control.atr("helps")
	return _control.atr("hurts a lot") if share <= -_LARGE else _control.atr("hurts")
