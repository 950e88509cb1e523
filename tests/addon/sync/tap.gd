extends MultiplayerPeerExtension
## Stands in front of a real network peer, and keeps every packet that comes in.

var packets: Array[PackedByteArray] = []
var inner: MultiplayerPeer


func _init(real: MultiplayerPeer) -> void:
	inner = real
	inner.peer_connected.connect(_pass_on.bind(&"peer_connected"))
	inner.peer_disconnected.connect(_pass_on.bind(&"peer_disconnected"))


func _pass_on(id: int, title: StringName) -> void:
	emit_signal(title, id)


func _get_packet_script() -> PackedByteArray:
	packets.append(inner.get_packet())
	return packets[-1]


func _put_packet_script(packet: PackedByteArray) -> Error:
	return inner.put_packet(packet)


func _get_available_packet_count() -> int:
	return inner.get_available_packet_count()


func _get_packet_peer() -> int:
	return inner.get_packet_peer()


func _get_packet_channel() -> int:
	return inner.get_packet_channel()


func _get_packet_mode() -> TransferMode:
	return inner.get_packet_mode()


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


func _close() -> void:
	inner.close()
