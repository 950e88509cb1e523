extends Control
## A visual novel with hints, stepping back, save slots and two routes.
##
## The number of the current line is kept as world data, so a snapshot or a save has that too.

const PLAIN := preload("res://addons/relationship_meter/presets/plain.tres")
const SLOT := "user://visual_novel/slot_%d.json"
## Version 1.0 of this game wrote it, when Clover's id was still "poppy".
const OLD_SAVE := "res://demo_scenes/examples/visual_novel_old_save.json"
const HEROINES := ["clover", "odile"]
## A choice is its button's text, and the amount for each heroine.
const LINES: Array[Dictionary] = [
	{"text": "The lantern fair is tonight, and you have nobody to go with."},
	{
		"text": "Clover is loading her cart. Odile is looking for her keys.",
		"choices": [["Carry the buns", {"clover": 15}], ["Join the search", {"odile": 15}]],
	},
	{"text": "By noon, the two of them are arguing about the music."},
	{
		"text": "Clover wants a jig, and Odile wants a waltz.",
		"choices":
		[["A jig", {"clover": 10, "odile": -5}], ["A waltz", {"clover": -5, "odile": 10}]],
	},
	{
		"text": "You have one paper lantern to give away.",
		"choices": [["Give it to Clover", {"clover": 15}], ["Give it to Odile", {"odile": 15}]],
	},
	{"text": "At dusk, someone knocks on your door.", "locks_route": true},
	{"is_ending": true},
]

# One snapshot for each line that the player can step back to.
var _earlier: Array[RefCounted] = []


func _ready() -> void:
	for id: String in HEROINES:
		Relationships.add_character(id, {"profile": PLAIN})
	Relationships.set_renames({"characters": {"poppy": "clover"}})
	_show_line()


func _line_number() -> int:
	return int(Relationships.get_world_data("line", 0))


func _choose(index: int) -> void:
	_earlier.append(Relationships.snapshot())
	_apply_choice(index)
	_advance()


func _next() -> void:
	_earlier.append(Relationships.snapshot())
	_advance()


func _step_back() -> void:
	Relationships.restore(_earlier.pop_back())
	_show_line()


func _apply_choice(index: int) -> void:
	var amounts: Dictionary = LINES[_line_number()].choices[index][1]
	for id: String in amounts:
		Relationships.apply_deed(id, amounts[id])


func _advance() -> void:
	if LINES[_line_number()].get("locks_route", false):
		var fondest_first := Relationships.opinions_about("player", HEROINES).keys()
		for id: String in fondest_first.slice(1):
			Relationships.set_retired(id, true)
	Relationships.set_world_data("line", _line_number() + 1)
	_show_line()


func _hint(index: int) -> String:
	var parts := PackedStringArray()
	for receipt: Dictionary in Relationships.preview(_apply_choice.bind(index)):
		var change: float = receipt.changes.get("affinity", 0.0)
		parts.append("%s %+d" % [receipt.character_id.capitalize(), change])
	return ", ".join(parts)


func _ending() -> String:
	var id := "odile" if Relationships.is_retired("clover") else "clover"
	if Relationships.at_least(id, "friendly"):
		return "It is %s. You dance until the last lantern goes out." % id.capitalize()
	return "It is %s. You walk to the fair as good neighbours." % id.capitalize()


func _save(slot: int) -> void:
	var saved := Relationships.save_file(SLOT % slot) == OK
	%Status.text = "Saved in slot %d." % slot if saved else Relationships.last_error


func _load_slot(slot: int) -> void:
	if FileAccess.file_exists(SLOT % slot):
		_load(SLOT % slot)
	else:
		%Status.text = "Slot %d is empty." % slot


func _load(path := OLD_SAVE) -> void:
	if Relationships.load_file(path) == OK:
		_earlier.clear()
		_show_line()
	else:
		%Status.text = Relationships.last_error


func _new_game() -> void:
	Relationships.reset()
	_earlier.clear()
	_show_line()


func _show_line() -> void:
	var line := LINES[_line_number()]
	var choices: Array = line.get("choices", [])
	var is_ending: bool = line.get("is_ending", false)
	%Status.text = "Line %d of %d" % [_line_number() + 1, LINES.size()]
	%Says.text = _ending() if is_ending else line.text
	%Next.visible = choices.is_empty()
	%Next.disabled = is_ending
	%Back.disabled = _earlier.is_empty()
	var buttons: Array[Button] = [%Choice1, %Choice2]
	for index in buttons.size():
		buttons[index].visible = index < choices.size()
		if index < choices.size():
			buttons[index].text = "%s (%s)" % [choices[index][0], _hint(index)]
	for id: String in HEROINES:
		%Cast.get_node(id.capitalize()).modulate.a = 0.35 if Relationships.is_retired(id) else 1.0
