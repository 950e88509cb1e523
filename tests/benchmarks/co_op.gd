extends "res://tests/addon/sync/session_case.gd"
## Prints the bytes of Godot's packets to a client, for a cast whose histories are all full.

const REAL_TIME := true
const TIMEOUT_SECONDS := 600


func test_bytes() -> void:
	var figures := {}
	for title: String in ["classic", "hearts", "companion"]:
		figures[title] = [await _measure(title, 500), await _measure(title, 50)]
	print("bytes ", JSON.stringify(figures, "", false))


func _measure(title: String, cast_size: int) -> Dictionary:
	await ann.ask("start_over")
	while multiplayer.get_peers():
		await frames(1)
	Relationships.reset()
	Relationships._ask(&"forget_set_up")
	_make_cast(preset(title), cast_size)
	await join(ann, "player")
	var bytes := {"join": await bytes_to(ann), "largest": 0}
	var clock: RelationshipClock = add_node("RelationshipClock")
	clock.advance_days(30)  # Past any days of grace.
	await packets_of(ann)
	clock.advance_days(1)
	bytes.day = await bytes_to(ann)

	var one: RelationshipHandle = Relationships.of("villager 0")
	one.apply_deed(3, "errand")
	bytes.deed = await bytes_to(ann)
	bytes.by_hand = var_to_bytes(one.save_state()).size()
	var deeds: Array[Callable] = [one.give_gift.bind("bun")]
	for deed: Dictionary in one.get_rules().deeds:
		deeds.append(one.perform.bind(deed.name))
	for deed in deeds:
		deed.call()
		bytes.largest = maxi(bytes.largest, await bytes_to(ann))
	return bytes


func _make_cast(profile: Resource, cast_size: int) -> void:
	var dice := RandomNumberGenerator.new()
	dice.seed = 1
	for number in cast_size:
		var id := "villager %d" % number
		Relationships.add_character(id, {"profile": profile})
		var one: RelationshipHandle = Relationships.of(id)
		one.set_value(one.get_score_bounds().y * dice.randf_range(0.7, 0.9))
		for deed in 25:
			one.apply_deed(snappedf(dice.randf_range(-1, 1), 0.1), "errand")
