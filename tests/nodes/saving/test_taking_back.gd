extends "res://tests/support/case.gd"
## Snapshots, previews, births, deaths and renames, as live meters and handles see them.


func after_each() -> void:
	Relationships.set_renames({})


func test_a_restore_moves_live_meters_and_fires_only_state_loaded() -> void:
	var bram: RelationshipMeter = add_node("RelationshipMeter", {"character_id": "bram"})
	var private: RelationshipMeter = add_node("RelationshipMeter", {"starting_value": 5})
	var before: Variant = Relationships.snapshot()
	bram.set_value(60)
	private.set_value(-60)
	var after: Variant = Relationships.snapshot()
	var heard := record_all(bram, ["tier_changed", "value_changed", "state_loaded"])
	for moment: Array in [[before, 0, 5], [after, 60, -60], [before, 0, 5]]:
		Relationships.restore(moment[0])
		assert_eq([bram.value, private.value], moment.slice(1))
	assert_eq(heard, [["state_loaded"], ["state_loaded"], ["state_loaded"]])
	Relationships.restore({})
	expect_error("snapshot")


func test_a_preview_gives_every_receipt_and_changes_nothing() -> void:
	add_node("RelationshipMeter", {"character_id": "guild"})
	var bram := add_node("RelationshipMeter", {"character_id": "bram", "faction": "guild"})
	var heard := record(Relationships.value_changed)
	var receipts: Array = Relationships.preview(bram.apply_deed.bind(-40))
	var told := receipts.map(
		func(each: Dictionary) -> Array: return [each.character_id, each.kind, each.changes.affinity]
	)
	assert_eq(told, [["bram", "deed", -40], ["guild", "share", -10]])
	assert_eq([bram.value, Relationships.value("guild"), heard], [0, 0, []])


func test_a_birth_and_a_death_are_saved_and_end_with_the_game() -> void:
	var bram := add_node("RelationshipMeter", {"character_id": "bram", "starting_value": 40})
	Relationships.spawn_character("baby", {"profile": preset("hearts"), "starting_value": 300})
	Relationships.set_retired("bram", true)
	var save: Dictionary = JSON.parse_string(JSON.stringify(Relationships.save_state()))
	Relationships.reset()
	assert_eq([Relationships.has_character("baby"), bram.apply_deed(5)], [false, 5])
	assert_eq(Relationships.load_state(save), OK)
	assert_eq([Relationships.tier("baby"), bram.apply_deed(5), bram.value], ["hearts_1", 0, 40])
	Relationships.add_character("twin", Relationships.get_settings("baby"))
	assert_eq(Relationships.tier("twin"), "hearts_1")


func test_a_renamed_characters_meter_finds_its_saved_feelings() -> void:
	Relationships.spawn_character("yuki", {})
	Relationships.apply_deed("yuki", 12)
	var save := Relationships.save_state()
	Relationships.reset()
	var yukiko := add_node("RelationshipMeter", {"character_id": "yukiko"})
	Relationships.set_renames({"characters": {"yuki": "yukiko"}})
	assert_eq(Relationships.load_state(save), OK)
	assert_eq([yukiko.value, Relationships.characters()], [12, ["yukiko"]])
