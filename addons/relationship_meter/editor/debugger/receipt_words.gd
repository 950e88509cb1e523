@tool
extends RefCounted
## A receipt as one line, such as "Day 3, bun: +12 loved, -5 daily limit = +7".

const Look := preload("../look.gd")


static func describe(receipt: Dictionary, names_axes: bool) -> String:
	var parts: Array[String] = []
	for axis: String in receipt.changes:
		parts.append((axis + " " if names_axes else "") + _describe_axis(receipt, axis))
	for note: String in receipt.notes:
		parts.append(note.replace("_", " "))
	if receipt.new_tier != receipt.old_tier:
		parts.append("now " + receipt.new_tier)
	var reason: String = receipt.reason if receipt.reason else "deed"
	return "Day %d, %s: %s" % [receipt.day, reason, "; ".join(parts) if parts else "no change"]


static func _describe_axis(receipt: Dictionary, axis: String) -> String:
	var amounts: Dictionary[String, float] = {}
	for line: Dictionary in receipt.lines:
		if line.axis == axis:
			var cause := _name_cause(line.cause, receipt.reaction)
			amounts[cause] = amounts.get(cause, 0.0) + line.amount
	var steps: Array[String] = []
	for cause in amounts:
		steps.append(("%s %s" % [Look.signed(amounts[cause]), cause]).strip_edges())
	var total := " = " + Look.signed(receipt.changes[axis]) if steps.size() > 1 else ""
	return ", ".join(steps) + total


## A gift's base amount and taste read best as one step, named for the reaction.
static func _name_cause(cause: String, reaction: String) -> String:
	return reaction if cause in ["base", "taste"] else cause.replace("_", " ")
