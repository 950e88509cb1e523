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
const _Inbox := preload("sync_inbox.gd")
const _INTERNALS := &"RelationshipInternals"
const _LEAST_PACKET_SIZE := 1000
# The most that Godot puts around a part, apart from this node's path.
const _RPC_BYTES := 64
# A whole world is costly to write, so a client cannot have anything again in every frame.
const _MSEC_BETWEEN_REPEATS := 1000
const _LONGEST_FLUSH_MSEC := 10_000

## The largest packet that the server sends, in bytes, from 1,000 up. A longer message goes in
## parts. The default suits relays that refuse large packets, such as Epic Online Services'.
@export_range(1000, 8192, 1, "or_greater", "suffix:bytes") var packet_size := 1100:
	set(bytes):
		if bytes < _LEAST_PACKET_SIZE:
			_complain("packet_size is %d. Use %d or more." % [bytes, _LEAST_PACKET_SIZE])
		else:
			packet_size = bytes

var _internals: RefCounted
var _role := _Role.ALONE
# Whether the world has taken this node for the one that shares it.
var _is_sharing := false
# What the role was found under.
var _api: MultiplayerAPI
var _network: MultiplayerPeer
var _authority := 0
# On the server, by peer. A peer's own target comes before those that it shares.
var _targets: Dictionary[int, Array] = {}
var _lines: Dictionary[int, _Line] = {}
# On a client.
var _inbox := _Inbox.new()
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


## Says whose relationships a peer gets: those towards [param target_id], those towards each id in
## [param shared], such as [code]"party"[/code], and no others. Call it on the server, as on
## [signal MultiplayerAPI.peer_connected]. It lasts until the peer disconnects.
## [br][br]
## The peer's world is replaced, its [code]Relationships.target_id[/code] becomes
## [param target_id], and [code]state_loaded[/code] fires there. Several peers may have one target.
## An empty one stops the sending. For the server's own id, it sets the server's
## [code]Relationships.target_id[/code].
func set_peer_target(peer_id: int, target_id: String, shared: Array = []) -> void:
	_review()
	if is_client():
		_complain("This game is a client. Ask the server to call set_peer_target.")
	elif peer_id < 1:
		_complain("peer_id is %d. Use the id of one peer, which is 1 or more." % peer_id)
	elif _internals:
		var targets := []
		if target_id or shared or peer_id == get_multiplayer_authority():
			targets.assign(_internals.call(&"sync_targets", target_id, shared))
			if targets.is_empty():
				return
		if peer_id == get_multiplayer_authority():
			_internals.call(&"set_target_id", target_id)
		elif targets != _targets.get(peer_id, []):
			_targets[peer_id] = targets
			_seat(peer_id)


## On the server, what [method set_peer_target] gave this peer, or [code]""[/code]. For the
## server's own id it is [code]Relationships.target_id[/code], so one RPC can serve the host too.
func get_peer_target(peer_id: int) -> String:
	if _internals and peer_id == get_multiplayer_authority() and not is_client():
		return _internals.call(&"target_id")
	return _targets[peer_id][0] if _targets.get(peer_id) else ""


## Sends what has changed now, and not in the next frame, so that a reliable RPC that the server
## makes next arrives after it. On a client, or with no network peer, it does nothing.
## [br][br]
## Call it with [code]await[/code]. It returns at once unless a peer cannot take everything yet, as
## after a large load. It then waits up to ten seconds, but not for a peer that has been silent
## for three.
func flush() -> void:
	_review()
	if _lines.is_empty():
		return
	_internals.call(&"sync_gather", true)
	var waited_for := _lines.keys().filter(get_peer_target)
	var deadline_msec := Time.get_ticks_msec() + _LONGEST_FLUSH_MSEC
	while Time.get_ticks_msec() < deadline_msec:
		waited_for = waited_for.filter(_is_behind_after_hurrying)
		if waited_for.is_empty():
			return
		await get_tree().process_frame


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
	_inbox = _Inbox.new()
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
		_internals.call(&"sync_seat", peer_id, [])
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
		_internals.call(&"sync_seat", peer_id, _targets.get(peer_id, []))


func _on_frame() -> void:
	_review()
	if _is_sharing and _role == _Role.CLIENT:
		_answer_the_server()
	if _lines:
		_internals.call(&"sync_gather", false)
	for peer_id: int in _lines.keys():
		var line: _Line = _lines.get(peer_id)
		if peer_id not in multiplayer.get_peers():
			_on_peer_disconnected(peer_id)  # SceneMultiplayer.disconnect_peer signals nothing.
		elif line and line.is_listening:
			_send(peer_id, line, _Line.WINDOW_BYTES)
			if line.take_check():
				_check.rpc_id(peer_id)


