extends "session_case.gd"
## What a client may do, and what happens when things come and go or go wrong.

const REAL_TIME := true
const TIMEOUT_SECONDS := 240
const EXAMPLE := "res://demo_scenes/examples/co_op.tscn"
const BRAM := "Relationships.value('bram')"


func before_each() -> void:
	await super()
	Relationships.add_character("bram", {"daily_gain_limit": 100})
	Relationships.add_character("wren")


func test_a_change_on_a_client_is_refused_with_one_error() -> void:
	await ann.ask("add_player", "ann", true)
	await join(ann, "ann")
	var before: Dictionary = await ann.read("game.player.readings()")
	for change: String in [
		"game.player.get_node('bram').apply_deed(5)",
		"game.player.get_node('bram').mode = ''\ngame.player.get_node('bram').value",
		"game.player.get_node('Clock').advance_days(1)",
		"Relationships.of('bram').give_gift('bun')",
		"Relationships.add_modifier('bram', 'charm', 5)",
		"Relationships.set_stance('bram', 'wren', 0.5)",
		"Relationships.update_character('bram', {'enter_at': 50})",
		"Relationships.remove_character('bram')",
		"Relationships.fade_enabled = false",
		"Relationships.reset()",
		"assert(Relationships.load_state(Relationships.save_state()) != OK)",
		"game.sync.set_peer_target(2, 'bob')",
	]:
		await ann.run(change)
		var problems: Array = await ann.ask("take_problems")
		if assert_eq(problems.size(), 1, "%s gave %s" % [change, problems]):
			assert_has(problems[0], "Ask the server")
	assert_eq(await ann.read("game.player.readings()"), before)
	assert_eq(await ann.read("game.player.story"), [])
	assert_eq(Relationships.opinions_about("ann"), {})


func test_a_clients_clock_passes_no_days_until_it_plays_alone() -> void:
	await ann.ask("add_player", "ann", false)
	await join(ann, "ann")
	Relationships.of("bram", "ann").apply_deed(40)
	await until(ann, BRAM, 40)
	await ann.run("game.player.get_node('Clock').days_per_year = 9")
	await ann.run(
		"game.player.get_node('Clock').set_day(1)\ngame.player.get_node('Clock').set_day(9)"
	)
	await ann.run("game.player.get_node('Clock').seconds_per_day = 0.001")
	await until(ann, "game.player.get_node('Clock').day_progress > 0.99999", true)
	assert_eq(await ann.read("Relationships.day"), 0)

	# The game's own handler is the first to hear.
	var handler := "func(): Relationships.apply_deed('bram', -1, 'alone')"
	await ann.run(
		"game.get_multiplayer().server_disconnected.connect(%s, CONNECT_ONE_SHOT)" % handler
	)
	multiplayer.multiplayer_peer.close()
	await until(ann, "Relationships.day > 0", true)
	assert_eq(await ann.read("Relationships.apply_deed('wren', 3)"), 3)


func test_a_client_may_change_things_in_the_very_call_that_hangs_up() -> void:
	Relationships.of("bram", "ann").apply_deed(40)
	await join(ann, "ann")
	await ann.run("game.hang_up()\nRelationships.apply_deed('bram', 2)")
	assert_eq(await ann.read(BRAM), 42)


func test_a_meter_for_another_target_says_why_it_has_no_reading() -> void:
	Relationships.apply_deed("bram", 40)
	await ann.ask("add_player", "player", true)
	await join(ann, "ann")
	var meter := "game.player.get_node('bram')"
	assert_false(await ann.read(meter + ".has_relationship()"))
	assert_eq(await ann.read(meter + ".value"), 0)
	assert_has(str(await ann.ask("take_problems")), "only the relationships towards")
	await ann.run(meter + ".target_id = Relationships.target_id")
	assert_eq(await ann.read(meter + ".value"), 0)
	await ann.run("var own = RelationshipMeter.new()\nown.value\nown.free()")
	assert_has(str(await ann.ask("take_problems")), "no character_id is not shared")


