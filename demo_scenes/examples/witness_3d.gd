extends Node3D
## Pip has a witness_radius of 3 metres, drawn as a ring. Wrong Clover while Pip is that close,
## and Pip thinks less of you too. No code joins the two meters.

const NEAR_X := 0.6
const FAR_X := 3.4


func _on_tease_pressed() -> void:
	$Clover/RelationshipMeter.apply_deed(-20, "teased")


func _on_move_toggled(far: bool) -> void:
	create_tween().tween_property($Pip, "position:x", FAR_X if far else NEAR_X, 0.5)


func _on_meter_value_changed(_old_value: float, new_value: float, villager: String) -> void:
	get_node(villager + "/Label3D").text = "%s: %d" % [villager, new_value]
