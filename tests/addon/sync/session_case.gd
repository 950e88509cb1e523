extends "res://tests/support/case.gd"
## The test is the server. Its two clients, `ann` and `bob`, are processes that sessions.py starts.

const Player := preload("player.gd")
const Tap := preload("tap.gd")
const _PATIENCE_MSEC := 45_000

static var ann: Client
static var bob: Client

var transport := OS.get_environment("SYNC_TRANSPORT")
var sync: RelationshipSync
var port := 0
var tap: Tap


class Client:
	var peer_id := 0
	var line := PacketPeerStream.new()

	func _init(socket: StreamPeerTCP) -> void:
		socket.set_no_delay(true)
		line.input_buffer_max_size = 1 << 24
		line.stream_peer = socket

	## Calls a function of puppet.gd.
	func ask(function: String, ...arguments: Array) -> Variant:
		line.put_var([function, arguments])
		while not line.get_available_packet_count():
			await Engine.get_main_loop().process_frame
		return line.get_var()

	func run(statements: String) -> Variant:
		return await ask("run", statements)

	func read(expression: String) -> Variant:
		return await run("return " + expression)


func before_each() -> void:
	if ann == null:
		await _meet_clients()
	for client: Client in [ann, bob]:
		await client.ask("start_over")
	add_sync()


func after_each() -> void:
	for client: Client in [ann, bob]:
		assert_eq(await client.ask("take_problems"), [], "a client's log")
	if is_instance_valid(sync):
		sync.free()
	multiplayer.multiplayer_peer.close()
	multiplayer.multiplayer_peer = OfflineMultiplayerPeer.new()
	for client: Client in [ann, bob]:
		await client.ask("hang_up")
		await client.ask("take_problems")


func add_sync(authority := 1) -> void:
	sync = RelationshipSync.new()
	sync.name = "Sync"
	sync.set_multiplayer_authority(authority)
	get_tree().root.add_child(sync)


func host() -> void:
	if transport == "enet":
		var enet := ENetMultiplayerPeer.new()
		enet.set_bind_ip("127.0.0.1")
		enet.create_server(0)
		enet.peer_connected.connect(_be_patient_with)
		port = enet.host.get_local_port()
		tap = Tap.new(enet)
		multiplayer.multiplayer_peer = tap
		return
	var socket := WebSocketMultiplayerPeer.new()
	socket.handshake_timeout = 120
	var finder := TCPServer.new()
	finder.listen(0, "127.0.0.1")
	port = finder.get_local_port()
	finder.stop()
	socket.create_server(port, "127.0.0.1")
	tap = Tap.new(socket)
	multiplayer.multiplayer_peer = tap


## Returns as the server hears of the client, which has yet to ask for anything.
func let_in(client: Client) -> void:
	if port == 0:
		host()
	var before := multiplayer.get_peers()
	await client.ask("dial", transport, port)
	while multiplayer.get_peers().size() == before.size():
		await frames(1)
	for id in multiplayer.get_peers():
		if id not in before:
			client.peer_id = id


func join(client: Client, target: String, shared := []) -> void:
	await let_in(client)
	sync.set_peer_target(client.peer_id, target, shared)
	await until(client, "game.sync.has_joined()", true)


## Asserts that an expression on the client comes to have this value.
func until(client: Client, expression: String, expected: Variant) -> void:
	var deadline := Time.get_ticks_msec() + _PATIENCE_MSEC
	var got: Variant = await client.read(expression)
	while not _same(got, expected) and Time.get_ticks_msec() < deadline:
		got = await client.read(expression)
	assert_eq(got, expected, expression)


## Every packet that the client has got since the last call, once all that was sent has arrived.
func packets_of(client: Client) -> Array:
	await sync.flush()
	var mark := "the mark".to_ascii_buffer()
	multiplayer.send_bytes(mark, client.peer_id)
	var packets := []
	while not packets.any(func(each: PackedByteArray) -> bool: return each.slice(1) == mark):
		packets += await client.ask("take_packets")
	return packets.filter(func(each: PackedByteArray) -> bool: return each.slice(1) != mark)


func bytes_to(client: Client) -> int:
	var total := 0
	for packet: PackedByteArray in await packets_of(client):
		total += packet.size()
	return total


func _be_patient_with(id: int) -> void:
	tap.inner.get_peer(id).set_timeout(0, 120_000, 120_000)


func _meet_clients() -> void:
	var door := TCPServer.new()
	door.listen(0, "127.0.0.1")
	var path := OS.get_environment("SYNC_PORT_FILE")
	FileAccess.open(path + ".new", FileAccess.WRITE).store_string(str(door.get_local_port()))
	DirAccess.rename_absolute(path + ".new", path)
	var met: Array[Client] = []
	while met.size() < 2:
		await frames(1)
		if door.is_connection_available():
			met.append(Client.new(door.take_connection()))
	ann = met[0]
	bob = met[1]
