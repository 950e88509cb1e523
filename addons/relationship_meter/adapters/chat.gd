@tool
@icon("../icons/RelationshipChat.svg")
class_name RelationshipChat
extends Node
## A conversation with one character, through any OpenAI-compatible server.
##
## Set [member base_url], [member model] and [member persona], call [method send], and show what
## [signal replied] gives. The model is told how the character feels, and its evaluation of each
## message moves the [member meter]. Each request ends in exactly one of [signal replied],
## [signal failed] and [signal cancelled]. It never blocks a frame, and works while paused.

## The character has answered. While [member auto_accept] is off, the receipt is only a preview.
signal replied(text: String, receipt: Dictionary)
## While [member stream] is on: all the character's words so far. Show them in place of the last
## ones, since they start over if the model has to be asked again. A first reply may come whole.
signal reply_grew(text: String)
## A reply has joined the history, and its evaluation has moved the relationship.
signal accepted(receipt: Dictionary)
## There is no reply, and nothing has changed. [param kind] is [code]not_configured[/code],
## [code]connection[/code], [code]timeout[/code], [code]unauthorized[/code],
## [code]rate_limited[/code], [code]rejected[/code], [code]server_error[/code], [code]empty[/code]
## or [code]malformed[/code]. [param message] is for the developer.
signal failed(kind: String, message: String)
## The request was dropped: by [method cancel], a load, a restore, or leaving the tree.
signal cancelled

const _CONVERSATION := preload("chat_conversation.gd")
const _HEADERS := preload("chat_headers.gd")
const _HTTP := preload("chat_http.gd")
const _TURN := preload("chat_turn.gd")
const _INTERNALS := &"RelationshipInternals"

## The character's meter. If it is empty, the chat uses its parent or a sibling that is a meter.
@export var meter: RelationshipMeter:
	set(value):
		meter = value
		update_configuration_warnings()
## Who the character is and how they speak. The meter's prompt follows it.
@export_multiline var persona := ""
## Whether a reply takes effect as it arrives. If off, it waits for [method accept] or the next
## [method send], and until then [method reroll] can replace it.
@export var auto_accept := true
## How many earlier messages of the player are kept and sent, each with its reply.
@export_range(0, 200, 1, "or_greater") var history_limit := 20:
	set(value):
		if value >= 0:
			history_limit = value
		else:
			_log_error("history_limit is %d. Use 0 or more." % value)

@export_group("Server")
## The address before [code]/chat/completions[/code]; it usually ends in [code]/v1[/code].
@export var base_url := "":
	set(value):
		base_url = value
		update_configuration_warnings()
## The server's name for the model.
@export var model := "":
	set(value):
		model = value
		update_configuration_warnings()
## The name of the environment variable that holds the key, never the key itself. Empty sends no
## key, unless [method set_api_key] gave one.
@export var api_key_variable := "":
	set(value):
		if _HTTP.is_variable_name(value):
			api_key_variable = value
		else:
			_log_error(
				"api_key_variable takes a name in capitals, such as MY_KEY, and not the key."
			)
## How the evaluation is asked for: by a [code]tool[/code] call, or as [code]json[/code].
## [code]auto[/code] tries the tool, then ever plainer JSON requests, and keeps to what works.
@export_enum("auto", "tool", "json") var format := "auto"
## Whether the server sends the reply as it is written, which [signal reply_grew] passes on.
@export var stream := false
## How long a whole reply may take, in real seconds. 0 is no limit.
@export_range(0, 600, 1, "or_greater", "suffix:s") var timeout := 60.0:
	set(value):
		if value >= 0:
			timeout = value
		else:
			_log_error("timeout is %s. Use a number of seconds, or 0 for no limit." % value)
## More fields for each request, such as [code]{"seed": 7}[/code]. They replace any of the chat's
## own but [code]messages[/code], and [code]null[/code] leaves one out.
@export var options := {}

