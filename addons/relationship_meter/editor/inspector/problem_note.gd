@tool
extends MarginContainer
## A resource's problem, for as long as it has one.

const Look := preload("../look.gd")

const _POLL_SECONDS := 0.25

var _subject: Resource
var _label := Look.note("", &"warning_color")


func _init(subject: Resource) -> void:
	_subject = subject
	name = "ProblemNote"
	add_child(_label)
	# An edit of what it holds or inherits sends no signal out.
	Look.poll(self, _POLL_SECONDS, _refresh)


func _refresh() -> void:
	_label.text = _subject.call(&"get_problem")
	visible = not _label.text.is_empty()
