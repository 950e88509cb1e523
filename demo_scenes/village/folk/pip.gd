extends VillageFolk
## The companion. Her meter's signals give her news to bring up, which pip.json reads.

const CRUELTY := "The hedgehog was unkind to Clover."

var days_away := 0
var saw_cruelty := false


func _process(delta: float) -> void:
	super(delta)
	# Her bubble stays by her tree when she runs off.
	%Bubble.visible = %Bubble.visible and is_zero_approx($Figure.position.x)


func remembers(text: String) -> bool:
	return meter.get_memories().any(func(memory: Dictionary) -> bool: return memory.text == text)


func clear_news() -> void:
	days_away = 0
	saw_cruelty = false


## Leaps to the rescue from just out of sight.
func rush_to(x: float) -> void:
	$Figure.position.x = x - position.x - 500.0
	scamper_to(x)


## Runs over, and comes home a little later.
func scamper_to(x: float) -> void:
	react(true)
	var trip := create_tween()
	trip.tween_property($Figure, "position:x", x - position.x, 0.4)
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


func _on_meter_witnessed(other_id: String, _receipt: Dictionary) -> void:
	if other_id == "clover":
		saw_cruelty = true
		react(false, "Hey! I saw that.")
		if not remembers(CRUELTY):
			meter.remember(CRUELTY, "upset")
