extends "res://tests/support/case.gd"
## What held_server.gd and held_client.gd share: a sync node, and the game's own RPCs.

const DEEDS := 400
const WAKE_WORDS := "the tab is shown again"

var port := int(OS.get_environment("SYNC_PORT"))
var sync := RelationshipSync.new()
var mail := Mail.new()


class Mail:
	extends Node

	var letters := []

	@rpc("any_peer", "reliable")
	func post(letter: Variant) -> void:
		letters.append(letter)


func before_each() -> void:
	sync.name = "Sync"
	mail.name = "Mail"
	get_tree().root.add_child(sync)
	get_tree().root.add_child(mail)


func after_each() -> void:
	multiplayer.multiplayer_peer.close()
	multiplayer.multiplayer_peer = OfflineMultiplayerPeer.new()
	sync.free()
	mail.free()


func until(is_done: Callable) -> void:
	while not is_done.call():
		await frames(1)


func readings() -> String:
	var all := []
	for id in Relationships.characters():
		all.append(Relationships.of(id, "ann").save_state())
	return JSON.stringify(all).md5_text()
