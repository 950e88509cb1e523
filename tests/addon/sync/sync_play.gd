extends "session_case.gd"
## Whole games, over each transport.

const REAL_TIME := true
const TIMEOUT_SECONDS := 240
const SECRETS: Array[String] = ["TOOK THE BELL", "OLD FEUD"]
const TARGETS: Array[String] = ["ann", "ann", "bob", "bob", "party", "player"]
const SOLO := "res://tests/addon/sync/solo.gd"

var _dice := RandomNumberGenerator.new()


func test_clients_read_and_hear_as_the_server_through_random_play() -> void:
	_dice.seed = 7
	_declare_cast()
	await ann.ask("add_player", "ann", true)
	await bob.ask("add_player", "bob", false)
	await join(ann, "ann")
	var anns := _player_for("ann")
	await _play(60)
	await _compare(ann, anns)

	# A late join hears nothing of the past, and all from the moment that it has a target.
	await let_in(bob)
	var bobs := _player_for("bob")
	sync.set_peer_target(bob.peer_id, "bob")
	Relationships.of("bram", "bob").apply_deed(-3, "late")
	var save := Relationships.save_state()
	await _play(40)
	await _compare(ann, anns)
	await _compare(bob, bobs)

	await ann.ask("hang_up")
	var last_seen: Dictionary = anns.readings()
	var heard: Array = anns.story.duplicate()
	while ann.peer_id in multiplayer.get_peers():
		await frames(1)
	await _play(20)
	assert_eq(await ann.read("game.player.readings()"), last_seen)
	assert_eq(await ann.read("game.player.story"), heard)
	await join(ann, "ann")
	anns.story = heard
	await _play(20)

	# These come in the middle of a frame's deeds.
	for upheaval: Callable in [Relationships.load_state.bind(save), Relationships.reset]:
		Relationships.of("bram", "ann").apply_deed(-5)
		upheaval.call()
		await _play(20)
		await _compare(ann, anns)
		await _compare(bob, bobs)
	assert_eq([await ann.read("game.player.loads"), await bob.read("game.player.loads")], [4, 3])
	var kinds := str(anns.story + bobs.story)
	for kind: String in (
		(
			"tier_changed milestone_reached gate_changed gift_received receipt_issued mode_changed "
			+ "modifier_ended promise_ended witnessed days_passed mood_changed"
		)
		. split(" ")
	):
		assert_true('"%s"' % kind in kinds, kind + " never happened")


func test_after_leaving_and_rejoining_each_clients_solo_save_plays_as_before() -> void:
	_dice.seed = 3
	_declare_cast()
	Relationships.fade_enabled = false
	Relationships.set_stance("guild", "odile", -1)
	Relationships.set_item_tags("pie", ["heirloom", ""])
	var clients := {"ann": ann, "bob": bob}
	var before := {}
	for target: String in clients:
		await clients[target].run("game.player = load('%s').new()" % SOLO)
		await clients[target].run("game.root.add_child(game.player)\ngame.player.begin()")
		before[target] = await clients[target].read("game.player.load_and_play()")
		assert_eq(before[target].bram_as_loaded, 80)
	for visit in 2:
		for target: String in clients:
			await join(clients[target], target, ["party"])
			await _play(20)
		for target: String in clients:
			var client: Client = clients[target]
			var traffic := _readable(await packets_of(client))
			for given: String in [target, "party"]:
				assert_has(traffic, "errand for " + given)
				var read := "Relationships.of('wren', '%s').save_state()" % given
				assert_eq(await client.read(read), Relationships.of("wren", given).save_state())
			for other: String in TARGETS:
				assert_true(other in [target, "party"] or other not in traffic, other + " was sent")
			await client.ask("hang_up")
			while client.peer_id in multiplayer.get_peers():
				await frames(1)
			await _play(5)
			if visit == 1 or client == ann:
				assert_eq(await client.read("game.player.load_and_play()"), before[target])


