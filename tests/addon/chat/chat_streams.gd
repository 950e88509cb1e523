extends "chat_case.gd"
## Replies that are still being written. test_chat.py runs this.

const REAL_TIME := true
const DONE := "data: [DONE]\n\n"
const OPENING := {"content": "Good <thi"}

var before: Dictionary


## A model's first reply is held back, in case it proves to be a thought.
func get_acquainted() -> void:
	await script([as_json({}) if chat.format == "json" else calling({})])
	chat.auto_accept = false
	await say()
	chat.discard()
	chat.auto_accept = true
	heard.clear()
	grown.clear()


## Starts a reply that stops after its first word, and goes on with [param rest] once resumed.
func start_speaking(rest: Array, more := {}) -> void:
	await get_acquainted()
	before = meter.save_state()
	var stream := {"pieces": [OPENING, "pause"] + rest}.merged(more)
	await script([calling({"trust": 4}, null), stream])
	chat.send("Hello")
	while grown.is_empty():
		await frames()
	assert_eq([grown, meter.save_state()], [["Good"], before])


func assert_nothing_changed() -> void:
	await resume()
	await settled()
	assert_eq([meter.save_state(), chat.get_history()], [before, []])


func test_streaming_is_off_unless_asked_for() -> void:
	var fresh := RelationshipChat.new()
	assert_false(fresh.stream)
	fresh.free()


func test_words_come_first_and_the_relationship_changes_once_at_the_end() -> void:
	await start_speaking([{"content": "nk>I sank it.</th"}, {"content": "ink>day."}, DONE, "pause"])
	assert_eq(heard, [])
	await resume()
	await settled()
	assert_eq([grown, signal_names()], [["Good", "Good day."], ["accepted", "replied"]])
	assert_eq([meter.get_axis("trust"), meter.get_history().size()], [4, 1])
	await resume()


func test_a_first_reply_shows_nothing_of_a_thought_that_only_has_an_end() -> void:
	var rest := {"content": "</think>Good day."}
	var stream := {"pieces": [{"content": "I sank the ferry."}, "pause", rest, DONE]}
	await script([calling({"trust": 4}, null), stream])
	chat.send("Hello")
	while (await requests()).size() < 2:
		await frames()
	await frames(10)
	await resume()
	await settled()
	assert_eq(grown, ["Good day."])


func test_a_stream_that_is_cut_off_changes_nothing() -> void:
	for ending: Dictionary in [{"cut": true}, {}, {"framing": "none"}]:
		await start_speaking(['data: {"choi'], ending)
		await assert_nothing_changed()
		assert_eq([signal_names(), heard[0][1], grown], [["failed"], "connection", ["Good"]])


func test_an_error_within_a_stream_gives_its_cause() -> void:
	await start_speaking(['data: {"error": {"message": "Overloaded."}}\n\n', DONE])
	await assert_nothing_changed()
	assert_eq(heard, [["failed", "server_error", "The server answered 200. Overloaded."]])


func test_a_cancelled_stream_says_no_more_and_changes_nothing() -> void:
	await start_speaking([{"content": "> day."}, DONE])
	chat.cancel()
	await assert_nothing_changed()
	assert_eq([heard, grown], [[["cancelled"]], ["Good"]])


func test_a_handler_may_cancel_even_at_the_last_word() -> void:
	chat.reply_grew.connect(chat.cancel.unbind(1))
	await script([calling({"trust": 4}).merged({"whole": true})])
	await say()
	assert_eq([heard, meter.get_axis("trust")], [[["cancelled"]], 2])


func test_no_word_comes_once_the_meter_is_another_characters() -> void:
	await start_speaking([{"content": "nk></think>day."}, DONE])
	meter.character_id = "bram"
	await resume()
	await settled()
	assert_eq([heard, grown], [[["cancelled"]], ["Good"]])


func test_only_the_reply_of_a_json_object_is_streamed() -> void:
	chat.format = "json"
	await get_acquainted()
	var opening := {"content": '{"evaluation": {"desires": "Tea."}, "reply": "Gr\\u00fc\\u00'}
	await script([{"pieces": [opening, "pause", {"content": 'df."}'}, DONE]}])
	chat.send("Hello")
	while grown.is_empty():
		await frames()
	await resume()
	await settled()
	assert_eq([grown, meter.get_impressions()], [["Grü", "Grüß."], {"desires": "Tea."}])
