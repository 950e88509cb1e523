@tool
@abstract
extends FoldableContainer
## A part of the Inspector that follows a meter's or a profile's rules while it is unfolded.

const Look := preload("../look.gd")

const _POLL_SECONDS := 0.1
const _SETTINGS := "relationship_meter"

var _subject: Object
var _internals: RefCounted = ClassDB.instantiate(&"RelationshipInternals")
var _shown_key: Variant


func _init(subject: Object, heading: String, starts_folded: bool) -> void:
	_subject = subject
	title = heading
	name = heading.replace(" ", "")
	var settings := EditorInterface.get_editor_settings()
	folded = settings.get_project_metadata(_SETTINGS, heading, starts_folded)
	folding_changed.connect(_on_folding_changed)
	# An edit deep inside a profile sends no signal out, so compare a cheap key instead.
	Look.poll(self, _POLL_SECONDS, refresh)


func refresh() -> void:
	if folded or not is_visible_in_tree() or not is_instance_valid(_subject):
		return
	var key: int = _internals.call(&"rules_key", _subject)
	if key != _shown_key:
		_shown_key = key
		_rebuild()


@abstract func _rebuild() -> void


func _on_folding_changed(is_folded: bool) -> void:
	EditorInterface.get_editor_settings().set_project_metadata(_SETTINGS, title, is_folded)
	refresh()
