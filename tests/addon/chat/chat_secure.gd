extends "res://tests/support/meter_case.gd"
## HTTPS on loopback. test_chat.py runs the first test, and then the others against its certificate.

const REAL_TIME := true


func test_make_a_certificate() -> void:
	var key := Crypto.new().generate_rsa(2048)
	var certificate := Crypto.new().generate_self_signed_certificate(
		key, "CN=localhost", "20200101000000", "20900101000000"
	)
	assert_eq([key.save("res://server.key"), certificate.save("res://server.crt")], [OK, OK])


func test_replies_come_whole_and_streamed() -> void:
	var chat := _add_chat("localhost")
	var replies := record(chat.replied)
	for stream: bool in [false, true]:
		chat.stream = stream
		await _say(chat)
	assert_eq(replies.map(func(reply: Array) -> bool: return "Good day" in reply[0]), [true, true])


func test_another_hosts_certificate_is_refused() -> void:
	var chat := _add_chat("127.0.0.1")
	var failures := record(chat.failed)
	await _say(chat)
	take_errors()  # Godot logs the handshake.
	assert_eq(
		failures, [["connection", "No secure connection could be made. Check the certificate."]]
	)


func _add_chat(host: String) -> RelationshipChat:
	var chat := RelationshipChat.new()
	chat.meter = add_meter({"profile": preset("five_axes")})
	chat.base_url = "https://%s:%s/v1" % [host, OS.get_environment("CHAT_PORT")]
	chat.model = "small"
	add_child(chat)
	return chat


func _say(chat: RelationshipChat) -> void:
	chat.send("Hello")
	while chat.is_busy():
		await frames()
