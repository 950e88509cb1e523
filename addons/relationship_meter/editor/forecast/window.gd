@tool
extends AcceptDialog
## The enlarged forecast. It stays open beside the Inspector, so that one can tune and watch.

const ForecastView := preload("view.gd")
const Look := preload("../look.gd")

var _scroll := ScrollContainer.new()
var _meter: Node


func _init() -> void:
	name = "ForecastWindow"
	exclusive = false
	ok_button_text = "Close"
	_scroll.horizontal_scroll_mode = ScrollContainer.SCROLL_MODE_DISABLED
	add_child(_scroll)
	visibility_changed.connect(_on_visibility_changed)


## [param subject] is a meter or a profile. It replaces whatever the window was showing.
func open(subject: Object, days: int, mode: String) -> void:
	_forget_subject()
	var view := ForecastView.new(subject, true, days, mode)
	view.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	view.size_flags_vertical = Control.SIZE_EXPAND_FILL
	_scroll.add_child(view)
	_meter = subject as Node
	if _meter:
		_meter.tree_exiting.connect(hide)
	title = "Pacing Forecast: " + _name_of(subject)
	if not visible:
		popup(_free_area())
	view.refresh()


func _on_visibility_changed() -> void:
	if not visible:
		_forget_subject()


func _forget_subject() -> void:
	Look.clear(_scroll)
	if is_instance_valid(_meter):
		_meter.tree_exiting.disconnect(hide)
	_meter = null


func _name_of(subject: Object) -> String:
	if subject is Node:
		var id: String = subject.call(&"get_resolved_id")
		return id if id else String(subject.name)
	return "profile" if subject.is_built_in() else subject.resource_path.get_file()


## The editor's middle column, which has no dock in it.
func _free_area() -> Rect2i:
	var screen := EditorInterface.get_editor_main_screen()
	var corner := screen.get_screen_position()
	var bottom := EditorInterface.get_base_control().size.y - screen.global_position.y
	var margin := 32.0 * EditorInterface.get_editor_scale()
	return Rect2(corner, Vector2(screen.size.x, bottom)).grow(-margin)
