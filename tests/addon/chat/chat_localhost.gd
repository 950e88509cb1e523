extends "chat_case.gd"
## Run by test_chat.py, beside an ::1 that never answers.

const REAL_TIME := true


func test_localhost_reaches_a_server_that_is_only_on_ipv4() -> void:
	chat.base_url = chat.base_url.replace("127.0.0.1", "localhost")
	chat.timeout = 20
	await script([calling({"trust": 3})])
	await say()
	assert_eq(signal_names(), ["accepted", "replied"])