func test_triggers_and_onlookers_follow_a_character_who_comes_and_goes() -> void:
	await ann.ask("add_player", "player", false)
	await join(ann, "player")
	await ann.run(
		(
			"var trigger = RelationshipTrigger.new()\ntrigger.character_id = 'odile'\n"
			+ "trigger.tier = 'unfriendly'\ngame.player.add_child(trigger)\n"
			+ "trigger.triggered.connect(game.player.story.append.bind('door'))"
		)
	)
	Relationships.add_character("odile")
	Relationships.apply_deed("odile", -50)
	await until(ann, "game.player.story.count('door')", 1)
	Relationships.remove_character("odile")
	await until(ann, "game.player.get_node('odile').has_relationship()", false)
	assert_eq(await ann.read("Relationships.characters()"), ["bram", "wren"])


func test_a_malformed_message_changes_nothing_and_the_game_goes_on() -> void:
	await ann.ask("add_player", "player", false)
	await join(ann, "player")
	for bytes: PackedByteArray in [
		PackedByteArray(),
		"not packed".to_ascii_buffer(),
		_packed('{"n":1,"steps":[{"join":1,"target":"x"}]}'),
		_packed("{}") + "and more".to_ascii_buffer(),
	]:
		var value: float = Relationships.value("bram")
		var loads: int = await ann.read("game.player.loads")
		var line: RefCounted = sync._lines[ann.peer_id]
		line.put_message(bytes, 100)
		sync._send_part(ann.peer_id, line.take_part(1000))
		await until(ann, "game.player.loads", loads + 1)
		assert_has(str(await ann.ask("take_problems")), "Nothing has changed")
		assert_eq(await ann.read(BRAM), value)
		Relationships.apply_deed("bram", 1)
		await until(ann, BRAM, value + 1)
	expect_warning("Peer %d could not read a message" % ann.peer_id)


func test_nothing_that_a_client_sends_changes_the_server_or_another_client() -> void:
	Relationships.of("bram", "bob").apply_deed(40)
	await join(ann, "ann")
	await join(bob, "bob")
	var before := Relationships.save_state()
	var lie := '{"n":2,"steps":[{"states":{"bram":{"values":{"affinity":-9}}}}]}'
	var forged := _packed(lie).hex_encode()
	await packets_of(ann)
	await _run_until_it_has_arrived(
		(
			"for peer in [1, %d]:\n" % bob.peer_id
			+ "\tgame.sync._receive.rpc_id(peer, 2, '%s'.hex_decode(), 100)\n" % forged
			+ "for time in 50:\n\tgame.sync._hello.rpc()\n\tgame.sync._go_on.rpc(99)\n"
			+ "\tgame.sync._send_again.rpc(-9)\n\tgame.sync._start_again.rpc()"
		)
	)
	assert_lt((await packets_of(ann)).filter(_is_long).size(), 10, "worlds for fifty requests")
	await packets_of(bob)
	expect_error("not allowed")
	expect_warning("could not read")
	assert_has(str(await bob.ask("take_problems")), "not allowed")
	assert_eq(Relationships.save_state(), before)
	assert_eq(await bob.read(BRAM), 40)


func test_either_node_may_come_late_or_be_replaced() -> void:
	Relationships.apply_deed("bram", 5)
	sync.free()
	await let_in(ann)
	await until(ann, "game.sync.is_client()", true)
	await _run_until_it_has_arrived("pass")
	take_errors()  # Godot's own, for the hello that found no node.
	add_sync()
	sync.set_peer_target(ann.peer_id, "player")
	await until(ann, "game.sync.has_joined()", true)
	assert_eq(await ann.read(BRAM), 5)

	await _run_until_it_has_arrived("game.sync.free()")
	Relationships.apply_deed("bram", 5)
	await packets_of(ann)
	await ann.ask("add_sync")
	await until(ann, BRAM, 10)


func test_a_kicked_peer_is_forgotten_and_a_paused_server_still_sends() -> void:
	await join(ann, "player")
	await join(bob, "player")
	multiplayer.disconnect_peer(bob.peer_id)
	get_tree().paused = true
	Relationships.apply_deed("bram", 5)
	await until(ann, BRAM, 5)
	get_tree().paused = false
	await until(bob, "game.sync.is_client()", false)
	assert_eq([await bob.read(BRAM), sync.get_peer_target(bob.peer_id)], [0, ""])