func test_a_clients_traffic_has_no_secret_and_nothing_of_the_other_player() -> void:
	_declare_cast()
	Relationships.of("wren", "bob").remember("BOB EARLY")
	await join(ann, "ann")
	await join(bob, "bob")
	for target: String in ["ann", "bob", "player"]:
		var wren := Relationships.of("wren", target)
		wren.set_value(100)
		assert_has(wren.get_prompt(), SECRETS[0])
		wren.remember(target.to_upper() + " MEMORY")
		wren.apply_deed(-2, target.to_upper() + " DEED", {"seen_by": ["bram"]})
		await frames(1)
	Relationships.load_state(Relationships.save_state())

	var traffic := _readable(await packets_of(ann))
	for own: String in ["ANN MEMORY", "ANN DEED", "heirloom"]:
		assert_true(own in traffic, own + " is not in what was recorded")
	for private: String in SECRETS + ["BOB", '"bob"', "PLAYER"]:
		assert_has(str(Relationships.save_state()), private)
		assert_false(private in traffic, private + " travelled")


func test_a_deed_is_one_small_packet_and_a_quiet_frame_is_none() -> void:
	_declare_cast()
	var wren := Relationships.of("wren", "ann")
	for number in 30:
		wren.apply_deed(0.37, "errand %d" % number)
	await join(ann, "ann")
	await packets_of(ann)
	Relationships.of("wren", "bob").apply_deed(5)
	await frames(10)
	assert_eq(await packets_of(ann), [])
	wren.perform("keep_promise")
	assert_lt(await bytes_to(ann), 500)
	for number in 10:
		wren.apply_deed(-1)
	assert_eq((await packets_of(ann)).size(), 1)


func test_a_peer_that_refuses_large_packets_joins_a_cast_of_500() -> void:
	_declare_crowd(500)
	await join(ann, "player")
	assert_gt(await bytes_to(ann), 2 * Tap.BUFFER_BYTES)
	sync.packet_size = 1000
	tap.largest_packet = 1000
	await join(bob, "player")
	var last := "Relationships.of('villager 499').get_memories()"
	for client: Client in [ann, bob]:
		assert_eq(await client.read(last), Relationships.of("villager 499").get_memories())
		assert_eq(await client.read("game.tap.dropped"), 0)


func test_what_is_sent_after_a_flush_arrives_after_the_change() -> void:
	_declare_crowd(200)
	var first := "Relationships.value('villager 0')"
	await let_in(ann)
	await ann.ask("note_on_mark", "game.sync.has_joined()")
	sync.set_peer_target(ann.peer_id, "player")
	await packets_of(ann)  # It awaits a flush that takes several frames.

	await ann.ask("note_on_mark", first)
	Relationships.apply_deed("villager 0", 5)
	sync.flush()
	multiplayer.send_bytes(PackedByteArray([1]), ann.peer_id)
	await until(ann, "game.noted", [true, 5.0])


func test_dropped_packets_are_sent_again_and_no_signal_is_lost() -> void:
	_declare_cast()
	await ann.ask("add_player", "ann", false)
	await join(ann, "ann")
	var anns := _player_for("ann")
	# The first is missed when the next one comes, and the second only by the silence after it.
	for deeds: int in [3, 1]:
		await packets_of(ann)
		await ann.run("game.tap.to_drop = 1")
		for deed in deeds:
			Relationships.of("bram", "ann").apply_deed(-9)
			await frames(1)
		await until(ann, "game.player.story", anns.story)
	assert_eq(await ann.read("[game.tap.dropped, game.player.loads]"), [2, 1])
	await _compare(ann, anns)


func _declare_crowd(size: int) -> void:
	var noise := Crypto.new()
	for number in size:
		var id := "villager %d" % number
		Relationships.add_character(id)
		Relationships.remember(id, noise.generate_random_bytes(300).hex_encode())


