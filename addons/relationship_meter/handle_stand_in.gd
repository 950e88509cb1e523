@tool
extends Node
# Stands in for the class RelationshipHandle when the extension has not loaded.
#
# A script that names a missing class does not compile, so the autoload could not say what went
# wrong. GDScript accepts an autoload's name as a type, so this script lists itself as one.
# The autoload preloads this script's scene, because a preloaded script runs too late.

const _SETTING := "autoload/RelationshipHandle"
const _THIS_SCRIPT := "*res://addons/relationship_meter/handle_stand_in.gd"


static func _static_init() -> void:
	if not ClassDB.class_exists(&"RelationshipHandle"):
		ProjectSettings.set_setting(_SETTING, _THIS_SCRIPT)
		# Godot does not save a setting that has its initial value.
		ProjectSettings.set_initial_value(_SETTING, _THIS_SCRIPT)
