@tool
extends "rules_view.gd"
## The tier diagram, or the problem that stops the rules from having one.

const TierDiagram := preload("tier_diagram.gd")

var _column := VBoxContainer.new()


func _init(subject: Object) -> void:
	super(subject)
	add_child(_column)


func _rebuild() -> void:
	Look.clear(_column)
	var rules: Dictionary = _internals.call(&"tier_diagram", _subject)
	if rules.has("error"):
		_column.add_child(Look.note(rules.error, &"error_color"))
		return
	_column.add_child(TierDiagram.new(rules))
	for warning: String in rules.warnings:
		_column.add_child(Look.note(warning, &"warning_color"))
