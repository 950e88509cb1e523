class_name VillageJournal
extends Control
## The goals, how everyone feels, and why. Its controls bind by character id, so they also show
## villagers whose scene is not loaded.

const DONE := preload("res://demo_scenes/village/art/ui/done.svg")
const TO_DO := preload("res://demo_scenes/village/art/ui/todo.svg")
const REASONS := preload("reasons.po")
## How many reasons fit on a page. Pip's and Odile's have more bars, and longer reasons.
const WHY_LINES: Dictionary[String, int] = {"pip": 9, "odile": 5}
const USUAL_WHY_LINES := 12

@export var diary: VillageDiary

# A small screen has room for one page at a time: the overview, or one villager.
var _is_small := false

@onready var page: RelationshipPanel = %Page


func _enter_tree() -> void:
	TranslationServer.add_translation(REASONS)


func _exit_tree() -> void:
	TranslationServer.remove_translation(REASONS)


func _ready() -> void:
	for row in %People.get_children():
		row.get_node("Why").pressed.connect(_show_villager.bind(row))


func _unhandled_input(event: InputEvent) -> void:
	if visible and (event.is_action_pressed("journal") or event.is_action_pressed("ui_cancel")):
		accept_event()
		hide()


func open() -> void:
	for row: Button in %Goals.get_children():
		row.text = VillageDiary.GOALS[row.name]
		row.icon = DONE if diary.has(row.name) else TO_DO
	%Goals/basket.visible = diary.has("rumour")
	for row: Control in %People.get_children():
		row.visible = _has_met(row.get_node("Gauge").character_id)
	_show_villager(%People/Pip if %People/Pip.visible else %People/Bram)
	show()
	_show_overview()


func fit_screen(is_small: bool) -> void:
	if is_small != _is_small:
		_is_small = is_small
		%Overview.vertical = not is_small
		if visible:
			open()


func _show_overview() -> void:
	%Overview.show()
	%Back.hide()
	page.visible = not _is_small
	%Memories.visible = page.visible and page.character_id == "pip"
	%Close.grab_focus()


func _show_villager(row: Node) -> void:
	var gauge: RelationshipGauge = row.get_node("Gauge")
	page.character_id = gauge.character_id
	page.title = gauge.title
	page.why_lines = WHY_LINES.get(gauge.character_id, USUAL_WHY_LINES)
	%Memories.visible = gauge.character_id == "pip"
	_show_memories(false)
	if _is_small and visible:
		%Overview.hide()
		page.show()
		%Back.show()
		%Back.grab_focus()


## The reasons and the memories do not fit on one page.
func _show_memories(shown: bool) -> void:
	page.show_memories = shown
	page.show_moods = shown
	page.show_why = not shown
	page.show_promises = not shown
	%Memories.text = "Her reasons" if shown else "Her memories"


func _on_memories_pressed() -> void:
	_show_memories(not page.show_memories)
	page.focus_memories()


func _has_met(character_id: String) -> bool:
	# The guild hears of the hedgehog through its members, before the hedgehog hears of it.
	if character_id == "guild":
		return diary.has("board") or diary.has("swept")
	return Relationships.has_met(character_id)
