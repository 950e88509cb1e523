extends "alone_ours.gd"
## What it costs when each NPC has its own copy of a profile.

const COMPANION := "res://addons/relationship_meter/presets/companion.tres"
const EDITS := 20
const SPAWNS := 20


## One edit, and the use that makes it count.
func edit_one() -> Dictionary:
	var seconds := {}
	var meters: Array[RelationshipMeter] = []
	for size: Array in [["small", 100], ["large", 1000]]:
		while meters.size() < size[1]:
			meters.append(_spawn(_copy()))
			meters[-1].personality = RelationshipPersonality.new()
		await get_tree().process_frame
		var edit := func() -> void:
			for turn in EDITS:
				meters[0].personality.loved = ["bun" if turn % 2 else "tea"]
				var is_loved: bool = meters[0].preview_gift("bun").reaction == "loved"
				require(is_loved == (turn % 2 == 1), "each edit counts")
			await get_tree().process_frame
		seconds.merge(await interleave({size[0]: edit}, EDITS))
	return seconds


## The peer is the engine's own deep copy of scripted resources with the same fields and values.
func own_copy() -> Dictionary:
	var scripted := _scripted(load(COMPANION), {})
	var ours := func() -> void:
		for turn in SPAWNS:
			_spawn(_copy()).free()
	var peer := func() -> void:
		for turn in SPAWNS:
			var meter := add_peer(self)
			meter.set_meta(&"profile", scripted.duplicate_deep(Resource.DEEP_DUPLICATE_ALL))
			meter.free()
	var copied: Resource = scripted.duplicate_deep(Resource.DEEP_DUPLICATE_ALL)
	require(copied.deeds[0] != scripted.deeds[0] and copied.deeds[0].name != "", "parts are copied")
	stopwatch = processor_seconds
	return await interleave({"ours": ours, "peer": peer}, SPAWNS)


func _copy() -> RelationshipProfile:
	return preload(COMPANION).duplicate_deep(Resource.DEEP_DUPLICATE_ALL)


func _spawn(profile: RelationshipProfile) -> RelationshipMeter:
	var meter := add_meter(self)
	meter.profile = profile
	require(meter.get_axis("trust") > 0, "the copy is in use")
	return meter


func _scripted(resource: Resource, scripts: Dictionary) -> Resource:
	var fields: Array = resource.to_dict().keys()
	if resource.get_class() not in scripts:
		var script := GDScript.new()
		script.source_code = "extends Resource\n"
		for field: String in fields:
			script.source_code += "@export var %s: Variant\n" % field
		script.reload()
		scripts[resource.get_class()] = script
	var twin: Resource = scripts[resource.get_class()].new()
	for field: String in fields:
		var value: Variant = resource.get(field)
		twin.set(field, value.map(_scripted.bind(scripts)) if value is Array else value)
	return twin
