extends "chat_case.gd"
## Conversations that go wrong. test_chat.py runs this.

const REAL_TIME := true
const TIMEOUT_SECONDS := 30
const HANG := {"hang": true}


func test_each_status_has_its_kind() -> void:
	chat.set_api_key(KEY)
	var slow_down := refusing(429, "Slow down.").merged({"headers": {"Retry-After": "7"}})
	await assert_fails([slow_down], "rate_limited", "429. Slow down. Try again in 7 seconds.")
	await assert_fails([refusing(500, "Out of memory.")], "server_error", "Out of memory.")
	await assert_fails([{"status": 502, "body": "<html>Gateway"}], "server_error", "502")
	await assert_fails([{"status": 503, "body": ""}], "server_error", "503")
	await assert_fails([refusing(200, "No provider.")], "server_error", "No provider.")
	await assert_fails([refusing(401, "Wrong key %s." % KEY)], "unauthorized", "Wrong key [key].")
	await assert_fails([{"status": 404, "body": '{"error": "No model"}'}], "rejected", "No model")


func test_an_error_has_the_kind_that_its_body_gives() -> void:
	var bad_key := {"message": "Not valid.", "details": [{"reason": "API_KEY_INVALID"}]}
	var from_google := {"status": 400, "body": JSON.stringify([{"error": bad_key}])}
	await assert_fails([from_google], "unauthorized", "Not valid.")
	var too_fast := JSON.stringify({"error": {"code": 429, "message": "Slow down."}})
	await assert_fails([{"body": too_fast}], "rate_limited", "Slow down.")
	await assert_fails([{"pieces": ["data: %s\n\n" % too_fast]}], "rate_limited", "Slow down.")


func test_a_header_that_the_server_repeats_is_hidden() -> void:
	chat.headers = {"X-Token": "Token " + KEY}
	await assert_fails([refusing(403, "Not %s." % KEY)], "unauthorized", "Not [header].")


func test_a_header_that_cannot_be_sent_is_refused_and_not_repeated() -> void:
	chat.set_api_key("another")
	var mistakes := [
		[{"X-Token": KEY + "\r\nX-More: 1"}, "on one line"],
		[{"X-Token": KEY + "\n"}, "on one line"],
		[{"X-Token": KEY + "é"}, "ASCII"],
		[{"X-Token": true}, "Use a String"],
		[{"X-Token: " + KEY: ""}, "no colon"],
		[{"X-Token\n": KEY}, "no colon"],
		[{"": KEY}, "no colon"],
		[{7: KEY}, "no colon"],
		[{"content-LENGTH": "1"}, "sets itself"],
		[{"authorization": KEY}, "one of the two"],
	]
	for mistake: Array in mistakes:
		chat.headers = mistake[0]
		await assert_fails([], "not_configured", mistake[1])
		expect_error(mistake[1])


func test_a_redirect_is_not_followed() -> void:
	for status: int in [301, 302, 307, 308]:
		var headers := {"Location": address + "/moved"}
		var moved := {"status": status, "body": "", "headers": headers}
		await assert_fails([moved], "rejected", "final address")


func test_empty_replies() -> void:
	await assert_fails([{"body": ""}], "empty", "empty")
	for content: Variant in [null, " \n", "<think>On and on", 5]:
		await assert_fails([words(content)], "empty", "said nothing")
	await assert_fails([{"message": {"refusal": "I cannot."}}], "empty", "I cannot.")
	await assert_fails([calling({"trust": 4}, null), words("")], "empty", "nothing")
	chat.format = "json"
	await assert_fails([as_json({"trust": 4}, " ")], "empty", "said nothing")
	await assert_fails([words("")], "empty", "said nothing")


func test_malformed_replies() -> void:
	for body: String in ["<html>", '{"choices": [', "[]", "7", '{"choices": [null]}', "{}"]:
		await assert_fails([{"body": body}], "malformed", "not a chat completion")
	await assert_fails([{"body": " ".repeat(1 << 21)}], "malformed", "megabyte")
	await assert_fails([calling('{"trust": 4, "aff')], "malformed", "cut off")
	await assert_fails([calling({"trust": 4, "respect": "lots"}, null)], "malformed", "respect")
	chat.format = "json"
	for text: String in ["Hello.", "} {", '{"reply": 5}', '{"evaluation": 5, "reply": "a"}']:
		await assert_fails([words(text), words(text)], "malformed", "JSON object")
	var cut := words('{"evaluation": {"trust": 4}, "reply": "We').merged(
		{"finish_reason": "length"}
	)
	await assert_fails([cut], "malformed", "ran out of tokens")


func test_a_limit_below_zero_is_refused() -> void:
	chat.history_limit = -1
	expect_error("history_limit is -1. Use 0 or more.")
	for seconds: float in [-1.0, NAN]:
		chat.timeout = seconds
		expect_error("or 0 for no limit")
	assert_eq([chat.history_limit, chat.timeout], [20, 60.0])


