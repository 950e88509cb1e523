@tool
extends MarginContainer
## Shows what is wrong with a resource. It is hidden while nothing is.

const Look := preload("../look.gd")

const _POLL_SECONDS := 0.25

var _subject: Resource
var _label := Look.note("", &"warning_color")


func _init(subject: Resource) -> void:
	_subject = subject
	name = "ProblemNote"
	add_child(_label)
	# The resource sends no signal when one of its arrays or the personality it inherits is edited.
	Look.poll(self, _POLL_SECONDS, _refresh)


func _refresh() -> void:
	_label.text = _subject.call(&"get_problem")
	visible = not _label.text.is_empty()
