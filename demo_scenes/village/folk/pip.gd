extends VillageFolk
## The companion. Her face and her greeting follow her mood and any rift, as well as her tier.

const CRUELTY := "The hedgehog was unkind to Clover."
## She looks cross while the pleasure of her mood is this low.
const DISPLEASED := -0.1


func _process(delta: float) -> void:
	super(delta)
	# Her bubble stays by her tree when she runs off.
	%Bubble.visible = %Bubble.visible and is_zero_approx($Figure.position.x)


## It still counts if the player has reworded the memory in the journal.
func remembers(text: String) -> bool:
	return meter.get_memories().any(
		func(memory: Dictionary) -> bool: return memory.original_text == text
	)


func react(glad: bool, words := "") -> void:
	super(glad, words)
	if glad and (_is_displeased() or _is_in_rift()):
		_show_face(_resting_face(meter.tier))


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
	if _is_displeased() or meter.get_rift_stage() in ["hurt", "cooling"]:
		return "Cross"
	var face := super(tier)
	return "Calm" if face == "Glad" and _is_in_rift() else face


func _show_tier(tier: String) -> void:
	super(tier)
	match meter.get_rift_stage():
		"hurt", "cooling", "proving":
			greeting.text = "Oh. It's you."
		"ready":
			greeting.text = "Can we talk?"
		_ when _is_displeased():
			greeting.text = "Hmph."


func _is_displeased() -> bool:
	return meter.get_mood().x <= DISPLEASED


func _is_in_rift() -> bool:
	return meter.get_rift_stage() != "none"


func _on_meter_mood_moved() -> void:
	if $Reaction.is_stopped():
		show_resting_look()


func _on_meter_witnessed(other_id: String, _receipt: Dictionary) -> void:
	if other_id == "clover":
		react(false, "Hey! I saw that.")
		if not remembers(CRUELTY):
			meter.remember(CRUELTY, "upset")
