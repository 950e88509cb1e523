@tool
@icon("../icons/RelationshipToasts.svg")
class_name RelationshipToasts
extends VBoxContainer
## Shows short notices such as "Wren approves", as characters react to what was done.
##
## Anchor it to a corner of the screen, and it needs no other set-up: it hears every receipt of
## [code]Relationships.react[/code], also when a limit cut the gain. It ignores the mouse, works
## while the game is paused, and shows nothing of what happens while it is hidden.
## [br][br]Its theme type is [code]RelationshipToasts[/code]. The items are listed under Theme
## Overrides, and those for text follow the theme's [Label] when they are not set.

## A toast has appeared. Connect it to a sound.
signal toast_shown(character_id: String, text: String)

# gdlint: disable=load-constant-name
const _ThemeItems := preload("parts/theme_items.gd")
const _Toast := preload("parts/toast.gd")
const _Wording := preload("parts/toast_wording.gd")
const _MOST_WAITING := 32
const _SHORTEST := 0.1

## The characters to show. Empty shows all.
@export var character_ids := PackedStringArray()

## Whom the feelings are about. Empty follows [code]Relationships.target_id[/code].
@export var target_id := ""

## Whether to show gifts, promises and every other deed too.
@export var show_deeds := false

## Whether to add the reason, such as the tags that a character reacted to, and the name of any
## hook that changed the amount.
@export var show_reasons := false

## Whether to add the real change. It never is if the profile has [code]hide_numbers[/code].
@export var show_numbers := false

## How long each toast stays, in real seconds.
@export_range(_SHORTEST, 10.0, 0.1, "or_greater", "suffix:s") var seconds := 3.0:
	set(value):
		if value >= _SHORTEST:
			seconds = value
		else:
			push_error("%s: seconds is %s. Use %s or more." % [name, value, _SHORTEST])

## How many toasts show at once. Up to 32 more wait their turn; beyond that the oldest are dropped.
@export_range(1, 10, 1, "or_greater") var max_toasts := 4:
	set(value):
		if value >= 1:
			max_toasts = value
			_show_waiting()
		else:
			push_error("%s: max_toasts is %d. Use 1 or more." % [name, value])

## Whether toasts fade in and out. They never do when the player's system asks for reduced motion.
@export var animated := true

var _items := _ThemeItems.new(self)
var _wording := _Wording.new(self)
var _toasts: Array[_Toast] = []
# The arguments of show_toast, oldest first.
var _waiting: Array[Array] = []
var _relationships: Node


func _init() -> void:
	mouse_filter = MOUSE_FILTER_IGNORE
	_items.type = &"RelationshipToasts"
	_items.default_colors = {good_color = Color("5fbf7f"), bad_color = Color("e8685c")}
	_items.names_by_group = {
		colors = ["good_color", "bad_color", "font_color"],
		fonts = ["font"],
		font_sizes = ["font_size"],
		styles = ["panel"],
	}


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_ENTER_TREE:
			_start()
		NOTIFICATION_EXIT_TREE:
			_listen(&"disconnect")
			clear()
		NOTIFICATION_VISIBILITY_CHANGED:
			if not is_visible_in_tree() and not Engine.is_editor_hint():
				clear()
		NOTIFICATION_RESIZED:
			_grow_inwards.call_deferred()
		NOTIFICATION_THEME_CHANGED:
			for toast in _toasts:
				_apply_theme(toast)


func _get_property_list() -> Array[Dictionary]:
	return _items.override_properties()


## Shows a line of your own in the same stack, as it is: translate it first. [param is_good] turns
## the arrow up or down. [param character_id] only goes to [signal toast_shown].
func show_toast(character_id: String, text: String, is_good := true) -> void:
	if is_visible_in_tree():
		_waiting.append([character_id, text, is_good])
		if _waiting.size() > _MOST_WAITING:
			_waiting.pop_front()
		_show_waiting()


## The text of each toast on show, oldest first.
func get_texts() -> PackedStringArray:
	return _toasts.map(func(toast: _Toast) -> String: return toast.label.text)


## Removes every toast, and those that wait. A load or a new game does so too.
func clear() -> void:
	_waiting.clear()
	while _toasts:
		_remove(_toasts[0])


func _start() -> void:
	if Engine.is_editor_hint():
		_add(_wording.verdict("wren", "approves"), true)
		_add(_wording.verdict("bram", "disapproves"), false)
		return
	_relationships = get_node_or_null("/root/Relationships")
	if _relationships == null:
		var advice := "Enable Relationship Meter in Project Settings > Plugins."
		push_error("%s: there is no Relationships autoload to listen to. %s" % [get_path(), advice])
	_listen(&"connect")


# An anchor preset that is set from a script leaves the grow direction pointing off the screen.
func _grow_inwards() -> void:
	if not is_inside_tree() or Engine.is_editor_hint():
		return
	var beyond := get_global_transform_with_canvas() * size - get_viewport_rect().end
	if anchor_left == 1.0 and beyond.x > 0.0:
		grow_horizontal = GROW_DIRECTION_BEGIN
	if anchor_top == 1.0 and beyond.y > 0.0:
		grow_vertical = GROW_DIRECTION_BEGIN


func _listen(connect_or_disconnect: StringName) -> void:
	if is_instance_valid(_relationships):
		_relationships.call(connect_or_disconnect, &"receipt_issued", _on_change)
		_relationships.call(connect_or_disconnect, &"state_loaded", clear)


func _on_change(character_id: String, about: String, receipt: Dictionary) -> void:
	if about != (target_id if target_id else _relationships.target_id):
		return
	if character_ids and character_id not in character_ids:
		return
	var reaction := _wording.reaction(receipt, show_deeds)
	if reaction.is_empty():
		return
	var parts: PackedStringArray = [_wording.verdict(character_id, reaction)]
	if show_reasons:
		parts.append_array(_wording.reasons(receipt))
	# Another listener may have removed the character.
	if show_numbers and _relationships.has_character(character_id):
		parts.append_array(
			_wording.changes(receipt, _relationships.of(character_id, about).get_rules())
		)
	show_toast(character_id, " · ".join(parts), reaction not in _Wording.BAD)


func _show_waiting() -> void:
	while _waiting and _toasts.size() < max_toasts:
		var next: Array = _waiting.pop_front()
		var toast := _add(next[1], next[2])
		toast.ended.connect(_remove.bind(toast))
		toast.stay(seconds, animated and DisplayServer.accessibility_should_reduce_animation() != 1)
		toast_shown.emit(next[0], next[1])


func _add(text: String, is_good: bool) -> _Toast:
	var toast := _Toast.new(_items, text, is_good)
	_toasts.append(toast)
	_apply_theme(toast)
	add_child(toast, false, INTERNAL_MODE_BACK)
	return toast


func _apply_theme(toast: _Toast) -> void:
	toast.apply_theme()
	toast.custom_minimum_size.x = _items.font_size() * 14


func _remove(toast: _Toast) -> void:
	_toasts.erase(toast)
	toast.hide()
	toast.queue_free()
	_show_waiting()
