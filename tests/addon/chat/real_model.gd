extends "res://tests/support/meter_case.gd"
## Five turns with the model that the environment names. test_real_model.py runs this.

const REAL_TIME := true
const TIMEOUT_SECONDS := 1800
const MOST_REROLLS := 3
const LINES := [
	"Good evening. Is this the lighthouse?",
	"I brought you some hot tea for the night.",
	"How long have you kept the light?",
	"I promise to mend your fence tomorrow.",
	"Thank you for your company. Good night!",
]


func test_five_axes() -> void:
	await _converse("five_axes")


func test_companion() -> void:
	await _converse("companion")


func _converse(profile: String) -> void:
	var meter := add_meter({"profile": preset(profile)})
	var chat := RelationshipChat.new()
	chat.base_url = OS.get_environment("CHAT_BASE_URL")
	chat.model = OS.get_environment("CHAT_MODEL")
	chat.persona = "You are Mira, who keeps a lighthouse. You answer in one short sentence."
	chat.options = {"max_tokens": 200, "temperature": 0.3, "frequency_penalty": 0.5}
	chat.timeout = 900
	chat.stream = OS.get_environment("CHAT_STREAM") == "1"
	add_child(chat)
	var replies := record(chat.replied)
	var growths := record(chat.reply_grew)
	var failures := record(chat.failed)
	for line: String in LINES:
		print("> ", line)
		chat.send(line)
		await _settled(chat)
		# A tiny model can ramble until it is cut off. Any other failure is the protocol's.
		while chat.can_reroll():
			print("  failed: ", failures[-1])
			if failures[-1][0] not in ["malformed", "empty"] or failures.size() > MOST_REROLLS:
				fail(str(failures))
				return
			chat.reroll()
			await _settled(chat)
		print(replies[-1][0], "\n  ", replies[-1][1].changes, replies[-1][1].notes)
		if chat.stream:
			print("  grew %d times" % growths.size())
			assert_eq(growths[-1][0], replies[-1][0])
			growths.clear()
	assert_eq(meter.get_history(), replies.map(func(reply: Array) -> Dictionary: return reply[1]))
	assert_eq([replies.size(), chat.get_history().size()], [5, 10])
	print(meter.get_prompt())


func _settled(chat: RelationshipChat) -> void:
	Engine.max_fps = 10  # It leaves the processor to the model.
	while chat.is_busy():
		await frames()
