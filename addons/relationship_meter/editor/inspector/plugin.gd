@tool
extends EditorInspectorPlugin
## Adds the tier diagram, the pacing forecast and the resolved id to the Inspector.

const ForecastSection := preload("../forecast/section.gd")
const ResolvedId := preload("resolved_id.gd")
const TierSection := preload("tier_section.gd")


func _can_handle(object: Object) -> bool:
	return object.is_class("RelationshipMeter") or object.is_class("RelationshipProfile")


func _parse_category(object: Object, category: String) -> void:
	var has_rules: bool = object is Resource or object.get("sets_rules")
	if category == object.get_class() and has_rules:
		add_custom_control(TierSection.new(object))
		add_custom_control(ForecastSection.new(object))


func _parse_property(
	object: Object,
	_type: Variant.Type,
	property: String,
	_hint: PropertyHint,
	_hint_text: String,
	_usage: int,
	_is_wide: bool
) -> bool:
	# A custom control goes above its property, and this one belongs under character_id.
	if property == "target_id" and object is Node:
		add_custom_control(ResolvedId.new(object))
	return false
