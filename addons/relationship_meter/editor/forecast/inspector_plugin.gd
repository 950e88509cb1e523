@tool
extends EditorInspectorPlugin
## Adds the pacing forecast to the Inspector of a meter or a profile.

const Section := preload("section.gd")


func _can_handle(object: Object) -> bool:
	if object.is_class("RelationshipMeter"):
		return object.get("sets_rules")
	return object.is_class("RelationshipProfile")


func _parse_category(object: Object, category: String) -> void:
	if category == object.get_class():
		add_custom_control(Section.new(object))