func test_the_authority_need_not_be_the_networks_server() -> void:
	sync.free()
	await ann.run("game.sync.free()")
	await let_in(ann)
	await until(ann, "game.get_multiplayer().get_peers()", [1])
	await ann.ask("add_sync", ann.peer_id)
	await ann.run("Relationships.add_character('pip')\ngame.sync.set_peer_target(1, 'host')")
	await _run_until_it_has_arrived("pass")
	take_errors()  # Godot's own, for the invitation that found no node.
	add_sync(ann.peer_id)
	var heard := record(Relationships.value_changed)
	await ann.run("Relationships.of('pip', 'host').apply_deed(5)")
	while heard.is_empty():
		await frames(1)
	assert_eq([heard, sync.is_client()], [[["pip", 0, 5]], true])
	sync.free()
	Relationships.target_id = "player"


func test_bad_input_and_a_second_node_are_refused() -> void:
	await join(ann, "ann")
	sync.set_peer_target(0, "ann")
	expect_error("peer_id is 0")
	sync.set_peer_target(ann.peer_id, " ")
	expect_error("not blank")
	sync.set_peer_target(ann.peer_id, "bob", ["party", 7])
	expect_error("An entry of shared is 7")
	sync.set_peer_target(ann.peer_id, "", ["party"])
	expect_error("not blank")
	assert_eq(sync.get_peer_target(ann.peer_id), "ann")
	sync.packet_size = 999
	expect_error("Use 1000 or more")
	assert_eq(sync.packet_size, 1100)
	var second := RelationshipSync.new()
	add_child(second)
	expect_error("Keep one of them")
	second.free()
	Relationships.of("bram", "ann").apply_deed(5)
	await until(ann, BRAM, 5)


func test_in_the_example_each_player_has_a_jar_and_the_party_shares_the_town() -> void:
	sync.free()
	Relationships.remove_character("bram")
	var scene: Node = load(EXAMPLE).instantiate()
	get_tree().root.add_child(scene)
	await ann.ask("add_scene", EXAMPLE)
	var press := "game.scene.get_node('%%%s').pressed.emit()"
	scene.port = 0
	scene.get_node("%Host").pressed.emit()
	await ann.run("game.scene.port = %d" % multiplayer.multiplayer_peer.host.get_local_port())
	await ann.run(press % "Join")
	await until(ann, "game.scene.get_node('%Gifts').visible", true)
	await ann.run(press % "Honey")
	scene.get_node("%Turnip").pressed.emit()
	await until(ann, "game.scene.get_node('%Speech').text", scene.REPLIES.loved)
	assert_eq(scene.get_node("%Speech").text, scene.REPLIES.hated)
	var jars := [await ann.read("game.scene.get_node('%Jar').target_id"), "player"]
	assert_gt(Relationships.of("bram", jars[0]).value, 0)
	assert_lt(Relationships.of("bram", jars[1]).value, 0)
	assert_eq(await ann.read(BRAM), Relationships.of("bram", jars[0]).value)

	# The guest's second line goes by what the host's work and its own add up to.
	scene.get_node("%Well").pressed.emit()
	await frames(1)
	assert_eq(scene.get_node("%Speech").text, scene.THANKS)
	await ann.run(press % "Well")
	await until(ann, "game.scene.get_node('%Speech').text", scene.WELCOME)
	assert_eq(await ann.read("Relationships.of('town', 'party').value"), 40)

	multiplayer.multiplayer_peer.close()
	await until(ann, "game.scene.get_node('%Lobby').visible", true)
	assert_eq(await ann.read("game.scene.get_node('%Jar').target_id"), "player")
	assert_eq(await ann.read(BRAM), 0)
	await ann.run("game.scene.free()")
	scene.free()


func test_with_no_network_it_does_nothing() -> void:
	sync.set_peer_target(2, "ann")
	await sync.flush()
	await frames(2)
	assert_eq([sync.is_client(), sync.has_joined()], [false, false])
	assert_eq(Relationships.apply_deed("bram", 5), 5)


func _run_until_it_has_arrived(statements: String) -> void:
	var marks := record(multiplayer.peer_packet)
	await ann.run(statements + "\ngame.get_multiplayer().send_bytes(PackedByteArray([1]), 1)")
	while marks.is_empty():
		await frames(1)


func _packed(text: String) -> PackedByteArray:
	return text.to_ascii_buffer().compress(FileAccess.COMPRESSION_DEFLATE)


func _is_long(packet: PackedByteArray) -> bool:
	return packet.size() > 100
