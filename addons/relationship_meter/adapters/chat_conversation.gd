@tool
extends RefCounted
## What a [RelationshipChat] has said with one character, and the reply that waits to take effect.

var meter: RelationshipMeter
## A reply here also has what its server may want back, such as its reasoning.
var history: Array[Dictionary] = []
## The player's last message, until a reply to it is accepted.
var open_message := ""
## The reply that waits: its [code]message[/code], and the axis values that the model was
## [code]shown[/code].
var pending := {}

var _identity := []
var _on_outdated: Callable


## [param on_outdated] is called when the relationship is no longer the one that was talked to.
func _init(on_outdated: Callable) -> void:
	_on_outdated = on_outdated


static func is_message(message: Variant) -> bool:
	return (
		message is Dictionary
		and str(message.get("role")) in ["user", "assistant"]
		and message.get("content") is String
	)


## Copies of the messages, with only who said what.
static func spoken(messages: Array) -> Array[Dictionary]:
	var copies: Array[Dictionary] = []
	for message: Dictionary in messages:
		copies.append({"role": str(message.role), "content": message.content})
	return copies


func follow(found: RelationshipMeter) -> void:
	if is_instance_valid(meter) and meter != found:
		meter.state_loaded.disconnect(_on_outdated)
	meter = found
	if found and not found.state_loaded.is_connected(_on_outdated):
		found.state_loaded.connect(_on_outdated)
	var previous := _identity
	_identity = []
	if found:
		var id := found.get_resolved_id()
		_identity = [id if id else str(found.get_instance_id()), found.target_id]
	if previous and previous != _identity:
		_on_outdated.call()


## Keeps a reply for [method accept], if the rules can use it, and returns the preview.
func offer(reply: Dictionary) -> Dictionary:
	var receipt := meter.preview_evaluation(reply.message.evaluation, reply.shown)
	if receipt.ok:
		pending = reply
	return receipt


func accept(limit: int) -> Dictionary:
	var reply := pending
	history.append({"role": "user", "content": open_message})
	history.append(reply.message)
	history = recent(limit)
	# Before the meter signals, since a handler may well send the next message.
	discard()
	return meter.apply_evaluation(reply.message.evaluation, reply.shown)


func discard() -> void:
	open_message = ""
	pending = {}


func recent(limit: int) -> Array[Dictionary]:
	return history.slice(maxi(history.size() - 2 * limit, 0))


func replace_history(messages: Array) -> void:
	history = spoken(messages)
