extends "held_case.gd"
## Plays on while its client, held_client.gd, reads nothing.

const REAL_TIME := true
const TIMEOUT_SECONDS := 120


func test_400_deeds_and_a_load_while_the_client_is_held_still() -> void:
	var noise := Crypto.new()
	for number in 50:
		Relationships.add_character("villager %d" % number)
	var socket := WebSocketMultiplayerPeer.new()
	socket.handshake_timeout = 120
	socket.create_server(port, "127.0.0.1")
	multiplayer.multiplayer_peer = socket
	var peer_id: int = await multiplayer.peer_connected
	sync.set_peer_target(peer_id, "ann")
	await until(func() -> bool: return "holding still" in mail.letters)

	for deed in DEEDS:
		var reason := noise.generate_random_bytes(100).hex_encode()
		Relationships.of("villager %d" % (deed % 50), "ann").apply_deed(deed % 7 - 3.5, reason)
		if deed == DEEDS >> 1:
			Relationships.load_state(Relationships.save_state())
		if deed % 10 == 0:
			sync.flush()
		mail.post.rpc_id(peer_id, deed)
		await frames(1)
	mail.post.rpc_id(peer_id, WAKE_WORDS)

	await until(func() -> bool: return mail.letters.size() == 2)
	assert_eq(mail.letters[1], readings())
	mail.post.rpc_id(peer_id, "goodbye")
	await multiplayer.peer_disconnected
