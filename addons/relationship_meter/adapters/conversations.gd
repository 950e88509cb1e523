extends Node
## Begins and ends conversations as Dialogue Manager and Dialogic play them, for opening_tier.
##
## It knows them only by their autoloads' names and signals, so it loads without them.

signal began
signal ended

enum Player { NONE, DIALOGUE_MANAGER, DIALOGIC }

# Dialogue Manager announces only the conversations of its own balloons. Others show by these.
const _STEPS: Array[StringName] = [&"passed_title", &"passed_cue", &"mutated"]
# Dialogic announces a timeline that these events lead to as it does a new one.
const _JUMPS: Array[String] = ["Jump", "Return"]

var _player := Player.NONE:
	set(value):
		_player = value
		if _internals:
			_internals.call(&"keep_for_snapshots", value)
var _internals: RefCounted
var _has_just_ended := false
var _is_jumping := false


func _ready() -> void:
	var root := get_tree().root
	root.child_entered_tree.connect(_follow)
	get_tree().scene_changed.connect(interrupt)
	for node in root.get_children():
		_follow(node)


## From now on, a restored snapshot goes on with the conversation that it was taken in.
func follow_loads(internals: RefCounted) -> void:
	_internals = internals
	_internals.call(&"follow_loads", _on_loaded)
	forget()


## The game has ended the conversation itself.
func forget() -> void:
	_player = Player.NONE


## A balloon may have been freed unannounced. If its dialogue does go on, it begins again.
func interrupt() -> void:
	_end(Player.DIALOGUE_MANAGER)


func _on_loaded(is_restore: bool, player: Variant) -> void:
	if is_restore:
		_player = player
		_has_just_ended = false
	else:
		interrupt()


func _follow(node: Node) -> void:
	if node.name == &"DialogueManager":
		_listen(node, &"dialogue_started", _begin.bind(Player.DIALOGUE_MANAGER).unbind(1))
		_listen(node, &"dialogue_ended", _on_dialogue_ended)
		_listen(node, &"got_dialogue", _on_line)
		for step in _STEPS:
			_listen(node, step, _on_step)
	elif node.name == &"Dialogic":
		_listen(node, &"timeline_started", _on_timeline_started)
		_listen(node, &"timeline_ended", _end.bind(Player.DIALOGIC))
		_listen(node, &"event_handled", _on_event)


func _listen(node: Node, title: StringName, handler: Callable) -> void:
	if node.has_signal(title) and not node.is_connected(title, handler):
		node.connect(title, handler)


func _on_step(_step: Variant) -> void:
	if _player == Player.NONE:
		_begin(Player.DIALOGUE_MANAGER)


func _on_line(line: Variant) -> void:
	if not _has_just_ended:
		_on_step(line)


func _on_dialogue_ended(_resource: Variant) -> void:
	_end(Player.DIALOGUE_MANAGER)
	# got_dialogue is deferred, so it can come after the end of its own conversation.
	_has_just_ended = true
	set_deferred(&"_has_just_ended", false)


func _on_event(event: Object) -> void:
	_is_jumping = event.get("event_name") in _JUMPS


func _on_timeline_started() -> void:
	var saves := get_node_or_null("/root/Dialogic/RelationshipSaves")
	if saves and saves.get("is_resuming"):
		_player = Player.DIALOGIC  # The save has restored its conversation.
	elif not _is_jumping or _player != Player.DIALOGIC:
		_begin(Player.DIALOGIC)
	_is_jumping = false


func _begin(player: Player) -> void:
	_player = player
	began.emit()


func _end(player: Player) -> void:
	if _player == player:
		_player = Player.NONE
		ended.emit()