## More HTTP headers for each request, as names and values that are Strings, such as
## [code]{"X-Title": "My Game"}[/code]. They may be secret, so only code sets them: like the key,
## they are never saved in a scene or logged.
var headers: Dictionary:
	get:
		return _read_headers.call()
	set(value):
		_read_headers = _HEADERS.hide(value)

var _conversation := _CONVERSATION.new(discard)
var _turn: _TURN
# Closures, because inst_to_dict and the debugger's stack would show a plain member.
var _read_given_key := func() -> String: return ""
var _read_headers := _HEADERS.hide({})
# The Python side. It learns how to ask the server, model and format in _backend_made_for.
var _backend: RefCounted = ClassDB.instantiate(_INTERNALS)
var _backend_made_for := []


func _exit_tree() -> void:
	cancel()


func _validate_property(property: Dictionary) -> void:
	if property.name == "headers":
		property.usage = PROPERTY_USAGE_NONE  # Or var_to_str would write them.


func _get_configuration_warnings() -> PackedStringArray:
	var problem := _set_up_problem()
	return [problem + " Ignore this if code sets it."] if problem else []


## Gives the key from code. It is sent only to [member base_url], and never saved or logged.
func set_api_key(key: String) -> void:
	_read_given_key = func() -> String: return key


## Sends the player's message, after accepting any reply that waits. It returns [constant OK] if a
## signal will follow; a blank message, or one sent while [method is_busy], is an error.
func send(text: String) -> Error:
	if text.strip_edges().is_empty():
		return _log_error("the message is blank. Send some text.", ERR_INVALID_PARAMETER)
	if not is_busy():
		accept()
	return _begin(text)


## Asks again about the last message, if its reply has not been accepted: for another reply, or
## after a failure. A reply that waits is kept until the new one arrives.
func reroll() -> Error:
	if not can_reroll():
		var fix := "Turn auto_accept off, and ask can_reroll() first."
		return _log_error("there is nothing to reroll. " + fix, ERR_DOES_NOT_EXIST)
	_drop_turn()
	return _begin(_conversation.last_message)


## Lets the reply that waits take effect, and returns its receipt; empty if none waits.
func accept() -> Dictionary:
	if not has_pending_reply():
		return {}
	var was_rerolling := _drop_turn()
	var receipt := _conversation.accept(history_limit)
	if was_rerolling:
		cancelled.emit()
	accepted.emit(receipt)
	return receipt


## Drops the last message, its request and any reply that waits, as if it had not been sent.
func discard() -> void:
	_conversation.discard()
	cancel()


## Drops the request, if there is one. Nothing changes.
func cancel() -> void:
	if _drop_turn():
		cancelled.emit()


## Whether a request is under way.
func is_busy() -> bool:
	return _turn != null


## Whether a reply waits for [method accept].
func has_pending_reply() -> bool:
	return not _sync_conversation().pending_reply.is_empty()


## Whether [method reroll] has a message to ask about.
func can_reroll() -> bool:
	return not _sync_conversation().last_message.is_empty()


## The accepted messages, oldest first, each with a [code]role[/code] ([code]user[/code] or
## [code]assistant[/code]) and [code]content[/code]. No save holds them, but a snapshot does.
func get_history() -> Array[Dictionary]:
	return _CONVERSATION.plain_copies(_sync_conversation().history)


## Replaces the history, and discards the last message. A load or a new game empties the history,
## so restore it afterwards.
func set_history(messages: Array) -> Error:
	if not messages.all(_CONVERSATION.is_message):
		var shape := '{"role": "user" or "assistant", "content": a String}'
		return _log_error("each entry of the history must be %s." % shape, ERR_INVALID_DATA)
	_sync_conversation().replace_history(messages)
	discard()
	return OK


