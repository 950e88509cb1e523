@tool
extends Node
## Gives a meter that is added in the editor the id {parent}.
##
## That is not the class's default, because a meter made by code should start with no id.

## The meters that have been in a scene already. Undo, redo and reparenting add them again.
var _seen: Dictionary[int, bool] = {}


func _ready() -> void:
	get_tree().node_added.connect(_on_node_added)
	get_tree().node_removed.connect(_remember)


func _on_node_added(node: Node) -> void:
	# A loaded node has its owner already. A new one gets it later in the same undo step.
	if _remember(node) and node.owner == null:
		_name_if_new.call_deferred(node.get_instance_id())


## Returns true if the node is a meter that has not been seen before.
func _remember(node: Node) -> bool:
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
