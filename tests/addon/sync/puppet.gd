extends SceneTree
## A client in a process of its own. The test calls its functions, over a line beside the game's.

const Tap := preload("tap.gd")

var sync: Node
var player: Node
var scene: Node
var tap: Tap
var noted := []

var _log := Problems.new()
var _socket := StreamPeerTCP.new()
var _line := PacketPeerStream.new()
var _has_dialled := false


class Problems:
	extends Logger

	var texts: Array[String] = []

	func _log_error(
		_function: String,
		_file: String,
		_at: int,
		code: String,
		rationale: String,
		_notify: bool,
		_type: int,
		_traces: Array[ScriptBacktrace]
	) -> void:
		texts.append(rationale if rationale else code)


func _initialize() -> void:
	OS.add_logger(_log)
	_line.output_buffer_max_size = 1 << 24
	_line.stream_peer = _socket


func _finalize() -> void:
	OS.remove_logger(_log)


func _process(_delta: float) -> bool:
	if not _has_dialled:
		var port := FileAccess.get_file_as_string(OS.get_environment("SYNC_PORT_FILE"))
		_has_dialled = port and _socket.connect_to_host("127.0.0.1", int(port)) == OK
		return port == "over"
	_socket.poll()
	if _socket.get_status() != StreamPeerTCP.STATUS_CONNECTED:
		return _socket.get_status() != StreamPeerTCP.STATUS_CONNECTING
	if _line.get_available_packet_count():
		var order: Array = _line.get_var()
		_line.put_var(callv(order[0], order[1]))
	return false


func start_over() -> void:
	hang_up()
	for node: Node in [sync, player, scene].filter(is_instance_valid):
		node.free()
	var world := root.get_node("Relationships")
	world.reset()
	world._ask(&"forget_set_up")
	world.target_id = "player"
	noted.clear()
	add_sync()


func add_sync(authority := 1) -> void:
	sync = load("res://addons/relationship_meter/adapters/sync.gd").new()
	sync.name = "Sync"
	sync.set_multiplayer_authority(authority)
	root.add_child(sync)


func add_player(target: String, sets_rules: bool) -> void:
	player = load("res://tests/addon/sync/player.gd").new(target, sets_rules)
	root.add_child(player)


## Adds to `noted` what the expression reads as the server's next `send_bytes` arrives.
func note_on_mark(expression: String) -> void:
	var note := func(_peer: int, _bytes: PackedByteArray) -> void:
		noted.append(run("return " + expression))
	get_multiplayer().peer_packet.connect(note, CONNECT_ONE_SHOT)


func add_scene(path: String) -> void:
	sync.free()
	scene = load(path).instantiate()
	root.add_child(scene)


func dial(transport: String, port: int) -> void:
	if transport == "enet":
		var enet := ENetMultiplayerPeer.new()
		enet.set_bind_ip("127.0.0.1")
		enet.create_client("127.0.0.1", port)
		enet.get_peer(1).set_timeout(0, 120_000, 120_000)
		tap = Tap.new(enet)
	else:
		var socket := WebSocketMultiplayerPeer.new()
		socket.handshake_timeout = 120
		socket.create_client("ws://127.0.0.1:%d" % port)
		tap = Tap.new(socket)
	get_multiplayer().multiplayer_peer = tap


func hang_up() -> void:
	get_multiplayer().multiplayer_peer.close()
	get_multiplayer().multiplayer_peer = OfflineMultiplayerPeer.new()


## Runs statements, in which `game` is this, and returns what they return.
func run(statements: String) -> Variant:
	var script := GDScript.new()
	script.source_code = "func run(game):\n\t" + statements.replace("\n", "\n\t")
	script.reload()
	return script.new().run(self)


func take_packets() -> Array:
	var packets := tap.packets.duplicate()
	tap.packets.clear()
	return packets


func take_problems() -> Array:
	var texts := _log.texts.duplicate()
	_log.texts.clear()
	return texts
