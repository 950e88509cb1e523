extends VillageFolk
## The companion. Her meter's signals give her news to bring up, which pip.json reads.

const CRUELTY := "The hedgehog was unkind to Clover."

var days_away := 0
var saw_cruelty := false


func remembers(text: String) -> bool:
	return meter.get_memories().any(func(memory: Dictionary) -> bool: return memory.text == text)


func clear_news() -> void:
	days_away = 0
	saw_cruelty = false


## Leaps to the rescue, and scampers home a little later.
func rush_to(x: float) -> void:
	var away := x - position.x
	react(true)
	var trip := create_tween()
	trip.tween_property($Figure, "position:x", away, 0.4).from(away - 500.0)
	trip.tween_property($Figure, "position:x", 0.0, 2.0).set_delay(8.0)


func _resting_face(tier: String) -> String:
	return "Cross" if meter.get_rift_stage() in ["hurt", "cooling"] else super(tier)


func _show_tier(tier: String) -> void:
	super(tier)
	match meter.get_rift_stage():
		"hurt", "cooling", "proving":
			greeting.text = "Oh. It's you."
		"ready":
			greeting.text = "Can we talk?"


func _on_meter_target_returned(days: int) -> void:
	days_away = days


func _on_meter_axis_changed(_axis: String, old_value: float, new_value: float) -> void:
	var history := meter.get_history()
	if new_value < old_value and history and history.back().reason == "witnessed:clover":
		saw_cruelty = true
		react(false, "Hey! I saw that.")
		if not remembers(CRUELTY):
			meter.remember(CRUELTY, "upset")
