class_name VillageJournal
extends Control
## The goals, and how everyone feels. Its controls bind by character id, so they also show
## villagers whose scene is not loaded.

const DONE := preload("res://demo_scenes/village/art/ui/done.svg")
const TO_DO := preload("res://demo_scenes/village/art/ui/todo.svg")

@export var diary: VillageDiary


func _unhandled_input(event: InputEvent) -> void:
	if visible and (event.is_action_pressed("journal") or event.is_action_pressed("ui_cancel")):
		accept_event()
		hide()


func open() -> void:
	for row: Button in %Goals.get_children():
		row.text = VillageDiary.GOALS[row.name]
		row.icon = DONE if diary.has(row.name) else TO_DO
	for gauge: RelationshipGauge in %People.get_children():
		gauge.visible = _has_met(gauge.character_id)
	%Pip.visible = _has_met("pip")
	show()
	%Close.grab_focus()
	%Pip.focus_memories()


func _has_met(character_id: String) -> bool:
	# The guild hears of the hedgehog through its members, before the hedgehog hears of it.
	if character_id == "guild":
		return diary.has("board") or diary.has("swept")
	return Relationships.has_character(character_id) and Relationships.has_met(character_id)
