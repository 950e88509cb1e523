extends "case.gd"
## A test case with a clock in the tree, and short ways to make meters.

var clock: RelationshipClock


func before_each() -> void:
	clock = add_node("RelationshipClock", {"name": "Clock"})


func add_meter(properties := {}, parent: Node = null) -> RelationshipMeter:
	return add_node("RelationshipMeter", properties, parent)


func add_companion(properties := {}, parent: Node = null) -> RelationshipMeter:
	return add_meter({"profile": preset("companion")}.merged(properties), parent)


func personality(properties: Dictionary) -> RelationshipPersonality:
	return make("RelationshipPersonality", properties)


## Packs a Node2D with a meter named Meter under it, as an NPC's scene would be.
func npc_scene(properties: Dictionary) -> PackedScene:
	var npc := Node2D.new()
	npc.name = "Npc"
	add_meter({"name": "Meter"}.merged(properties), npc).owner = npc
	var scene := PackedScene.new()
	scene.pack(npc)
	npc.free()
	return scene


## The causes that a receipt's lines name.
func causes(receipt: Dictionary) -> Array:
	return receipt.lines.map(func(line: Dictionary) -> String: return line.cause)
