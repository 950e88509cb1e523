@tool
extends EditorPlugin
## Registers the autoload and the editor tools.
##
## This script must parse without the extension, since it reports that the extension is missing.
## So it names none of the extension's classes, and preloads no script that does.

const ExportPlugin := preload("editor/export_plugin.gd")
const ForecastInspector := preload("editor/forecast/inspector_plugin.gd")
const StartFailureDialog := preload("editor/start_failure_dialog.gd")

const _AUTOLOAD_NAME := "Relationships"
const _AUTOLOAD_PATH := "res://addons/relationship_meter/relationships.gd"

var _export_plugin: EditorExportPlugin
var _forecast_inspector: EditorInspectorPlugin
var _failure_dialog: AcceptDialog


func _enable_plugin() -> void:
	if not ProjectSettings.has_setting("autoload/" + _AUTOLOAD_NAME):
		add_autoload_singleton(_AUTOLOAD_NAME, _AUTOLOAD_PATH)
	elif not _autoload_is_ours():
		push_error(
			(
				"Relationship Meter: the project already has an autoload named Relationships. "
				+ "Rename it in Project Settings > Globals, then switch this plugin off and on."
			)
		)


func _disable_plugin() -> void:
	if _autoload_is_ours():
		remove_autoload_singleton(_AUTOLOAD_NAME)


func _enter_tree() -> void:
	_export_plugin = ExportPlugin.new()
	add_export_plugin(_export_plugin)
	if not ClassDB.class_exists(&"RelationshipMeter"):
		_failure_dialog = StartFailureDialog.new()
		add_child(_failure_dialog)
		return
	_forecast_inspector = ForecastInspector.new()
	add_inspector_plugin(_forecast_inspector)


func _exit_tree() -> void:
	remove_export_plugin(_export_plugin)
	_export_plugin = null
	if _forecast_inspector != null:
		remove_inspector_plugin(_forecast_inspector)
		_forecast_inspector = null
	if _failure_dialog != null:
		_failure_dialog.queue_free()
		_failure_dialog = null


func _autoload_is_ours() -> bool:
	var path: String = ProjectSettings.get_setting("autoload/" + _AUTOLOAD_NAME, "")
	return ResourceUID.ensure_path(path.trim_prefix("*")) == _AUTOLOAD_PATH
