@tool
extends VBoxContainer
## Draws who holds a rumour, with an arrow from whoever told them.

signal rumour_changed

const Diagram := preload("diagram.gd")
const Look := preload("../look.gd")

var diagram := Diagram.new()

var _choices := OptionButton.new()
var _caption := Look.note("", &"font_readonly_color")
var _shown := {}
var _next_row := 0
## For the first holder. Only one who differs has it in their box.
var _days_left := 0


func _init() -> void:
	name = "Rumours"
	_choices.accessibility_name = "Rumour"
	_choices.item_selected.connect(rumour_changed.emit.unbind(1))
	_choices.hide()
	_caption.size_flags_horizontal = SIZE_EXPAND_FILL
	var toolbar := HBoxContainer.new()
	toolbar.add_child(_choices)
	toolbar.add_child(_caption)
	add_child(toolbar)
	add_child(diagram)


func rumour() -> String:
	return _choices.text


func show_snapshot(snapshot: Dictionary) -> void:
	var rumours: Dictionary = snapshot.get("rumours", _shown)
	if rumours == _shown:
		return
	_shown = rumours
	Look.set_choices(_choices, rumours.titles)
	_choices.select(rumours.titles.find(rumours.title))
	_caption.text = "No rumour is going round."
	if rumours.titles:
		_days_left = rumours.holders[0].days_left
		var facts := [Look.days_left(_days_left), rumours.holders.size(), rumours.total]
		_caption.text = "%s. Showing %d of %d who hold it. Arrows run from the teller." % facts
	_draw_holders(rumours.holders)


func _draw_holders(holders: Array) -> void:
	diagram.clear()
	_next_row = 0
	var unplaced: Dictionary[String, Dictionary] = {}
	var hearers: Dictionary[String, Array] = {}
	for holder: Dictionary in holders:
		unplaced[holder.id] = holder
		hearers.get_or_add(holder.teller, []).append(holder.id)
	for id: String in hearers.get("", []):
		_place(id, 0, unplaced, hearers)
	# A teller may have stopped holding it since.
	for teller in hearers:
		if hearers[teller].any(func(id: String) -> bool: return id in unplaced):
			_place(teller, 0, unplaced, hearers)


func _place(id: String, column: int, unplaced: Dictionary, hearers: Dictionary) -> Button:
	var holder: Dictionary = unplaced.get(id, {})
	unplaced.erase(id)
	var text := id
	if holder:
		text += ": " + Look.signed(holder.amount)
		if holder.days_left != _days_left:
			text += ", " + Look.days_left(holder.days_left)
	var row := _next_row
	var box := diagram.add_box(Vector2(column, row), text, holder.get("key", ""))
	for hearer: String in hearers.get(id, []):
		if hearer in unplaced:
			diagram.add_arrow(box, _place(hearer, column + 1, unplaced, hearers), &"accent_color")
	_next_row = maxi(_next_row, row + 1)
	return box
