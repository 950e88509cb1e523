extends Control
## Co-op: run it in two windows, host in one and join from the other.
## Each player has their own jar with Bram, and the party shares its standing in the town.

signal answered

const ADDRESS := "127.0.0.1"
const GIFTS: Array[String] = ["honey", "apple", "turnip"]
const REPLIES := {
	"loved": "Honey! You shouldn't have.",
	"liked": "That's kind of you.",
	"hated": "A turnip. For me.",
}
const THANKS := "Thank you. It still leaks a little."
const WELCOME := "It's mended! You're all welcome here."

@export var port := 24565

@onready var sync: RelationshipSync = $RelationshipSync


func _ready() -> void:
	multiplayer.peer_connected.connect(_on_peer_connected)
	multiplayer.connection_failed.connect(_show_lobby.bind("Nobody is hosting."))
	multiplayer.server_disconnected.connect(_on_server_disconnected)
	Relationships.add_character("town", {"daily_gain_limit": 100})
	Relationships.state_loaded.connect(_on_state_loaded)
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
		sync.set_peer_target(peer_id, "guest %d" % peer_id, ["party"])


func _on_state_loaded() -> void:
	%Jar.target_id = Relationships.target_id
	if sync.is_client():
		_show_game("You are a guest.")


func _on_server_disconnected() -> void:
	Relationships.reset()  # A real game would load the player's own save.
	answered.emit()
	%Speech.text = "Hello, stranger."
	_show_lobby("The host has left.")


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


# Two lines of dialogue: the first asks the server for a deed, and the second branches on it.
func _on_well_pressed() -> void:
	%Speech.text = "Let's see how that holds..."
	_mend_well.rpc_id(1)
	await answered
	%Speech.text = WELCOME if Relationships.of("town", "party").at_least("friendly") else THANKS


@rpc("any_peer", "call_local", "reliable")
func _mend_well() -> void:
	if multiplayer.is_server():
		var asker := multiplayer.get_remote_sender_id()
		Relationships.of("town", "party").apply_deed(20, "mended the well")
		await sync.flush()
		if asker == 1 or asker in multiplayer.get_peers():
			_answer.rpc_id(asker)


# Deferred, since the host's own answer comes before it has begun to wait.
@rpc("authority", "call_local", "reliable")
func _answer() -> void:
	answered.emit.call_deferred()


func _on_next_day_pressed() -> void:
	$RelationshipClock.advance_days(1)


func _on_days_passed(_days: int) -> void:
	%Speech.text = "Good morning! It's day %d." % (Relationships.day + 1)


func _show_lobby(news: String) -> void:
	%About.text = news
	%Lobby.show()
	%Gifts.hide()


func _show_game(news: String) -> void:
	%About.text = news + " The jar is yours alone, and the party shares the bar."
	%NextDay.visible = not sync.is_client()
	%Lobby.hide()
	%Gifts.show()
