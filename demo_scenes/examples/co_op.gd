extends Control
## Co-op: run it in two windows, host in one and join from the other.
## Each player asks the server to give Bram a gift, and sees only their own jar.

const ADDRESS := "127.0.0.1"
const GIFTS: Array[String] = ["honey", "apple", "turnip"]
const REPLIES := {
	"loved": "Honey! You shouldn't have.",
	"liked": "That's kind of you.",
	"hated": "A turnip. For me.",
}

@export var port := 24565

@onready var sync: RelationshipSync = $RelationshipSync


func _ready() -> void:
	multiplayer.peer_connected.connect(_on_peer_connected)
	multiplayer.connection_failed.connect(_show_lobby.bind("Nobody is hosting."))
	multiplayer.server_disconnected.connect(_show_lobby.bind("The host has left."))
	Relationships.state_loaded.connect(_show_game.bind("You are a guest."))
	Relationships.gift_received.connect(_on_gift_received)


func _on_host_pressed() -> void:
	var peer := ENetMultiplayerPeer.new()
	peer.set_bind_ip(ADDRESS)
	if peer.create_server(port) == OK:
		multiplayer.multiplayer_peer = peer
		_show_game("You are the host.")
	else:
		_show_lobby("Another window is hosting: join it.")


func _on_join_pressed() -> void:
	var peer := ENetMultiplayerPeer.new()
	if peer.create_client(ADDRESS, port) == OK:
		multiplayer.multiplayer_peer = peer
		%About.text = "Looking for the host..."


func _on_peer_connected(peer_id: int) -> void:
	if multiplayer.is_server():
		sync.set_peer_target(peer_id, "guest %d" % peer_id)


func _on_gift_pressed(item: String) -> void:
	_give.rpc_id(1, item)


# The server trusts nothing: it checks the item, and finds the giver by the connection.
@rpc("any_peer", "call_local", "reliable")
func _give(item: String) -> void:
	if multiplayer.is_server() and item in GIFTS:
		var giver := sync.get_peer_target(multiplayer.get_remote_sender_id())
		Relationships.of("bram", giver).give_gift(item)


func _on_gift_received(_id: String, _item: String, reaction: String, _change: float) -> void:
	%Speech.text = REPLIES[reaction]


func _on_next_day_pressed() -> void:
	$RelationshipClock.advance_days(1)


func _on_days_passed(_days: int) -> void:
	%Speech.text = "Good morning! It's day %d." % (Relationships.day + 1)


func _show_lobby(news: String) -> void:
	%About.text = news
	%Lobby.show()
	%Gifts.hide()


func _show_game(news: String) -> void:
	%About.text = news + " This jar is yours alone."
	%Jar.target_id = Relationships.target_id
	%NextDay.visible = not sync.is_client()
	%Lobby.hide()
	%Gifts.show()
