@tool
extends FoldableContainer
## A foldable part of the Inspector. The project remembers whether it is folded.

const RulesView := preload("rules_view.gd")

const _SETTINGS := "relationship_meter"

var _view: RulesView


func _init(heading: String, view: RulesView, starts_folded: bool) -> void:
	_view = view
	title = heading
	name = heading.replace(" ", "")
	var settings := EditorInterface.get_editor_settings()
	folded = settings.get_project_metadata(_SETTINGS, heading, starts_folded)
	view.visible = not folded
	add_child(view)
	folding_changed.connect(_on_folding_changed)


func _on_folding_changed(is_folded: bool) -> void:
	EditorInterface.get_editor_settings().set_project_metadata(_SETTINGS, title, is_folded)
	_view.visible = not is_folded
	_view.refresh()