func _begin(text: String) -> Error:
	if is_busy():
		return _log_error("a request is under way. Wait for its signal, or cancel().", ERR_BUSY)
	if not is_inside_tree():
		return _log_error("it is not in the tree. Add it to a scene first.", ERR_UNCONFIGURED)
	_conversation.set_meter(_find_meter())
	_conversation.last_message = text
	_turn = _TURN.new()
	_turn.grew.connect(_on_grew)
	_turn.continuing.connect(_sync_conversation)
	_turn.answered.connect(_on_answered)
	_turn.failed.connect(_on_failed)
	add_child(_turn, false, INTERNAL_MODE_BACK)
	var key := _key()
	var problem := _set_up_problem()
	problem = problem if problem else _run_time_problem(key)
	if problem:
		_log_error(problem)
		_turn.fail_soon("not_configured", problem)
		return OK
	if _backend_made_for != [base_url, model, format]:
		_backend_made_for = [base_url, model, format]
		_backend = ClassDB.instantiate(_INTERNALS)
	var settings := {"api_key": key}
	for property: String in ["model", "persona", "format", "stream", "options", "headers"]:
		settings[property] = get(property)
	var messages: Array = _conversation.recent(history_limit) + [{"role": "user", "content": text}]
	var first_request: Dictionary = _backend.chat_begin(_conversation.meter, messages, settings)
	if first_request:
		_turn.start(
			_HTTP.new(base_url, _HEADERS.lines(key, headers)), _backend, first_request, timeout
		)
	else:
		_turn.fail_soon("not_configured", "No request could be made. The log says why.")
	return OK


func _on_grew(text: String) -> void:
	_sync_conversation()
	if is_busy():
		reply_grew.emit(text)


func _on_answered(reply: Dictionary) -> void:
	_sync_conversation()
	if not _drop_turn():
		return  # The meter is another character's by now.
	var receipt := _conversation.keep_pending(reply)
	if not receipt.ok:
		failed.emit("malformed", receipt.error)
		return
	replied.emit(reply.message.content, accept() if auto_accept else receipt)


func _on_failed(kind: String, message: String) -> void:
	_drop_turn()
	failed.emit(kind, message)


func _drop_turn() -> bool:
	if not is_busy():
		return false
	_turn.stop()
	_turn = null
	return true


## Returns the conversation, after clearing it if the meter is now another character's.
func _sync_conversation() -> _CONVERSATION:
	_conversation.set_meter(_find_meter())
	return _conversation


func _find_meter() -> RelationshipMeter:
	if is_instance_valid(meter):
		return meter
	var near := [get_parent()] + get_parent().get_children() if get_parent() else []
	var meters := near.filter(func(node: Node) -> bool: return node is RelationshipMeter)
	return meters[0] if meters.size() == 1 else null


func _key() -> String:
	var key: String = _read_given_key.call()
	if not key and api_key_variable:
		key = OS.get_environment(api_key_variable)
	return key.strip_edges()


func _set_up_problem() -> String:
	if not _find_meter():
		return "meter is not set. Pick the character's RelationshipMeter."
	if format not in ["auto", "tool", "json"]:
		return "format is '%s'. Use auto, tool or json." % format
	var problem := _HTTP.address_problem(base_url)
	if not problem and model.strip_edges().is_empty():
		return "model is empty. Use the server's name for the model."
	return problem if problem else _backend.chat_options_problem(options)


func _run_time_problem(key: String) -> String:
	if not _conversation.meter.has_relationship():
		return "the meter has no relationship. Mend its profile or its character_id."
	if api_key_variable and not key and OS.has_feature("web"):
		return "a browser has no variable for api_key_variable to name. Call set_api_key."
	if api_key_variable and not key:
		return "the variable that api_key_variable names is empty. Set it, or call set_api_key."
	return _HEADERS.problem(key, headers)


func _log_error(problem: String, error := FAILED) -> Error:
	push_error("RelationshipChat '%s': %s" % [name, problem])
	return error
