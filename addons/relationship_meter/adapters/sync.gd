@icon("../icons/RelationshipSync.svg")
class_name RelationshipSync
extends Node
## Shares one world of relationships over Godot's high-level multiplayer.
##
## Put one at the same path on every peer. Its multiplayer authority, usually the server, owns the
## world, and says with [method set_peer_target] whose relationships each peer gets.
## [br][br]
## On a client, meters, controls, triggers and dialogue read as on the server and the usual signals
## fire. A call that would change something is refused: ask the server to make it, with an RPC of
## your own. With no network peer this node does nothing.

# gdlint: disable=enum-name,load-constant-name
enum _Role { ALONE, SERVER, CLIENT }

const _Line := preload("sync_line.gd")
const _INTERNALS := &"RelationshipInternals"
const _PACKING := FileAccess.COMPRESSION_DEFLATE
# Half of what a WebSocket buffers by default.
const _PART_BYTES := 32 << 10
const _MOST_BYTES := 256 << 20
# A whole world is costly to write, so a client cannot have one in every frame.
const _MSEC_BETWEEN_REPEATS := 1000

var _internals: RefCounted
var _role := _Role.ALONE
# Whether the world has taken this node for the one that shares it.
var _is_sharing := false
# What the role was found under.
var _api: MultiplayerAPI
var _network: MultiplayerPeer
var _authority := 0
var _targets: Dictionary[int, String] = {}
var _lines: Dictionary[int, _Line] = {}
var _inbox := PackedByteArray()
var _has_asked_again := false


func _init() -> void:
	if ClassDB.class_exists(_INTERNALS):
		_internals = ClassDB.instantiate(_INTERNALS)


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_ENTER_TREE:
			get_tree().process_frame.connect(_on_frame)
			_review()
		NOTIFICATION_EXIT_TREE:
			get_tree().process_frame.disconnect(_on_frame)
			_listen_to(null)
			if _is_sharing and is_client():
				_goodbye.rpc_id(_authority)
			_take_role(_Role.ALONE)


## Says whose relationships a peer gets: those towards [param target_id], and no others. Call it on
## the server, as on [signal MultiplayerAPI.peer_connected]. It lasts until the peer disconnects.
## [br][br]
## The peer's world is replaced, its [code]Relationships.target_id[/code] becomes
## [param target_id], and [code]state_loaded[/code] fires there. Several peers may share a target.
## An empty one stops the sending. For the server's own id, it sets the server's
## [code]Relationships.target_id[/code].
func set_peer_target(peer_id: int, target_id: String) -> void:
	_review()
	if is_client():
		_complain("This game is a client. Ask the server to call set_peer_target.")
	elif peer_id < 1:
		_complain("peer_id is %d. Use the id of one peer, which is 1 or more." % peer_id)
	elif _internals and (target_id.is_empty() or _internals.call(&"sync_is_target", target_id)):
		if peer_id == get_multiplayer_authority():
			_internals.call(&"set_target_id", target_id)
		elif target_id != get_peer_target(peer_id):
			_targets[peer_id] = target_id
			_seat(peer_id)


## On the server, what [method set_peer_target] gave this peer, or [code]""[/code]. For the
## server's own id it is [code]Relationships.target_id[/code], so one RPC can serve the host too.
func get_peer_target(peer_id: int) -> String:
	if _internals and peer_id == get_multiplayer_authority() and not is_client():
		return _internals.call(&"target_id")
	return _targets.get(peer_id, "")


## Whether this game is connected to another that owns the world, so that it may change nothing.
func is_client() -> bool:
	return _find_role() == _Role.CLIENT


## Whether this game is a client, and the server's world has arrived.
func has_joined() -> bool:
	return _is_sharing and is_client() and _internals.call(&"sync_has_joined")


func _find_role() -> _Role:
	var network := multiplayer.multiplayer_peer if is_inside_tree() else null
	# By name, since a build without the multiplayer module has no such class.
	if network == null or network.is_class("OfflineMultiplayerPeer"):
		return _Role.ALONE
	if network.get_connection_status() != MultiplayerPeer.CONNECTION_CONNECTED:
		return _Role.ALONE
	if is_multiplayer_authority():
		return _Role.SERVER
	return _Role.CLIENT if get_multiplayer_authority() in multiplayer.get_peers() else _Role.ALONE


# No signal tells of a new network peer or authority, or of a closed server.
func _review() -> void:
	if is_inside_tree() and _api != multiplayer:
		_listen_to(multiplayer)
	var role := _find_role()
	if role != _role:
		_take_role(role)
	elif role != _Role.ALONE:
		if _network != multiplayer.multiplayer_peer or _authority != get_multiplayer_authority():
			_take_role(role)


func _listen_to(api: MultiplayerAPI) -> void:
	if _api:
		_api.peer_connected.disconnect(_on_peer_connected)
		_api.peer_disconnected.disconnect(_on_peer_disconnected)
	_api = api
	if _api:
		_api.peer_connected.connect(_on_peer_connected)
		_api.peer_disconnected.connect(_on_peer_disconnected)


