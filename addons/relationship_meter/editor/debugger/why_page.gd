@tool
extends HBoxContainer
## What the chosen relationship's value is made of, with its modifiers and promises.

const Lines := preload("lines.gd")
const Look := preload("../look.gd")

## For the kinds whose reason is only a tag or a faction's id.
const _PREFIXES := {"attitude": "attitude to ", "sway": "swayed by "}

var _reasons := Lines.new("Reasons")
var _modifiers := Lines.new("Modifiers")
var _promises := Lines.new("Promises")


func _init() -> void:
	name = "Why"
	_modifiers.size_flags_stretch_ratio = 1.4
	for lines: Lines in [_reasons, _modifiers, _promises]:
		add_child(lines)


func show_snapshot(snapshot: Dictionary) -> void:
	var chosen: Dictionary = snapshot.chosen
	var heading := "Adds up to %s" % Look.number(chosen.value) if chosen else ""
	_reasons.show_lines(heading, chosen.get("reasons", []).map(_describe_reason))
	var names_axes: bool = chosen.get("axes", {}).size() > 1
	var modifiers: Array = chosen.get("modifiers", []).map(_describe_modifier.bind(names_axes))
	_modifiers.show_lines("Modifiers" if modifiers else "No modifiers", modifiers)
	var promises: Array = chosen.get("promises", []).map(_describe_promise)
	_promises.show_lines("Promises" if promises else "No promises", promises)


static func _describe_reason(line: Dictionary) -> String:
	return "%s %s%s" % [Look.signed(line.amount), _PREFIXES.get(line.kind, ""), line.reason]


static func _describe_modifier(modifier: Dictionary, names_axis: bool) -> String:
	var parts: Array[String] = []
	if modifier.amount or modifier.gain_scale == 1.0:
		parts.append(Look.signed(modifier.amount) + (" " + modifier.axis if names_axis else ""))
	if modifier.gain_scale != 1.0:
		parts.append("gains x" + Look.number(modifier.gain_scale))
	parts.append(Look.days_left(modifier.days_left) if modifier.days_left >= 0 else "no end")
	if modifier.teller_id:
		parts.append("from " + modifier.teller_id)
	return "%s: %s" % [modifier.key, ", ".join(parts)]


static func _describe_promise(promise: Dictionary) -> String:
	var due := Look.days_left(promise.days_left) if promise.days_left else "due today"
	return "%s: %s%s" % [promise.key, due, ", kept by waiting" if promise.by_waiting else ""]
