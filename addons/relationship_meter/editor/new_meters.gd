@tool
extends Node
## Gives a meter that is added in the editor the id {parent}.
##
## It is not the class's default, so that a meter made by code stays private.

## The meters that have been in a scene. Undo, redo and reparenting bring them in again.
var _seen: Dictionary[int, bool] = {}


func _ready() -> void:
	get_tree().node_added.connect(_on_node_added)
	get_tree().node_removed.connect(_note)


func _on_node_added(node: Node) -> void:
	# A loaded node has its owner already. A new one gets it later in the same undo step.
	if _note(node) and node.owner == null:
		_name_if_new.call_deferred(node.get_instance_id())


## Returns whether the node is a meter that was not seen before.
func _note(node: Node) -> bool:
	if not node.is_class("RelationshipMeter") or _seen.has(node.get_instance_id()):
		return false
	_seen[node.get_instance_id()] = true
	return true


func _name_if_new(id: int) -> void:
	var meter := instance_from_id(id) as Node
	if meter == null or meter.owner == null or meter.scene_file_path:
		return
	if meter.get("sets_rules") and not meter.get("character_id"):
		meter.set("character_id", "{parent}")
