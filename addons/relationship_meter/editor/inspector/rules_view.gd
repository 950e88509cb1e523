@tool
@abstract
extends VBoxContainer
## A view of a meter's or a profile's rules. While it is visible, it follows every edit.

const Look := preload("../look.gd")

const _POLL_SECONDS := 0.1

var _subject: Object
var _internals: RefCounted = ClassDB.instantiate(&"RelationshipInternals")
var _shown_key: Variant


func _init(subject: Object) -> void:
	_subject = subject
	# An edit deep inside a profile sends no signal out, so compare a cheap key instead.
	Look.poll(self, _POLL_SECONDS, refresh)


func refresh() -> void:
	if not is_visible_in_tree() or not is_instance_valid(_subject):
		return
	var key: int = _internals.call(&"rules_key", _subject)
	if key != _shown_key:
		_shown_key = key
		_rebuild()


@abstract func _rebuild() -> void
