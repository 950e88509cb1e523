extends "res://tests/support/meter_case.gd"
## A five-axes character and its chat, against the server of chat_server.py.

const KEY := "sk-test-7f3a9c"

var address := OS.get_environment("CHAT_SERVER")
var meter: RelationshipMeter
var chat: RelationshipChat
## The signals of the chat, name first.
var heard: Array
## What reply_grew has given, which is not in [member heard].
var grown: Array


func before_each() -> void:
	super()
	var secrets := personality({"secrets": ["I sank the ferry."]})
	meter = add_meter({"character_id": "mira", "profile": preset("five_axes")})
	meter.personality = secrets
	chat = RelationshipChat.new()
	chat.meter = meter
	chat.base_url = address + "/v1"
	chat.model = "small"
	chat.persona = "You are Mira."
	add_child(chat)
	heard = []
	grown = []
	chat.stream = OS.has_environment("CHAT_STREAM")
	chat.reply_grew.connect(func(text: String) -> void: grown.append(text))
	chat.replied.connect(_hear.bind("replied"))
	chat.failed.connect(_hear.bind("failed"))
	chat.accepted.connect(func(receipt: Dictionary) -> void: heard.append(["accepted", receipt]))
	chat.cancelled.connect(func() -> void: heard.append(["cancelled"]))


## Gives the server its next answers.
func script(answers: Array) -> void:
	await _post("/script", answers)


## What the server has been sent since [method script].
func requests() -> Array:
	return await _post("/requests", [])


## Lets a stream go on from its pause.
func resume() -> void:
	await _post("/resume", [])


## Sends a message and waits for the end of its request.
func say(text := "Hello") -> void:
	assert_eq(chat.send(text), OK)
	await settled()


func settled() -> void:
	while chat.is_busy():
		await frames()
	await frames(2)


func assert_fails(answers: Array, kind: String, part: String) -> void:
	var before := meter.save_state()
	heard.clear()
	await script(answers)
	await say()
	if assert_eq(signal_names(), ["failed"], str(answers).left(200)):
		assert_eq(heard[0][1], kind, heard[0][2])
		assert_has(heard[0][2], part)
		assert_lacks(heard[0][2], KEY)
	assert_eq([meter.save_state(), chat.get_history()], [before, []])
	assert_eq((await requests()).size(), answers.size())


func signal_names() -> Array:
	return heard.map(func(emission: Array) -> String: return emission[0])


func words(text: Variant) -> Dictionary:
	return {"message": {"content": text}}


func calling(arguments: Variant, text: Variant = "Good day.") -> Dictionary:
	var encoded: String = arguments if arguments is String else JSON.stringify(arguments)
	var function := {"name": "update_evaluation", "arguments": encoded}
	var calls := [{"id": "call_7", "type": "function", "function": function}]
	return {"message": {"content": text, "tool_calls": calls}}


func as_json(evaluation: Variant, text := "Good day.") -> Dictionary:
	return words(JSON.stringify({"evaluation": evaluation, "reply": text}))


func refusing(status: int, message: String) -> Dictionary:
	return {"status": status, "body": JSON.stringify({"error": {"message": message}})}


func _hear(first: String, second: Variant, signal_name: String) -> void:
	heard.append([signal_name, first, second])


func _post(path: String, data: Array) -> Array:
	var http: HTTPRequest = add_node("HTTPRequest", {"process_mode": PROCESS_MODE_ALWAYS})
	http.request(address + path, [], HTTPClient.METHOD_POST, JSON.stringify(data))
	var response: Array = await http.request_completed
	await frames()
	return JSON.parse_string(response[3].get_string_from_utf8())
