extends "chat_case.gd"
## Conversations that go well. test_chat.py runs this.

const REAL_TIME := true
const TIMEOUT_SECONDS := 30


func test_it_sends_persona_prompt_and_tool_and_applies_the_evaluation() -> void:
	var prompt := meter.get_prompt()
	chat.options = {"temperature": 0.5, "seed": 3}
	await script([calling({"trust": 9, "impression": "Polite."}, "Grüß dich 🌸")])
	await say('Hi "you"\n村' + char(27) + char(11))
	assert_eq(signal_names(), ["accepted", "replied"])
	assert_eq(heard[1][1], "Grüß dich 🌸")
	assert_eq(heard[1][2].changes, {"trust": 2})
	assert_eq(meter.get_axis("trust"), 4)
	assert_eq(meter.get_impressions(), {"impression": "Polite."})
	var sent := await requests()
	assert_eq([sent.size(), sent[0].path, sent[0].authorization], [1, "/v1/chat/completions", ""])
	var body: Dictionary = sent[0].body
	assert_true(body.messages[0].content.begins_with("You are Mira.\n\n" + prompt))
	assert_lacks(JSON.stringify(body), "ferry")
	assert_eq(body.messages[1], {"role": "user", "content": 'Hi "you"\n村' + char(27) + char(11)})
	assert_eq(body.tools, [{"type": "function", "function": meter.get_evaluation_tool()}])
	assert_eq([body.model, body.temperature, body.tool_choice], ["small", 0.5, "required"])


func test_the_prompt_has_the_memory_that_the_message_is_about() -> void:
	meter.remember("My dog is Rex.")
	for number in 40:
		meter.remember("We talked on day %d." % number)
	await script([calling({})])
	await say("What is my dog called?")
	assert_lacks(meter.get_prompt(), "Rex")
	assert_has(meter.get_prompt("The dog?"), "Rex")
	assert_has((await requests())[0].body.messages[0].content, "Rex")


func test_a_call_without_words_is_answered_and_counts_once() -> void:
	await script([calling({"trust": 3}, null), words("<think>Hm.</think> Welcome.")])
	await say()
	assert_eq(heard[-1][1], "Welcome.")
	assert_eq([meter.get_axis("trust"), meter.get_history().size()], [3, 1])
	var second: Dictionary = (await requests())[1].body
	assert_eq(second.tool_choice, "none")
	assert_eq(second.messages[-2].tool_calls[0].id, second.messages[-1].tool_call_id)


func test_a_loosely_shaped_call_is_sent_back_in_proper_shape() -> void:
	var call := {"index": 0, "function": {"name": "update_evaluation", "arguments": {"trust": 3}}}
	var parts := [{"type": "text", "text": "Wel"}, {"type": "text", "text": "come."}]
	await script([{"message": {"tool_calls": [7, call]}}, words(parts)])
	await say()
	assert_eq([heard[-1][1], meter.get_axis("trust")], ["Welcome.", 3])


func test_json_format_sends_a_schema_and_no_tool() -> void:
	chat.format = "json"
	await script([words('```json\n{"evaluation": {"Trust": "3"}, "reply": "Hm."}\n```')])
	await say()
	assert_eq([heard[-1][1], meter.get_axis("trust")], ["Hm.", 3])
	var body: Dictionary = (await requests())[0].body
	assert_lacks(body, "tools")
	var schema: Dictionary = body.response_format.json_schema.schema
	assert_eq(schema.properties.keys(), ["evaluation", "reply"])
	assert_eq(schema.properties.evaluation, meter.get_evaluation_tool().parameters)


func test_a_model_without_tools_is_asked_for_json_from_then_on() -> void:
	for first: Dictionary in [refusing(400, "small does not support tools"), words("Hello.")]:
		chat.model += "er"
		await script([first, as_json({}), as_json({}, "Again.")])
		await say()
		await say()
		var has_tools := func(sent: Dictionary) -> bool: return "tools" in sent.body
		assert_eq((await requests()).map(has_tools), [true, false, false])
		assert_eq(heard[-1][1], "Again.")
	assert_lacks(signal_names(), "failed")


func test_in_tool_format_words_alone_are_contact() -> void:
	chat.format = "tool"
	await script([words("Hello.")])
	await say()
	assert_eq([heard[-1][1], heard[-1][2].changes], ["Hello.", {}])
	assert_true(meter.get_standing().contacted_today)
	assert_eq((await requests())[0].body.tool_choice, "required")


func test_a_companion_is_moved_by_named_deeds() -> void:
	meter.profile = preset("companion")
	var before := meter.get_axis("affection")
	await script([calling({"deeds": ["make_laugh"]})])
	await say()
	assert_eq(meter.get_axis("affection"), before + 7)


