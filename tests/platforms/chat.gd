extends "res://tests/addon/chat/chat_case.gd"
## RelationshipChat in a page, against servers of another origin. test_web.py runs it.

const REAL_TIME := true


func test_a_reply_arrives_and_the_key_is_sent() -> void:
	chat.set_api_key(KEY)
	await script([calling({"trust": 4}, "Grüß dich, 旅人.")])
	await say()
	assert_has(str(heard), "Grüß dich, 旅人.")
	assert_eq((await requests())[0].authorization, "Bearer " + KEY)


func test_a_server_that_does_not_allow_the_page_is_explained() -> void:
	chat.base_url = OS.get_environment("CHAT_WITHOUT_CORS") + "/v1"
	await say()
	assert_has(str(heard), "CORS")
