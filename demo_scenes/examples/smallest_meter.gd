extends Control
## The smallest use: one meter with no settings, two deeds and one signal.
## The clock has no settings either, so days pass only by hand.

@onready var meter: RelationshipMeter = %RelationshipMeter


func _on_help_pressed() -> void:
	meter.apply_deed(15, "helped")


func _on_tease_pressed() -> void:
	meter.apply_deed(-15, "teased")


func _on_next_day_pressed() -> void:
	$RelationshipClock.advance_days(1)


func _on_meter_tier_changed(_old_tier: String, new_tier: String) -> void:
	match new_tier:
		"friendly":
			%Greeting.text = "Good to see you, friend!"
		"unfriendly":
			%Greeting.text = "Oh. It's you."
		_:
			%Greeting.text = "Hello, stranger."