func test_a_reroll_has_nothing_to_undo_and_a_milestone_pays_once() -> void:
	chat.auto_accept = false
	var milestones := record(meter.milestone_reached)
	var before := meter.save_state()
	await script([calling({"affection": 4, "trust": 4}, "A"), calling({"affection": 4}, "B")])
	await say()
	assert_eq(chat.reroll(), OK)
	await settled()
	assert_eq([meter.save_state(), milestones, chat.get_history()], [before, [], []])
	var sent := await requests()
	assert_eq(sent[0].body, sent[1].body)
	var preview: Dictionary = heard[-1][2]
	assert_eq(chat.accept(), preview)
	assert_eq(chat.accept(), {})
	assert_eq([meter.get_axis("trust"), milestones], [2, [["thaw"]]])
	assert_eq(chat.get_history()[1].content, "B")
	assert_eq(chat.reroll(), ERR_DOES_NOT_EXIST)
	expect_error("nothing to reroll")


func test_the_next_message_accepts_first_and_discard_does_not() -> void:
	chat.auto_accept = false
	await script([calling({"trust": 4}), calling({"trust": 6})])
	await say()
	await say()
	assert_has((await requests())[1].body.messages[0].content, "trust: 4 ")
	chat.discard()
	assert_eq([chat.accept(), meter.get_axis("trust"), chat.get_history().size()], [{}, 4, 2])


func test_a_failed_reroll_keeps_the_reply_that_waits() -> void:
	chat.auto_accept = false
	await script([calling({"trust": 3}), calling('{"trust": ')])
	await say()
	chat.reroll()
	await settled()
	assert_eq(signal_names(), ["replied", "failed"])
	assert_eq(chat.accept().changes, {"trust": 1})


func test_a_gift_made_while_the_model_thinks_is_not_undone() -> void:
	await script([calling({"affection": 2})])
	chat.send("Hello")
	meter.give_gift("bun")
	await settled()
	assert_eq([heard[-1][0], meter.get_axis("affection")], ["replied", 2.125])


func test_the_history_is_bounded_and_can_be_restored() -> void:
	chat.history_limit = 1
	await script([calling({}, "a"), calling({}, "b"), calling({}, "c")])
	await say("1")
	await say("2")
	var saved: Array = JSON.parse_string(JSON.stringify(chat.get_history()))
	Relationships.reset()
	assert_eq(chat.get_history(), [])
	assert_eq(chat.set_history(saved), OK)
	assert_eq(chat.set_history([{"role": "system", "content": "x"}]), ERR_INVALID_DATA)
	expect_error("role")
	await say("3")
	var content := func(message: Dictionary) -> String: return message.content
	assert_eq((await requests())[2].body.messages.slice(1).map(content), ["2", "b", "3"])


func test_a_handler_may_send_the_next_message() -> void:
	await script([calling({"trust": 3}), calling({"trust": 4})])
	meter.axis_changed.connect(chat.send.bind("And?").unbind(3), CONNECT_ONE_SHOT)
	await say()
	assert_eq([meter.get_axis("trust"), chat.get_history().size()], [4, 4])


func test_it_finds_a_sibling_meter_and_works_while_paused() -> void:
	chat.meter = null
	chat.base_url = " %s/v1/chat/completions/?api-version=1 " % address
	await script([calling({"trust": 3})])
	get_tree().paused = true
	await say()
	get_tree().paused = false
	assert_eq(meter.get_axis("trust"), 3)
	assert_eq((await requests())[0].path, "/v1/chat/completions?api-version=1")


func test_the_key_is_sent_and_is_in_no_scene_or_save() -> void:
	await script([calling({}), calling({})])
	chat.api_key_variable = "CHAT_TEST_KEY"
	await say()
	chat.set_api_key(KEY + "-from-code\n")
	await say()
	var sent := await requests()
	assert_eq(sent[0].authorization, "Bearer " + KEY)
	assert_eq(sent[1].authorization, "Bearer %s-from-code" % KEY)
	chat.api_key_variable = KEY
	expect_error("not the key")
	var scene := PackedScene.new()
	scene.pack(chat)
	ResourceSaver.save(scene, "user://chat.tscn")
	var stored := FileAccess.get_file_as_string("user://chat.tscn")
	assert_has(stored, "CHAT_TEST_KEY")
	assert_lacks(str([stored, inst_to_dict(chat), Relationships.save_state()]), KEY)


func test_headers_go_with_every_request_and_are_in_no_scene_or_save() -> void:
	chat.headers = {"anthropic-dangerous-direct-browser-access": "true"}
	chat.headers.Authorization = "Basic " + KEY
	await script([calling({}, null), words("Hello.")])
	await say()
	var sent := await requests()
	assert_eq(sent.size(), 2)
	for request: Dictionary in sent:
		assert_eq(request.headers["anthropic-dangerous-direct-browser-access"], "true")
		assert_eq(request.authorization, "Basic " + KEY)
	var scene := PackedScene.new()
	scene.pack(chat)
	ResourceSaver.save(scene, "user://chat.tscn")
	var stored := FileAccess.get_file_as_string("user://chat.tscn")
	assert_lacks(
		str([stored, inst_to_dict(chat), var_to_str(chat), Relationships.save_state()]), KEY
	)


func test_each_chat_has_headers_of_its_own() -> void:
	chat.headers["X-Title"] = "Ferry"
	var other := RelationshipChat.new()
	assert_eq([chat.headers, other.headers], [{"X-Title": "Ferry"}, {}])
	other.free()
