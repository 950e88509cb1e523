extends "held_case.gd"
## Gets no frames while held_server.gd plays on: in a real page, or behind a model of its buffer.

const REAL_TIME := true
const TIMEOUT_SECONDS := 120
const Tap := preload("tap.gd")

var _tap: Tap


func test_a_client_that_was_held_still_agrees_and_has_the_games_own_rpcs() -> void:
	while not sync.is_client():
		await _dial()
	await until(sync.has_joined)
	var receipts := record(Relationships.receipt_issued)
	var loads := record(Relationships.state_loaded)
	mail.post.rpc_id(1, "holding still")
	var frame := Engine.get_process_frames()
	_hold_still()
	await until(func() -> bool: return WAKE_WORDS in mail.letters)
	assert_lt(Engine.get_process_frames() - frame, 5, "frames while it was held")
	assert_eq(mail.letters, range(DEEDS) + [WAKE_WORDS])

	await until(func() -> bool: return receipts.size() == DEEDS)
	assert_eq(loads.size(), 1)
	mail.post.rpc_id(1, readings())
	await until(func() -> bool: return "goodbye" in mail.letters)


# The server may still be starting.
func _dial() -> void:
	await get_tree().create_timer(0.5).timeout
	var socket := WebSocketMultiplayerPeer.new()
	socket.handshake_timeout = 120
	socket.create_client("ws://127.0.0.1:%d" % port)
	_tap = null if OS.has_feature("web") else Tap.new(socket)
	multiplayer.multiplayer_peer = _tap if _tap else socket
	while socket.get_connection_status() == MultiplayerPeer.CONNECTION_CONNECTING:
		await frames(1)


func _hold_still() -> void:
	if _tap == null:
		JavaScriptBridge.eval("hideUntil('%s')" % WAKE_WORDS)
		return
	var words := WAKE_WORDS.to_ascii_buffer().hex_encode()
	while words not in _tap.newest.hex_encode() and _tap.inner.get_connection_status():
		_tap.poll()
		OS.delay_msec(2)
