extends MultiplayerPeerExtension
## Stands in front of a real network peer, and keeps every packet that comes in.
##
## Like a page's peer, it drops even reliable packets once its buffer is full. Like Epic Online
## Services', it refuses to send a large one.

const BUFFER_BYTES := 65_535

var packets: Array[PackedByteArray] = []
var inner: MultiplayerPeer
var largest_packet := 1170
## How many of the next packets to drop, as if the buffer were full.
var to_drop := 0
var dropped := 0
## The packet that came in last, whether or not there was room for it.
var newest := PackedByteArray()

# Each as [bytes, sender, channel, mode].
var _waiting: Array[Array] = []
var _waiting_bytes := 0


func _init(real: MultiplayerPeer) -> void:
	inner = real
	inner.peer_connected.connect(_pass_on.bind(&"peer_connected"))
	inner.peer_disconnected.connect(_pass_on.bind(&"peer_disconnected"))


func _pass_on(id: int, title: StringName) -> void:
	emit_signal(title, id)


func _get_packet_script() -> PackedByteArray:
	packets.append(_waiting.pop_front()[0])
	_waiting_bytes -= packets[-1].size()
	return packets[-1]


func _put_packet_script(packet: PackedByteArray) -> Error:
	if packet.size() > largest_packet:
		push_error("A packet of %d bytes is refused." % packet.size())
		return ERR_UNAVAILABLE
	return inner.put_packet(packet)


func _get_available_packet_count() -> int:
	return _waiting.size()


func _get_packet_peer() -> int:
	return _waiting[0][1]


func _get_packet_channel() -> int:
	return _waiting[0][2]


func _get_packet_mode() -> TransferMode:
	return _waiting[0][3]


func _set_target_peer(id: int) -> void:
	inner.set_target_peer(id)


func _set_transfer_channel(channel: int) -> void:
	inner.transfer_channel = channel


func _set_transfer_mode(mode: TransferMode) -> void:
	inner.transfer_mode = mode


func _get_unique_id() -> int:
	return inner.get_unique_id()


func _get_connection_status() -> ConnectionStatus:
	return inner.get_connection_status()


func _is_server_relay_supported() -> bool:
	return inner.is_server_relay_supported()


func _poll() -> void:
	inner.poll()
	while inner.get_available_packet_count():
		var about := [inner.get_packet_peer(), inner.get_packet_channel(), inner.get_packet_mode()]
		newest = inner.get_packet()
		if to_drop or _waiting_bytes + newest.size() > BUFFER_BYTES:
			to_drop = maxi(to_drop - 1, 0)
			dropped += 1
		else:
			_waiting.append([newest] + about)
			_waiting_bytes += newest.size()


func _disconnect_peer(id: int, force: bool) -> void:
	inner.disconnect_peer(id, force)


func _close() -> void:
	inner.close()
