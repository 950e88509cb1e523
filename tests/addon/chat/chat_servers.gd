extends "chat_case.gd"
## The ways of real servers, from replays.py. test_chat.py runs this whole and streamed.

const REAL_TIME := true
const WORDS := "Good day, traveller 🌸"


## Holds a conversation with a replayed server, and checks how many requests each message took.
func assert_works(like: String, format: String, counts: Array) -> void:
	chat.model = like
	chat.format = format
	meter.set_axis("trust", 2)
	var taken := []
	for turn in counts.size():
		heard.clear()
		grown.clear()
		await script([{"like": like}])
		await say()
		taken.append((await requests()).size())
		assert_eq(heard[-1].slice(0, 2), ["replied", WORDS], "%s: %s" % [like, heard])
		assert_eq(grown.filter(WORDS.begins_with), grown, "only her words are ever shown")
		assert_eq(grown.slice(-1), [WORDS] if chat.stream else [])
	assert_eq([taken, meter.get_axis("trust")], [counts, 2 + counts.size()], like)
	assert_lacks(str(chat.get_history()), "ferry")
	chat.set_history([])


func test_deepseek_refuses_a_forced_call_and_a_schema_and_wants_its_reasoning_back() -> void:
	await assert_works("deepseek", "auto", [3, 1])
	await assert_works("deepseek", "json", [2, 1])
	await assert_works("deepseek", "tool", [3, 3, 2])


func test_claude_refuses_a_forced_call_and_any_response_format() -> void:
	await assert_works("claude", "auto", [4, 1])
	await assert_works("claude", "json", [3, 1])
	await assert_works("claude", "tool", [3, 2])


func test_a_server_may_take_a_schema_and_ignore_it() -> void:
	await assert_works("ignores_the_format", "auto", [2, 2, 1])


func test_gemini_through_openrouter_gets_its_signatures_back() -> void:
	await assert_works("openrouter_gemini", "auto", [2, 2])


func test_the_cause_behind_a_router_reaches_failed() -> void:
	await script([{"like": "openrouter_failing"}])
	await say()
	var cause := "Provider returned error: Function call is missing a thought_signature."
	assert_eq(heard, [["failed", "rejected", "The server answered 400. " + cause]])
	assert_eq((await requests()).size(), 4)


func test_ollama_calls_whenever_a_tool_is_offered() -> void:
	await assert_works("ollama", "auto", [3, 2])
	await assert_works("ollama", "tool", [3, 2])


func test_thoughts_in_the_content_are_never_shown() -> void:
	for like: String in ["gemini", "gemma", "opened_in_prompt"]:
		await assert_works(like, "auto", [2, 2])
		await assert_works(like, "json", [1])


func test_half_a_sentence_is_no_reply() -> void:
	var cut := {"finish_reason": "length"}
	var half := calling({"trust": 4}, "Well, I").merged(cut)
	await assert_fails([half], "malformed", "ran out of tokens")
	var call := calling({"trust": 4}, null)
	await assert_fails([call, words("Well, I").merged(cut)], "malformed", "ran out of tokens")


func test_a_model_that_rambles_before_its_call_is_asked_for_json() -> void:
	await script(
		[words("I am, I am, I").merged({"finish_reason": "length"}), as_json({"trust": 3})]
	)
	await say()
	assert_eq([heard[-1].slice(0, 2), meter.get_axis("trust")], [["replied", "Good day."], 3])


func test_openai_reasoning_models_take_the_manuals_options_and_name_a_wrong_one() -> void:
	var manual := FileAccess.get_file_as_string("res://docs/guides/language-models.md")
	var example := RegEx.create_from_string(r"`options` adds .* such as `(.+?)`").search(manual)
	chat.options = JSON.parse_string(example.get_string(1))
	await assert_works("openai_reasoning", "auto", [2])
	chat.options = {"max_tokens": 400}
	await say()
	assert_has(heard[-1][2], "Use 'max_completion_tokens' instead")


func test_an_answer_needs_no_length_and_need_not_stream() -> void:
	for like: String in ["http_1_0", "closes_at_the_end", "never_streams"]:
		await assert_works(like, "auto", [2])


func test_options_replace_or_remove_the_chats_own_fields() -> void:
	chat.options = {"tool_choice": null, "model": "other"}
	await assert_works("deepseek", "auto", [2])
	assert_eq((await requests())[0].body.model, "other")
	chat.options = {"response_format": {"type": "json_object"}}
	await assert_works("deepseek", "json", [1])