func _take_role(role: _Role) -> void:
	if _is_sharing:
		_internals.call(&"sync_stop")
	for peer_id in _lines:
		_targets.erase(peer_id)
	_lines.clear()
	_inbox.clear()
	_role = role
	_network = null if role == _Role.ALONE else multiplayer.multiplayer_peer
	_authority = get_multiplayer_authority()
	_has_asked_again = false
	_is_sharing = false
	if _internals and role == _Role.SERVER:
		_is_sharing = _internals.call(&"sync_serve")
		for peer_id in multiplayer.get_peers():
			# Its hello, if it said one, found no node here.
			if _open_line(peer_id):
				_invite.rpc_id(peer_id)
	elif _internals and role == _Role.CLIENT:
		_is_sharing = _internals.call(&"sync_follow", self)
		if _is_sharing:
			_hello.rpc_id(_authority)


func _on_peer_connected(peer_id: int) -> void:
	_review()
	_open_line(peer_id)


func _on_peer_disconnected(peer_id: int) -> void:
	# The game's own handlers may still ask whose the peer was.
	_forget_target.call_deferred(peer_id)
	if _lines.erase(peer_id):
		_internals.call(&"sync_seat", peer_id, "")
	_review()


func _forget_target(peer_id: int) -> void:
	if peer_id not in _lines:
		_targets.erase(peer_id)


func _open_line(peer_id: int) -> bool:
	if not _is_sharing or _role != _Role.SERVER or peer_id in _lines:
		return false
	_lines[peer_id] = _Line.new()
	_seat(peer_id)
	return true


func _seat(peer_id: int) -> void:
	if peer_id in _lines:
		_lines[peer_id].wants_world = false
		_internals.call(&"sync_seat", peer_id, get_peer_target(peer_id))


func _on_frame() -> void:
	_review()
	for peer_id: int in _lines.keys():
		var line: _Line = _lines.get(peer_id)
		if peer_id not in multiplayer.get_peers():
			_on_peer_disconnected(peer_id)  # SceneMultiplayer.disconnect_peer signals nothing.
		elif line and line.is_listening and line.may_go_on:
			_send(peer_id, line)


func _send(peer_id: int, line: _Line) -> void:
	if line.unsent.is_empty():
		if line.wants_world and Time.get_ticks_msec() >= line.next_repeat_msec:
			line.next_repeat_msec = Time.get_ticks_msec() + _MSEC_BETWEEN_REPEATS
			_seat(peer_id)
		var message: String = _internals.call(&"sync_take", peer_id)
		if message.is_empty():
			return
		line.unsent = message.to_ascii_buffer().compress(_PACKING)
		line.unpacked_size = message.length()
	var part := line.unsent.slice(0, _PART_BYTES)
	line.unsent = line.unsent.slice(part.size())
	line.may_go_on = line.unsent.is_empty()
	_receive.rpc_id(peer_id, part, line.unpacked_size if line.may_go_on else 0)


func _line_of_sender() -> _Line:
	_review()
	return _lines.get(multiplayer.get_remote_sender_id())


func _complain(message: String) -> void:
	push_error("RelationshipSync %s: %s" % [get_path() if is_inside_tree() else name, message])


# A client's four calls take no arguments, and decide only when it is sent what it may have.
@rpc("any_peer", "reliable")
func _hello() -> void:
	var line := _line_of_sender()
	if line:
		line.is_listening = true


@rpc("any_peer", "reliable")
func _start_again() -> void:
	var line := _line_of_sender()
	if line:
		line.wants_world = true


@rpc("any_peer", "reliable")
func _go_on() -> void:
	var line := _line_of_sender()
	if line:
		line.may_go_on = true


@rpc("any_peer", "reliable")
func _goodbye() -> void:
	var line := _line_of_sender()
	if line:
		line.is_listening = false
		line.unsent.clear()
		line.may_go_on = true
		# Its next node is to start from the world as it is then, and hear no old story.
		_internals.call(&"sync_seat", multiplayer.get_remote_sender_id(), "")
		line.wants_world = true


@rpc("authority", "reliable")
func _invite() -> void:
	_review()
	if _is_sharing and _role == _Role.CLIENT:
		_inbox.clear()
		_hello.rpc_id(_authority)


# The size comes with a message's last part. decompress_dynamic would need none, but never returns
# if bytes follow the packed ones.
@rpc("authority", "reliable")
func _receive(part: PackedByteArray, unpacked_size: int) -> void:
	_review()
	if not _is_sharing or _role != _Role.CLIENT:
		return
	if _inbox.size() < _MOST_BYTES:
		_inbox.append_array(part)
	if unpacked_size == 0:
		_go_on.rpc_id(_authority)
		return
	var message := PackedByteArray()
	if _inbox and unpacked_size > 0 and unpacked_size <= _MOST_BYTES:
		message = _inbox.decompress(unpacked_size, _PACKING)
	_inbox = PackedByteArray()
	var problem := "The server's message cannot be unpacked."
	if message:
		problem = _internals.call(&"sync_receive", message.get_string_from_ascii())
	if problem.is_empty():
		_has_asked_again = false
	elif not _has_asked_again:
		_has_asked_again = true
		_complain(problem + " Nothing has changed, and the server is asked for its world again.")
		_start_again.rpc_id(_authority)
