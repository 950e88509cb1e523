@tool
extends Node
## Keeps a saver ahead of Godot's own savers, for as long as this node is in the tree.
##
## Godot drops every scripted saver whenever a script is saved, which can be in the middle of
## Save All. So only Godot holds the saver, and a new one is added as soon as the old one is freed.

const GuardSaver := preload("guard_saver.gd")

var _saver_script: GDScript
var _saver: WeakRef


func _init(saver_script: GDScript) -> void:
	_saver_script = saver_script


func _enter_tree() -> void:
	_add_saver()


func _exit_tree() -> void:
	var saver: GuardSaver = _saver.get_ref()
	saver.on_freed = Callable()
	ResourceSaver.remove_resource_format_saver(saver)


func _add_saver() -> void:
	var saver: GuardSaver = _saver_script.new()
	saver.on_freed = _add_saver
	ResourceSaver.add_resource_format_saver(saver, true)
	_saver = weakref(saver)
