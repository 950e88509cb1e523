extends "res://tests/support/meter_case.gd"
## Witnesses, jealousy, factions and several targets, through the node.


func test_a_witness_within_its_radius_takes_a_share_in_2d_and_3d() -> void:
	for step: Variant in [Vector2(0, 1), Vector3(0, 0, 1)]:
		var victim := _place(step * 1000)
		var near := _place(step * 1090, {"witness_radius": 100})
		var far := _place(step * 1110, {"witness_radius": 100})
		var blind := _place(step * 1000)
		var heard := record(near.value_changed)
		victim.apply_deed(-20)
		assert_eq([victim.value, near.value, far.value, blind.value], [-20, -6, 0, 0])
		assert_eq(heard, [[0, -6]])


func test_a_meter_places_its_character_for_every_target() -> void:
	_place(Vector2.ZERO, {"character_id": "victim"})
	var guard := _place(Vector2.ONE, {"character_id": "guard", "witness_radius": 100})
	Relationships.of("victim", "guest").apply_deed(-40)
	assert_eq([Relationships.of("guard", "guest").value, guard.value], [-12, 0])


func test_distance_is_global_and_read_at_the_deed() -> void:
	var victim := _place(Vector2(500, 0))
	var cart: Node2D = add_node("Node2D")
	var passenger := add_meter({"witness_radius": 10}, add_node("Node2D", {}, cart))
	victim.apply_deed(-10)
	cart.position.x = 500
	victim.apply_deed(-20)
	assert_eq(passenger.value, -6)


func test_witnessing_is_not_contact_and_goes_no_further() -> void:
	var victim := _place(Vector2.ZERO, {"witness_radius": 100})
	var witness := _place(Vector2(90, 0), {"witness_radius": 100})
	var beyond := _place(Vector2(180, 0), {"witness_radius": 100})
	victim.apply_deed(-20)
	assert_eq([victim.value, beyond.value], [-20, 0])
	clock.advance_days(1)
	assert_eq(witness.value, -4)


func test_a_witnessed_loss_is_scaled_to_the_witnesses_range() -> void:
	var victim := _place(Vector2.ZERO)
	var fern := _place(Vector2.ONE, {"witness_radius": 100, "profile": preset("companion")})
	victim.apply_deed(-20)
	assert_eq(fern.get_axis("affection"), 47)


func test_nobody_witnesses_previews_story_beats_fade_or_kindness() -> void:
	var other := _place(Vector2.ZERO, {"starting_value": 50})
	var witness := _place(Vector2.ONE, {"witness_radius": 100})
	other.preview_deed(-20)
	other.set_value(20)
	other.advance_days(3)
	other.apply_deed(10)
	assert_eq(witness.value, 0)


func test_a_witness_must_be_in_the_same_space_and_in_the_tree() -> void:
	var victim := _place(Vector2.ZERO)
	var in_3d := _place(Vector3.ZERO, {"witness_radius": 100})
	var absent := _place(Vector2.ZERO, {"witness_radius": 100})
	var gone := _place(Vector2.ZERO, {"witness_radius": 100, "character_id": "gone"})
	await frames()
	gone.get_parent().free()
	remove_child(absent.get_parent())
	victim.apply_deed(-20)
	add_child(absent.get_parent())
	assert_eq([in_3d.value, absent.value, Relationships.value("gone")], [0, 0, 0])


func test_a_deed_by_id_is_witnessed_and_only_the_same_target_is_blamed() -> void:
	_place(Vector2.ZERO, {"character_id": "bram"})
	var witness := _place(Vector2.ONE, {"witness_radius": 100})
	var of_another := _place(Vector2.ONE, {"witness_radius": 100, "target_id": "player_2"})
	Relationships.apply_deed("bram", -20)
	assert_eq([witness.value, of_another.value], [-6, 0])


func test_a_confidant_is_jealous_of_warmth_shown_to_another() -> void:
	var bram := _place(Vector2.ZERO, {"character_id": "bram"})
	var settings := {"witness_radius": 100, "profile": preset("companion")}
	var confidant := _place(Vector2.ONE, settings.merged({"mode": "confidant"}))
	var friend := _place(Vector2.ONE, settings)
	var heard := [record(confidant.became_jealous), record_all(friend)]
	bram.apply_deed(10)
	assert_eq(heard, [[["bram"]], []])
	assert_lt(confidant.get_mood().x, 0)


func test_a_faction_takes_its_share_as_offered_under_its_own_limit() -> void:
	var guild := add_meter({"character_id": "guild", "daily_gain_limit": 12})
	var member := add_meter({"faction": "guild"})
	var heard := record(guild.value_changed)
	member.apply_deed(20)
	member.apply_deed(20)
	assert_eq([member.value, heard], [15, [[0, 5], [5, 10]]])
	member.apply_deed(20)
	assert_eq(guild.value, 12)


func test_an_unloaded_faction_shares_an_unloaded_members_losses() -> void:
	Relationships.add_character("guild")
	Relationships.add_character("bram", {"faction": "guild", "faction_share": 0.5})
	Relationships.apply_deed("bram", -20)
	assert_eq(Relationships.value("guild"), -10)


func test_factions_that_name_each_other_do_not_loop() -> void:
	var guild := add_meter({"character_id": "guild", "faction": "town"})
	var town := add_meter({"character_id": "town", "faction": "guild"})
	guild.apply_deed(-16)
	assert_eq([guild.value, town.value], [-16, -4])


func test_one_character_feels_differently_about_each_target() -> void:
	var targets := {"player": 3, "player_2": -7, "wren": 11}
	for target: String in targets:
		add_meter({"character_id": "bram", "target_id": target}).apply_deed(targets[target])
	for target: String in targets:
		Relationships.target_id = target
		assert_eq(Relationships.value("bram"), targets[target])
		assert_eq(Relationships.meter("bram").target_id, target)
	assert_eq(Relationships.characters(), ["bram"])


func test_the_autoload_signals_for_its_own_target_only() -> void:
	var heard := record(Relationships.value_changed)
	add_meter({"character_id": "bram", "target_id": "wren"}).apply_deed(5)
	add_meter({"character_id": "bram"}).apply_deed(3)
	assert_eq(heard, [["bram", 0, 3]])


func _place(position: Variant, properties := {}) -> RelationshipMeter:
	var body := add_node("Node2D" if position is Vector2 else "Node3D", {"position": position})
	return add_meter(properties, body)
