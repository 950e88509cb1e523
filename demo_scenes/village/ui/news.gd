class_name VillageNews
extends Node
## Turns the world's signals into sounds, and into toasts for promises and the rumour.

@export var diary: VillageDiary
@export var sounds: VillageSounds
@export var toasts: RelationshipToasts


func _ready() -> void:
	Relationships.receipt_issued.connect(_on_receipt_issued)
	Relationships.promise_ended.connect(_on_promise_ended)
	Relationships.rumour_heard.connect(_on_rumour_heard)
	Relationships.modifier_ended.connect(_on_modifier_ended)


func _on_receipt_issued(_id: String, _target_id: String, receipt: Dictionary) -> void:
	var total := 0.0
	for change: float in receipt.changes.values():
		total += change
	if total:
		sounds.play("glad" if total > 0.0 else "cross")


func _on_promise_ended(id: String, _key: String, kept: bool) -> void:
	var words := "You kept your promise to %s" if kept else "You broke your promise to %s"
	toasts.show_toast(id, words % _name_of(id), kept)


func _on_rumour_heard(id: String, _key: String, teller_id: String) -> void:
	toasts.show_toast(id, "%s told %s the rumour" % [_name_of(teller_id), _name_of(id)], false)


func _on_modifier_ended(id: String, _key: String) -> void:
	# A rumour also ends by running out, which proves nothing.
	var words := "Your name is clear with %s"
	if not diary.has("basket"):
		words = "The rumour is old news to %s"
	toasts.show_toast(id, words % _name_of(id), true)


func _name_of(id: String) -> String:
	return "the guild" if id == "guild" else id.capitalize()
