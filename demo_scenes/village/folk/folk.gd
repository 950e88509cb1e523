class_name VillageFolk
extends VillageSpot
## A villager who shows how they feel. folk.tscn wires the meter's signals to this script.

## What they call out, by tier.
@export var greetings: Dictionary[String, String] = {}
@export var glad_tiers: PackedStringArray = ["friendly"]
@export var cross_tiers: PackedStringArray = ["unfriendly"]
## Whether a change floats up as a number, or only as a heart or a cloud.
@export var shows_numbers := true

@onready var meter: RelationshipMeter = $RelationshipMeter
@onready var greeting: Label = %Greeting


func _ready() -> void:
	# Entering the tree fires no tier_changed, so the first greeting is read from the meter.
	_show_tier(meter.tier)


func _process(_delta: float) -> void:
	%Bubble.visible = card.visible or not $Reaction.is_stopped()
	%Bubble.scale = Vector2.ONE * get_window().content_scale_factor


## Wears a face for a moment and, if [param words] are given, calls them out.
func react(glad: bool, words := "") -> void:
	_show_face("Glad" if glad else "Cross")
	if words:
		greeting.text = words
	$Reaction.start()


## Ends a reaction, and shows the face and the greeting of the present tier.
func show_resting_look() -> void:
	_show_tier(meter.tier)


func _show_tier(tier: String) -> void:
	greeting.text = greetings.get(tier, "")
	_show_face(_resting_face(tier))


func _resting_face(tier: String) -> String:
	if tier in cross_tiers:
		return "Cross"
	return "Glad" if tier in glad_tiers else "Calm"


func _show_face(face_name: String) -> void:
	for face: Sprite2D in %Faces.get_children():
		face.visible = face.name == face_name


func _on_meter_tier_changed(_old_tier: String, new_tier: String) -> void:
	_show_tier(new_tier)


func _on_meter_value_changed(old_value: float, new_value: float) -> void:
	var change := new_value - old_value
	react(change > 0.0)
	%Heart.visible = change > 0.0
	%Huff.visible = change < 0.0
	%Change.text = "%+d" % roundi(change) if shows_numbers and roundi(change) else ""
	$Emote/AnimationPlayer.stop()
	$Emote/AnimationPlayer.play("float")
