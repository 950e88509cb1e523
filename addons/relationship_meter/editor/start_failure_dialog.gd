@tool
extends AcceptDialog
## Says why the extension did not start, before a saved scene loses what depends on it.

const Runtime := preload("../runtime.gd")

const _WARNING := (
	"Do not save scenes that use Relationship Meter until this is mended: Godot would drop their "
	+ "signal connections and resources."
)


func _ready() -> void:
	title = "Relationship Meter did not start"
	dialog_text = "%s\n\n%s" % [Runtime.start_problem(), _WARNING]
	dialog_autowrap = true
	# The editor's progress window may be open, and two windows cannot both be exclusive.
	exclusive = false
	push_error("%s. %s %s" % [title, Runtime.start_problem(), _WARNING])
	if DisplayServer.get_name() != "headless":
		popup_centered.call_deferred(Vector2i(int(560 * EditorInterface.get_editor_scale()), 0))