# Returns whether the peer has now been sent everything.
func _send(peer_id: int, line: _Line, window_bytes: int) -> bool:
	var is_asking := line.wants_world or line.wants_parts_again
	if is_asking and Time.get_ticks_msec() >= line.next_repeat_msec:
		_repeat(peer_id, line)
	# Until Godot has given this node's path a number, each RPC carries it.
	var room := packet_size - _RPC_BYTES - str(get_path()).to_utf8_buffer().size()
	var part_bytes := clampi(room, _RPC_BYTES, _Line.WINDOW_BYTES >> 1)
	while line.has_room(part_bytes, window_bytes):
		if line.is_between_messages():
			var message: String = _internals.call(&"sync_take", peer_id)
			if message.is_empty():
				return true
			line.put_message(message.to_ascii_buffer().compress(_Line.PACKING), message.length())
		_send_part(peer_id, line.take_part(part_bytes))
	return false


func _repeat(peer_id: int, line: _Line) -> void:
	line.next_repeat_msec = Time.get_ticks_msec() + _MSEC_BETWEEN_REPEATS
	if line.wants_parts_again:
		line.wants_parts_again = false
		for part in line.unacknowledged:
			_send_part(peer_id, part)
	if line.wants_world:
		_seat(peer_id)


func _send_part(peer_id: int, part: Array) -> void:
	_receive.rpc_id(peer_id, part[0], part[1], part[2])


func _is_behind_after_hurrying(peer_id: int) -> bool:
	_review()
	var line: _Line = _lines.get(peer_id)
	if line == null or peer_id not in multiplayer.get_peers():
		return false
	var has_all := line.is_listening and _send(peer_id, line, _Line.FLUSH_WINDOW_BYTES)
	return not (has_all or line.is_silent())


func _answer_the_server() -> void:
	_inbox.note_frame()
	if _inbox.wants_parts_again:
		_send_again.rpc_id(_authority, _inbox.next_part)
	elif _inbox.owes_acknowledgement:
		_go_on.rpc_id(_authority, _inbox.next_part)
	_inbox.wants_parts_again = false
	_inbox.owes_acknowledgement = false


func _is_following() -> bool:
	_review()
	return _is_sharing and _role == _Role.CLIENT


func _apply(message: String) -> void:
	var problem := "The server's message cannot be unpacked."
	if message:
		problem = _internals.call(&"sync_receive", message)
	if problem.is_empty():
		_has_asked_again = false
	elif not _has_asked_again:
		_has_asked_again = true
		_complain(problem + " Nothing has changed, and the server is asked for its world again.")
		_start_again.rpc_id(_authority)


func _line_of_sender() -> _Line:
	_review()
	return _lines.get(multiplayer.get_remote_sender_id())


func _complain(message: String) -> void:
	push_error("RelationshipSync %s: %s" % [get_path() if is_inside_tree() else name, message])


# A client's calls carry at most a part's number, and decide only when it is sent what it may have.
@rpc("any_peer", "reliable")
func _hello() -> void:
	var line := _line_of_sender()
	if line and not line.is_listening:
		line.is_listening = true
		_send_part(multiplayer.get_remote_sender_id(), line.begin())


@rpc("any_peer", "reliable")
func _go_on(next_part: int) -> void:
	var line := _line_of_sender()
	if line:
		line.acknowledge(next_part)


@rpc("any_peer", "reliable")
func _send_again(next_part: int) -> void:
	var line := _line_of_sender()
	if line:
		line.acknowledge(next_part)
		line.wants_parts_again = not line.unacknowledged.is_empty()


@rpc("any_peer", "reliable")
func _start_again() -> void:
	var line := _line_of_sender()
	if line == null:
		return
	line.wants_world = true
	if not line.has_been_reported:
		line.has_been_reported = true
		var news := "RelationshipSync %s: Peer %d could not read a message. Its own log says why."
		push_warning(news % [get_path(), multiplayer.get_remote_sender_id()])


@rpc("any_peer", "reliable")
func _goodbye() -> void:
	var line := _line_of_sender()
	if line:
		line.is_listening = false
		line.clear()
		# Its next node is to start from the world as it is then, and hear no old story.
		_internals.call(&"sync_seat", multiplayer.get_remote_sender_id(), [])
		line.wants_world = true


@rpc("authority", "reliable")
func _invite() -> void:
	if _is_following():
		_inbox = _Inbox.new()
		_hello.rpc_id(_authority)


@rpc("authority", "reliable")
func _check() -> void:
	if _is_following():
		_inbox.wants_parts_again = true


@rpc("authority", "reliable")
func _receive(number: int, part: PackedByteArray, unpacked_size: int) -> void:
	if _is_following() and _inbox.put(number, part, unpacked_size):
		_apply(_inbox.take_message(unpacked_size))
