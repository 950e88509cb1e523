@tool
extends RefCounted
## Fills in each profile or part that is created in the editor, so that it is valid from the start.
##
## These are not the classes' defaults, because new() in a script should give an empty resource.

const Presets := preload("presets.gd")

## A profile's lists of parts, and the word for one entry of each.
const PARTS: Dictionary[String, String] = {
	"axes": "axis",
	"tiers": "tier",
	"deeds": "deed",
	"milestones": "milestone",
	"gates": "gate",
	"modes": "mode",
}
const _TIER_STEP := 10.0

## A designer may empty a profile on purpose, so each is prepared only once.
var _seen: Dictionary[int, bool] = {}


## Called just before the Inspector sets a property, so [param value] can still be changed.
func on_edit(_undo_redo: Object, edited: Object, property: String, value: Variant) -> void:
	if property in PARTS and edited.is_class("RelationshipProfile"):
		for index in range(edited.get(property).size(), value.size()):
			if value[index] == null:
				value[index] = _make_part(property, value.slice(0, index))
		return
	for each: Variant in value if value is Array else [value]:
		if each is Resource and each.is_class("RelationshipProfile") and each.is_built_in():
			prepare(each)


func prepare(profile: Resource) -> void:
	if _seen.has(profile.get_instance_id()):
		return
	_seen[profile.get_instance_id()] = true
	if not (profile.get("axes") or profile.get("tiers")):
		var classic := Presets.load_preset("classic")
		for property: String in ["axes", "tiers", "base_tier", "evaluation_step"]:
			profile.set(property, classic.get(property))
	# Godot's Make Unique copies a preset, but leaves its parts shared.
	for list in PARTS:
		var parts: Array = profile.get(list)
		if parts.any(Presets.is_preset):
			profile.set(list, parts.map(_copy_if_preset))


func _copy_if_preset(part: Resource) -> Resource:
	return Presets.copy_of(part) if Presets.is_preset(part) else part


func _make_part(list: String, earlier: Array) -> Resource:
	var others := earlier.filter(func(other: Resource) -> bool: return other != null)
	var names := others.map(func(other: Resource) -> String: return other.get("name"))
	var number := earlier.size() + 1
	while "%s_%d" % [PARTS[list], number] in names:
		number += 1
	var part: Resource = ClassDB.instantiate("Relationship" + PARTS[list].capitalize())
	part.set("name", "%s_%d" % [PARTS[list], number])
	if list == "tiers" and others:
		part.set("enter_at", others[-1].enter_at + _TIER_STEP)
	return part
