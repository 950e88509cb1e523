@tool
extends ScrollContainer
## A character's memories, newest first. Cards are kept between changes, and so is an open edit.
##
## A card is slow to make, so there are only enough to reach past the end of the view. More are
## made as the list is scrolled.

signal reworded(id: int, text: String)
signal deleted(id: int)

const Card := preload("memory_card.gd")
const Styling := preload("styling.gd")
const ThemeItems := preload("theme_items.gd")
const Words := preload("words.gd")

const _BATCH := 3

## Whose memories they are; null for samples.
var source: RelationshipMeter

var _items: ThemeItems
var _words := Words.new(self)
var _cards: Dictionary[int, Card] = {}
var _column := VBoxContainer.new()
var _nothing: Label
var _memories: Array = []
var _first_day := 1
var _is_editable := true
var _is_laid_out := false


func _init(items: ThemeItems) -> void:
	_items = items
	follow_focus = true
	horizontal_scroll_mode = SCROLL_MODE_DISABLED
	size_flags_vertical = SIZE_EXPAND_FILL
	_column.size_flags_horizontal = SIZE_EXPAND_FILL
	add_child(_column)
	_nothing = Styling.add_label(_column, true)
	_column.sort_children.connect(_on_laid_out, CONNECT_DEFERRED)
	get_v_scroll_bar().value_changed.connect(_fill_view.unbind(1))
	resized.connect(_fill_view, CONNECT_DEFERRED)


func _input(event: InputEvent) -> void:
	if event is InputEventMouse or not is_visible_in_tree():
		return
	var card := _focused_card()
	if card and (card.take_input(event) or _scroll_through(card, event)):
		accept_event()
	elif card and (event.is_action(&"ui_up") or event.is_action(&"ui_down")):
		_reveal_next.call_deferred(card.get_index())


## [param is_new] is true after a load or a change of character, when old ids mean nothing.
func show_memories(memories: Array, is_new: bool, first_day: int, is_editable: bool) -> void:
	var focused := _focused_card()
	var place := focused.get_index() if focused else 0 if _nothing.has_focus() else -1
	_memories = memories.duplicate()
	_memories.reverse()
	_first_day = first_day
	_is_editable = is_editable
	var count := _BATCH if is_new else _count_to_keep()
	var kept := {}
	for memory: Dictionary in [] if is_new else _memories.slice(0, count):
		kept[memory.id] = true
	for id: int in _cards.keys():
		if id not in kept:
			# Taking a button out of the tree under a finger makes the engine log an error.
			_cards[id].hide()
			_cards[id].queue_free()
			_cards.erase(id)
	_show_cards(0, count)
	_nothing.text = atr("No memories yet")
	_nothing.visible = memories.is_empty()
	if is_new:
		scroll_vertical = 0
	if place >= 0 and not _focused_card():
		take_focus(place)


func apply_theme() -> void:
	custom_minimum_size = Vector2(14, 6) * _items.font_size()
	add_theme_constant_override(&"scrollbar_h_separation", _items.scaled_font_size(0.3))
	Styling.set_spacing(_column, _items, 0.4)
	Styling.set_font(_nothing, _items, 0.9, 0.7)
	_column.theme = Card.make_theme(_items)


## Focuses the card at this place, or the last. With no cards the focus must still rest somewhere,
## or a gamepad could never move it again.
func take_focus(place := 0) -> void:
	if _cards:
		(_column.get_child(mini(place, _cards.size() - 1)) as Card).take_focus()
	else:
		_nothing.focus_mode = FOCUS_ALL
		_nothing.grab_focus()


func close_cards() -> void:
	for card: Card in _cards.values():
		card.close()


# Keeps as many cards as before, and more if new memories have pushed down a card that is in use.
func _count_to_keep() -> int:
	var count := maxi(_cards.size(), _BATCH)
	for index in _memories.size():
		var card: Card = _cards.get(_memories[index].id)
		if card and (card.state != Card.State.READING or card.holds_focus()):
			count = maxi(count, index + 2)
	return count


func _show_cards(from: int, to: int) -> void:
	for index in range(from, mini(to, _memories.size())):
		var memory: Dictionary = _memories[index]
		var card: Card = _cards[memory.id] if memory.id in _cards else _add_card(memory.id)
		_column.move_child(card, index)
		var is_verbatim := not is_instance_valid(source) or source.is_memory_verbatim(memory.id)
		var emotion := _words.emotion(memory.emotion, is_verbatim)
		var shown := memory.merged({text = _words.memory(memory.text, is_verbatim)}, true)
		card.show_memory(shown, emotion, memory.day + _first_day, _is_editable)


func _on_laid_out() -> void:
	_is_laid_out = true
	_fill_view()


# The last card stays out of sight, so that the focus always has somewhere to go.
func _fill_view() -> void:
	var count := _cards.size()
	if _is_laid_out and count < _memories.size():
		if (_column.get_child(count - 1) as Card).position.y < scroll_vertical + size.y:
			_show_cards(count, count + _BATCH)


func _add_card(id: int) -> Card:
	var card := Card.new()
	_column.add_child(card)
	card.reworded.connect(func(text: String) -> void: reworded.emit(id, text))
	card.deleted.connect(deleted.emit.bind(id))
	card.opened.connect(close_cards)
	card.resized.connect(_keep_in_view.bind(id), CONNECT_DEFERRED)
	_is_laid_out = false
	_cards[id] = card
	return card


func _focused_card() -> Card:
	for card: Card in _cards.values():
		if card.holds_focus():
			return card
	return null


func _keep_in_view(id: int) -> void:
	var card: Card = _cards.get(id)
	if card and card.state != Card.State.READING and card.holds_focus():
		ensure_control_visible(get_viewport().gui_get_focus_owner())


# Following the focus shows only a card's buttons. A tall card is entered at the near end.
func _reveal_next(left_index: int) -> void:
	var card := _focused_card()
	if not card or card.get_index() == left_index:
		return
	var top := int(card.position.y)
	var bottom := ceili(card.get_rect().end.y - size.y)
	if card.get_index() > left_index:
		scroll_vertical = mini(maxi(scroll_vertical, bottom), top)
	else:
		scroll_vertical = maxi(mini(scroll_vertical, top), bottom)


# Up and down show the rest of a card before they leave it, so that all of it can be read.
func _scroll_through(card: Card, event: InputEvent) -> bool:
	if card.is_typing():
		return false
	var hidden_part := 0.0
	if event.is_action_pressed(&"ui_up", true):
		hidden_part = minf(card.position.y - scroll_vertical, 0.0)
	elif event.is_action_pressed(&"ui_down", true):
		hidden_part = maxf(card.get_rect().end.y - scroll_vertical - size.y, 0.0)
	scroll_vertical += roundi(clampf(hidden_part, -size.y * 0.7, size.y * 0.7))
	return absf(hidden_part) > _items.font_size()
