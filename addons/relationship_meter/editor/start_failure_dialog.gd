@tool
extends AcceptDialog
## Says why the extension did not start, and what cannot be done until it does.

const Runtime := preload("../runtime.gd")

const _GROUP := &"relationship_meter_start_failure"
const _WIDTH := 560.0
const _AT_START := (
	"Until then, changes to a scene that uses Relationship Meter are saved in a separate file. "
	+ "The scene itself is left as it was."
)


## Opens the dialog again, with this consequence of the failure. Any thread may call it.
static func report(consequence: String) -> void:
	var tree: SceneTree = Engine.get_main_loop()
	tree.call_group.call_deferred(_GROUP, &"_show_problem", consequence, Runtime.start_problem())


func _ready() -> void:
	add_to_group(_GROUP)
	title = "Relationship Meter did not start"
	dialog_autowrap = true
	# The editor's progress window may be open, and two windows cannot both be exclusive.
	exclusive = false
	_show_problem(Runtime.start_problem(), _AT_START)


func _show_problem(first: String, second: String) -> void:
	dialog_text = "%s\n\n%s" % [first, second]
	push_error("%s. %s %s" % [title, first, second])
	if DisplayServer.get_name() != "headless":
		popup_centered.call_deferred(Vector2i(int(_WIDTH * EditorInterface.get_editor_scale()), 0))
