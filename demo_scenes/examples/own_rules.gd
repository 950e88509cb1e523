extends Control
## Two rules of the game's own: a difficulty in GDScript, and gifts that wear off in gift_rules.py.
## Each writes its own line on the receipt.

const STEPS := {
	"base": "What you did",
	"taste": "He loves honey",
	"used_to_gifts": "He is used to gifts (Python hook)",
	"daily_limit": "He warms by 15 a day at most",
	"difficulty": "Hard difficulty (GDScript hook)",
}

@onready var meter: RelationshipMeter = %RelationshipMeter


func _ready() -> void:
	Relationships.load_script("res://demo_scenes/examples/gift_rules.py")
	Relationships.add_hook("difficulty", _apply_difficulty)
	%Hard.button_pressed = Relationships.get_world_data("is_hard", false)


func _apply_difficulty(change: RelationshipChange) -> float:
	if not Relationships.get_world_data("is_hard", false):
		return change.amount
	return change.amount * (0.5 if change.amount > 0 else 1.5)


func _on_hard_toggled(is_on: bool) -> void:
	Relationships.set_world_data("is_hard", is_on)


func _on_help_pressed() -> void:
	meter.apply_deed(10, "helped")


func _on_tease_pressed() -> void:
	meter.apply_deed(-10, "teased")


func _on_gift_pressed() -> void:
	meter.give_gift("honey")


func _on_next_day_pressed() -> void:
	$RelationshipClock.advance_days(1)


func _on_receipt_issued(receipt: Dictionary) -> void:
	var steps := PackedStringArray()
	var amounts := PackedStringArray()
	var total := 0.0
	for line: Dictionary in receipt.lines:
		steps.append(STEPS.get(line.cause, line.cause.capitalize()))
		amounts.append("%+.1f" % line.amount)
		total += line.amount
	%Why.text = "Why %+.1f?" % total
	%Steps.text = "\n".join(steps)
	%Amounts.text = "\n".join(amounts)
