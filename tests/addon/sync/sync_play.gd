extends "session_case.gd"
## Whole games, over each transport.

const REAL_TIME := true
const TIMEOUT_SECONDS := 240
const SECRETS: Array[String] = ["TOOK THE BELL", "OLD FEUD"]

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

	var traffic := ""
	for packet: PackedByteArray in await packets_of(ann):
		traffic += _readable(packet)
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
	for number in 30:
		wren.apply_deed(-1)
	assert_eq((await packets_of(ann)).size(), 1)


func test_a_world_larger_than_the_transports_buffers_arrives_whole() -> void:
	var noise := Crypto.new()
	for number in 100:
		Relationships.add_character("villager %d" % number)
		Relationships.remember(
			"villager %d" % number, noise.generate_random_bytes(2000).hex_encode()
		)
	await join(ann, "player")
	assert_gt(await bytes_to(ann), 200_000)
	var last := "Relationships.of('villager 99').get_memories()"
	assert_eq(await ann.read(last), Relationships.of("villager 99").get_memories())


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
	var one: RelationshipHandle = Relationships.of(
		id, _pick(["ann", "ann", "bob", "bob", "player"])
	)
	var size := one.get_score_bounds().y * _dice.randf_range(-0.3, 0.4)
	var key: String = _pick(["x", "y"])
	var rules := one.get_rules()
	var turns: Array[Callable] = [
		one.apply_deed.bind(size, "errand"),
		one.apply_deed.bind(-absf(size), "in view", {"seen_by": [other]}),
		one.give_gift.bind(_pick(["bun", "rock"])),
		one.set_value.bind(size * 2.5),
		one.add_modifier.bind(key, size, {"days": 2, "fades": true}),
		one.keep_promise.bind(key) if one.has_promise(key) else one.make_promise.bind(key, 1),
		one.remember.bind("a day out"),
		one.take_milestone,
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


# The packet's own bytes, and those that it has packed. Only Godot's short notices pack none.
func _readable(packet: PackedByteArray) -> String:
	var start := packet.hex_encode().find("789c") >> 1
	if start < 0:
		assert_lt(packet.size(), 64)
	else:
		packet += packet.slice(start).decompress(1 << 20, FileAccess.COMPRESSION_DEFLATE)
	var letters := Array(packet).filter(func(byte: int) -> bool: return byte > 31 and byte < 127)
	return PackedByteArray(letters).get_string_from_ascii()
