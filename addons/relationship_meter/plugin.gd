@tool
extends EditorPlugin
## Registers the autoload and the editor tools.
##
## This script must parse without the extension, since it reports that the extension is missing.
## So it names none of the extension's classes, and preloads no script that does.

const CastPlugin := preload("editor/cast/plugin.gd")
const DebuggerPlugin := preload("editor/debugger/plugin.gd")
const DialogicSetup := preload("adapters/dialogic/setup.gd")
const ExportPlugin := preload("editor/export_plugin.gd")
const ForecastWindow := preload("editor/forecast/window.gd")
const FreshChoices := preload("editor/inspector/fresh_choices.gd")
const HelpPages := preload("editor/help_pages.gd")
const HelpSearch := preload("editor/help_search.gd")
const ImportMarks := preload("editor/cast/import_marks.gd")
const InspectorPlugin := preload("editor/inspector/plugin.gd")
const MissingClassSaver := preload("editor/saving/missing_class_saver.gd")
const NewMeters := preload("editor/new_meters.gd")
const PresetSaver := preload("editor/saving/preset_saver.gd")
const SaveGuard := preload("editor/saving/guard.gd")
const ScriptExport := preload("editor/script_export.gd")
const StartFailureDialog := preload("editor/start_failure_dialog.gd")

const _AUTOLOAD_NAME := "Relationships"
const _AUTOLOAD_PATH := "res://addons/relationship_meter/relationships.gd"

var _export_plugin: EditorExportPlugin
var _script_export := ScriptExport.new()
var _inspector_plugin: InspectorPlugin
var _debugger_plugin: DebuggerPlugin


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
	ImportMarks.suspend()
	if _autoload_is_ours():
		remove_autoload_singleton(_AUTOLOAD_NAME)


func _enter_tree() -> void:
	_export_plugin = ExportPlugin.new()
	add_export_plugin(_export_plugin)
	add_export_plugin(_script_export)
	ImportMarks.restore()
	add_child(CastPlugin.new())
	if not ClassDB.class_exists(&"RelationshipMeter"):
		add_child(StartFailureDialog.new())
		add_child(SaveGuard.new(MissingClassSaver))
		return
	_inspector_plugin = InspectorPlugin.new()
	add_inspector_plugin(_inspector_plugin)
	var forecast_window := ForecastWindow.new()
	add_child(forecast_window)
	_inspector_plugin.forecast_enlarged.connect(forecast_window.open)
	add_undo_redo_inspector_hook_callback(_inspector_plugin.new_profiles.on_edit)
	_debugger_plugin = DebuggerPlugin.new()
	add_debugger_plugin(_debugger_plugin)
	add_child(FreshChoices.new())
	add_child(HelpPages.new())
	add_child(HelpSearch.new())
	add_child(NewMeters.new())
	add_child(SaveGuard.new(PresetSaver))
	add_child(DialogicSetup.new())


func _exit_tree() -> void:
	remove_export_plugin(_export_plugin)
	remove_export_plugin(_script_export)
	_export_plugin = null
	if _inspector_plugin != null:
		remove_undo_redo_inspector_hook_callback(_inspector_plugin.new_profiles.on_edit)
		remove_inspector_plugin(_inspector_plugin)
		_inspector_plugin = null
		_debugger_plugin.remove_tabs()
		remove_debugger_plugin(_debugger_plugin)
		_debugger_plugin = null
	for child in get_children():
		child.queue_free()


func _autoload_is_ours() -> bool:
	var path: String = ProjectSettings.get_setting("autoload/" + _AUTOLOAD_NAME, "")
	return ResourceUID.ensure_path(path.trim_prefix("*")) == _AUTOLOAD_PATH
