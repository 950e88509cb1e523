@tool
extends RefCounted
## What a [RelationshipChat] has said with one character, and the reply that waits to take effect.

var meter: RelationshipMeter
## The accepted messages. A reply also has its evaluation, and any reasoning to send back.
var history: Array[Dictionary] = []:
	set(value):
		history = value
		if _internals:
			_internals.call(&"keep_for_snapshots", [_character_and_target, history])
## The player's last message, until a reply to it is accepted.
var last_message := ""
## The reply that waits: its [code]message[/code], and the axis values that the model was
## [code]shown[/code].
var pending_reply := {}

var _character_and_target := []
var _on_outdated: Callable
var _internals: RefCounted
# Whether the meter's next state_loaded is that of a restore, which has brought its own history.
var _is_restored := false


## [param on_outdated] is called after a load or a restore, and when the meter is another
## character's. A request that is under way must then be dropped.
func _init(on_outdated: Callable) -> void:
	_on_outdated = on_outdated


static func is_message(message: Variant) -> bool:
	return (
		message is Dictionary
		and str(message.get("role")) in ["user", "assistant"]
		and message.get("content") is String
	)


## Copies of the messages, with only who said what.
static func plain_copies(messages: Array) -> Array[Dictionary]:
	var copies: Array[Dictionary] = []
	for message: Dictionary in messages:
		copies.append({"role": str(message.role), "content": message.content})
	return copies


func set_meter(found: RelationshipMeter) -> void:
	if is_instance_valid(meter) and meter != found:
		meter.state_loaded.disconnect(_on_state_loaded)
	meter = found
	if found and not found.state_loaded.is_connected(_on_state_loaded):
		found.state_loaded.connect(_on_state_loaded)
	if _internals == null:
		_internals = ClassDB.instantiate(&"RelationshipInternals")
		_internals.call(&"follow_loads", _on_world_loaded)
	var previous := _character_and_target
	_character_and_target = []
	if found:
		var id := found.get_resolved_id()
		_character_and_target = [id if id else str(found.get_instance_id()), found.target_id]
	if previous and previous != _character_and_target:
		history = []
		_on_outdated.call()


## Keeps a reply for [method accept], if the rules can use it, and returns the preview.
func keep_pending(reply: Dictionary) -> Dictionary:
	var receipt := meter.preview_evaluation(reply.message.evaluation, reply.shown)
	if receipt.ok:
		pending_reply = reply
	return receipt


func accept(limit: int) -> Dictionary:
	var reply := pending_reply
	history.append({"role": "user", "content": last_message})
	history.append(reply.message)
	history = recent(limit)
	# This comes before the meter's signals, since a handler may send the next message.
	discard()
	return meter.apply_evaluation(reply.message.evaluation, reply.shown)


func discard() -> void:
	last_message = ""
	pending_reply = {}


func recent(limit: int) -> Array[Dictionary]:
	return history.slice(maxi(history.size() - 2 * limit, 0))


func replace_history(messages: Array) -> void:
	history = plain_copies(messages)


# This comes before any signal, so that the game's handlers already read the right history.
func _on_world_loaded(is_restore: bool, kept: Variant) -> void:
	_is_restored = is_restore and is_instance_valid(meter)
	var is_ours: bool = kept != null and kept[0] == _character_and_target
	history = Array(kept[1] if is_ours else [], TYPE_DICTIONARY, &"", null)
	discard()


func _on_state_loaded() -> void:
	if not _is_restored:
		history = []
	_is_restored = false
	_on_outdated.call()
