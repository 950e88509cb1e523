@tool
extends RefCounted
## Chooses which lines of a relationship's explanation a control lists.
##
## A reason is a line of [method RelationshipMeter.explain] with two more keys:
## [code]amounts[/code], by axis, and [code]size[/code], the share of their ranges that those cover.

const Words := preload("words.gd")

## The width of the range of each axis to explain. The name "" stands for the score.
var spans: Dictionary[String, float] = {}

var _meter: RelationshipMeter
var _all: Array[Dictionary] = []


## [param axes] are some of the rules' axes. With none, the score is explained.
func _init(meter: RelationshipMeter, axes: Array) -> void:
	_meter = meter
	for axis: Dictionary in axes:
		spans[axis.name] = axis.maximum - axis.minimum
	if axes.is_empty():
		spans[""] = meter.get_score_bounds().y - meter.get_score_bounds().x
	_collect()


## How many reasons there are in all.
func count() -> int:
	return _all.size()


## At most [param limit] reasons, largest first. What happened last is always among them, and the
## final one adds up those that do not fit.
func at_most(limit: int) -> Array[Dictionary]:
	if _all.size() <= limit:
		return _all
	var named := _all.filter(func(each: Dictionary) -> bool: return each.kind != "other")
	var chosen := []
	for reason: Dictionary in _newest(named) + named:
		if chosen.size() < limit - 1 and reason not in chosen:
			chosen.append(reason)
	var rest := {reason = "other", kind = "other", days_left = -1, amounts = {}, size = 0.0}
	for reason in _all:
		for axis: String in {} if reason in chosen else reason.amounts:
			_add(rest, axis, reason.amounts[axis])
	var listed := _all.filter(func(each: Dictionary) -> bool: return each in chosen)
	if _drop_tiny_amounts(rest):
		listed.append(rest)
	return listed


func _collect() -> void:
	var found := {}
	for axis in spans:
		for line: Dictionary in _meter.explain(axis):
			var blank := line.merged({amounts = {}, size = 0.0, order = found.size()})
			var key := [line.kind, line.reason, line.days_left]
			_add(found.get_or_add(key, blank), axis, line.amount)
	_all.assign(found.values().filter(_drop_tiny_amounts))
	_all.sort_custom(_is_larger)


# The reasons of the last deed that has one, and of the newest modifier or rumour.
func _newest(reasons: Array) -> Array:
	var newest := []
	for events: Array in [_meter.get_history(), _meter.get_modifiers()]:
		for index in range(events.size() - 1, -1, -1):
			var place := reasons.find_custom(_comes_from.bind(events[index]))
			if place >= 0:
				newest.append(reasons[place])
				break
	return newest


func _comes_from(reason: Dictionary, event: Dictionary) -> bool:
	var is_modifier := "is_rumour" in event
	var kinds: Array = ["modifier", "rumour"] if is_modifier else [event.kind]
	# A plain deed shares the line of a gift or a reaction that has the same text.
	if not is_modifier and event.kind == "deed":
		kinds = ["deed", "gift", "reaction", "evaluation"]
	return reason.reason == event.reason and reason.kind in kinds


func _add(reason: Dictionary, axis: String, amount: float) -> void:
	reason.amounts[axis] = reason.amounts.get(axis, 0.0) + amount
	reason.size += absf(amount) / spans[axis]


# Returns whether any amount is left.
func _drop_tiny_amounts(reason: Dictionary) -> bool:
	for axis: String in reason.amounts.keys():
		if Words.change(reason.amounts[axis], spans[axis]) == "0":
			reason.amounts.erase(axis)
	return not reason.amounts.is_empty()


func _is_larger(one: Dictionary, other: Dictionary) -> bool:
	return one.size > other.size if one.size != other.size else one.order < other.order