func test_a_failure_after_the_call_applies_none_of_it() -> void:
	await assert_fails([calling({"trust": 4}, null), refusing(500, "Down.")], "server_error", "500")


func test_a_silent_server_times_out_whatever_the_time_scale() -> void:
	chat.timeout = 1.0
	Engine.time_scale = 0.0
	await assert_fails([HANG], "timeout", "raise timeout")
	Engine.time_scale = 1.0


func test_a_server_that_hangs_up_or_is_not_there() -> void:
	await assert_fails([{"hang_up": true}], "connection", "hung up")
	chat.base_url = OS.get_environment("CHAT_CLOSED_PORT")
	await assert_fails([], "connection", "not reachable")


func test_reroll_tries_a_failed_message_again() -> void:
	await script([refusing(429, "Wait."), calling({"trust": 3})])
	await say("Once")
	chat.reroll()
	await settled()
	assert_eq([meter.get_axis("trust"), chat.get_history()[0].content], [3, "Once"])


func test_frames_pass_while_it_waits_and_it_can_be_cancelled() -> void:
	await script([HANG, calling({"trust": 3})])
	chat.send("Hello")
	while (await requests()).is_empty():
		await frames()
	assert_eq(chat.send("Hello?"), ERR_BUSY)
	expect_error("under way")
	chat.cancel()
	chat.cancel()
	assert_eq([heard, meter.get_history()], [[["cancelled"]], []])
	await say()
	assert_eq(signal_names(), ["cancelled", "accepted", "replied"])


func test_the_history_goes_back_and_forth_with_snapshots() -> void:
	var seen := []
	meter.state_loaded.connect(func() -> void: seen.append(chat.get_history().size()))
	var moments := [Relationships.snapshot()]
	await script([calling({"trust": 3}), calling({"trust": 4}), calling({"trust": 1})])
	for text: String in ["One", "Two"]:
		await say(text)
		moments.append(Relationships.snapshot())
	var sent_after_one: Array = (await requests())[1].body.messages
	Relationships.reset()
	for index: int in [2, 0, 1]:
		Relationships.restore(moments[index])
	Relationships.preview(Relationships.restore.bind(moments[0]))
	assert_eq(seen, [0, 4, 0, 2])
	await say("Two")
	assert_eq((await requests())[2].body.messages, sent_after_one, "as if said at first")
	meter.start_over()
	assert_eq(chat.get_history(), [])
	meter.character_id = "bram"
	chat.get_history()
	Relationships.restore(moments[2])
	assert_eq(chat.get_history(), [], "Bram has not heard what was said to Mira")


func test_a_reply_never_reaches_a_loaded_game_or_another_character() -> void:
	var saved: Dictionary = Relationships.save_state()
	var load_game := func() -> void: Relationships.load_state(saved)
	var step_back := Relationships.restore.bind(Relationships.snapshot())
	var switch := func() -> void: meter.character_id += "2"
	chat.auto_accept = false
	for change: Callable in [load_game, step_back, switch]:
		await script([calling({"trust": 4}), calling({"trust": 4})])
		await say()
		change.call()
		assert_eq(chat.accept(), {})
		heard.clear()
		chat.send("Hello")
		change.call()
		await settled()
		assert_eq([heard, meter.get_axis("trust")], [[["cancelled"]], 2])


func test_the_meter_or_the_chat_may_be_freed_during_a_request() -> void:
	await script([calling({"trust": 4}, null), HANG])
	chat.send("Hello")
	meter.free()
	await settled()
	chat.meter = add_meter()
	chat.send("Hello")
	chat.free()
	await frames(3)
	assert_eq([heard, Relationships.axis("mira", "trust")], [[["cancelled"], ["cancelled"]], 2])


func test_a_wrong_set_up_is_named_and_sends_nothing() -> void:
	var fresh := RelationshipChat.new()
	assert_eq([fresh.base_url, fresh.model, fresh.api_key_variable], ["", "", ""])
	fresh.free()
	var mistakes := [
		["base_url", "", "base_url is empty"],
		["base_url", address.trim_prefix("http://"), "not an address"],
		["base_url", address.replace("//", "//me:%s@" % KEY), "no password"],
		["model", " ", "model is empty"],
		["format", "xml", "auto, tool or json"],
		["options", {"messages": []}, "'messages'"],
		["options", {"at": Vector2.ONE}, "JSON cannot"],
		["api_key_variable", "CHAT_TEST_NO_SUCH_KEY", "set_api_key"],
	]
	for mistake: Array in mistakes:
		var right: Variant = chat.get(mistake[0])
		chat.set(mistake[0], mistake[1])
		await assert_fails([], "not_configured", mistake[2])
		expect_error(mistake[2])
		chat.set(mistake[0], right)
	chat.set_api_key(KEY + "\nX: y")
	await assert_fails([], "not_configured", "Copy it again")
	expect_error("the key")
	assert_eq(chat.send(" "), ERR_INVALID_PARAMETER)
	expect_error("blank")