func _declare_cast() -> void:
	var family: Resource = make("RelationshipPersonality", {"secrets": [SECRETS[1]]})
	family.loved = ["heirloom", "bun"]
	var nature := make("RelationshipPersonality", {"secrets": [SECRETS[0]], "inherits": family})
	Relationships.add_character("bram", {"faction": "guild", "starting_value": 20})
	Relationships.add_character("wren", {"profile": preset("companion"), "personality": nature})
	Relationships.add_character("odile", {"profile": preset("courtship")})
	Relationships.add_character("guild")


func _player_for(target: String) -> Player:
	var player := Player.new(target, false)
	add_child(player)
	player.readings()  # Its meters listen from their first use.
	return player


func _play(frame_count: int) -> void:
	var clock: RelationshipClock = add_node("RelationshipClock")
	for frame in frame_count:
		for turn in _dice.randi_range(0, 6):
			_take_turn(clock)
		await frames(1)


func _take_turn(clock: RelationshipClock) -> void:
	var id: String = _pick(Player.CAST)
	var other: String = _pick(Player.CAST.filter(func(each: String) -> bool: return each != id))
	var one: RelationshipHandle = Relationships.of(id, _pick(TARGETS))
	var size := one.get_score_bounds().y * _dice.randf_range(-0.3, 0.4)
	var key: String = _pick(["x", "y"])
	var rules := one.get_rules()
	var turns: Array[Callable] = [
		one.apply_deed.bind(size, "errand for " + one.target_id),
		one.apply_deed.bind(-absf(size), "in view", {"seen_by": [other]}),
		one.give_gift.bind(_pick(["bun", "rock"])),
		one.set_value.bind(size * 2.5),
		one.add_modifier.bind(key, size, {"days": 2, "fades": true}),
		one.keep_promise.bind(key) if one.has_promise(key) else one.make_promise.bind(key, 1),
		one.remember.bind("a day out"),
		one.take_milestone,
		one.set_data.bind(key, [one.target_id, size]),
		Relationships.update_stance.bind(id, other, _pick([0, 0.25])),
		Relationships.start_rumour.bind(key, -9, [id], {"target_id": one.target_id}),
		Relationships.gossip.bind(id, other),
		clock.advance_days.bind(_pick([1, 1, 5])),
	]
	if rules.modes:
		turns.append(one.set_mode.bind(_pick(rules.modes).name))
	if rules.deeds:
		turns.append(one.perform.bind(_pick(rules.deeds).name))
	_pick(turns).call()


func _pick(choices: Array) -> Variant:
	return choices[_dice.randi() % choices.size()]


func _compare(client: Client, expected: Player) -> void:
	await packets_of(client)
	await until(client, "game.player.story.size()", expected.story.size())
	assert_eq(await client.read("game.player.story"), expected.story)
	assert_eq(await client.read("game.player.readings()"), expected.readings())


# The messages that the packets hold. Whatever is not one of a message's parts is too short to.
func _readable(packets: Array) -> String:
	var text := ""
	var packed := PackedByteArray()
	for packet: PackedByteArray in packets:
		var part := _bytes_in(packet)
		assert_lt(packet.size() - part.size(), 64)
		if part.slice(0, 2).hex_encode() == "789c" and packed:
			text += _unpacked(packed)
			packed.clear()
		packed += part
	return text + _unpacked(packed)


# Godot writes a PackedByteArray as its type and its length, in four bytes each, and then itself.
func _bytes_in(packet: PackedByteArray) -> PackedByteArray:
	for start in mini(packet.size() - 8, 20):
		if packet.decode_u32(start) == TYPE_PACKED_BYTE_ARRAY:
			return packet.slice(start + 8, start + 8 + packet.decode_u32(start + 4))
	return PackedByteArray()


func _unpacked(packed: PackedByteArray) -> String:
	return packed.decompress(1 << 20, FileAccess.COMPRESSION_DEFLATE).get_string_from_ascii()
