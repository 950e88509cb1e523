extends "res://tests/support/meter_case.gd"
## The autoload's methods and signals for several characters at once.


func before_each() -> void:
	super()
	for id: String in ["bram", "wren", "fern"]:
		Relationships.add_character(id)


func test_pairs_signal_and_are_listed_once_they_have_state() -> void:
	var heard := [record(Relationships.pair_tier_changed), record(Relationships.tier_changed)]
	assert_eq(Relationships.of("fern", "wren").value, 0)
	Relationships.of("bram", "wren").set_value(50)
	assert_eq(heard, [[["bram", "wren", "neutral", "friendly"]], []])
	assert_eq(Relationships.opinions_about("wren"), {"bram": 50})
	assert_eq(Relationships.opinions_of("bram"), {"wren": 50})


func test_a_pair_reaches_a_milestone() -> void:
	Relationships.update_character("bram", {"profile": preset("hearts")})
	var heard := record(Relationships.pair_milestone_reached)
	Relationships.of("bram", "wren").set_value(500)
	assert_eq(heard, [["bram", "wren", "hearts_2"]])


func test_an_onlooker_hears_the_first_change_of_a_pair() -> void:
	var journal := add_meter({"character_id": "bram", "target_id": "wren", "sets_rules": false})
	await frames()
	var heard := record(journal.value_changed)
	for game in 2:
		Relationships.of("bram", "wren").apply_deed(5)
		Relationships.reset()
	assert_eq([heard, journal.value], [[[0, 5], [0, 5]], 0])


func test_an_update_changes_only_what_it_names_and_reaches_a_live_meter() -> void:
	Relationships.add_character("bram", {"profile": preset("hearts")})
	var meter := add_meter({"character_id": "bram"})
	assert_eq(meter.preview_gift("bun").reaction, "neutral")
	var redraws := record(meter.rules_changed)
	Relationships.update_character("bram", {"personality": personality({"loved": ["bun"]})})
	assert_eq([meter.tier, meter.give_gift("bun"), redraws.size()], ["hearts_0", "loved", 1])
	Relationships.update_character("bran", {"faction": "guild"})
	expect_error(["bran", "bram"])


func test_a_party_reacts_by_its_values() -> void:
	Relationships.update_character("bram", {"personality": personality({"values": {"mercy": 6}})})
	add_meter({"character_id": "ivy", "personality": personality({"values": {"mercy": -4}})})
	var receipts := Relationships.react(["bram", "wren", "ivy"], ["mercy"], {"once": "bandit"})
	assert_eq(receipts.keys(), ["bram", "ivy"])
	assert_eq([receipts.bram.changes, receipts.ivy.reaction], [{"affinity": 6}, "disapproves"])
	assert_eq(Relationships.react(["nobody"], ["mercy"]), {})
	expect_error("nobody")


func test_a_stance_passes_on_a_share_and_outlasts_a_new_game() -> void:
	Relationships.set_stance("wren", "fern", -0.5)
	Relationships.reset()
	add_meter({"character_id": "bram", "factions": {"wren": 0.5}}).apply_deed(12)
	assert_eq([Relationships.value("wren"), Relationships.value("fern")], [6, -3])


func test_a_rumour_spreads_and_is_disproved() -> void:
	var heard := record(Relationships.rumour_heard)
	Relationships.start_rumour("thief", -20, ["bram"], {"days": 10})
	assert_eq(Relationships.gossip("wren", "bram"), ["thief"])
	assert_eq([heard, Relationships.value("wren")], [[["wren", "thief", "bram"]], -10])
	assert_eq(["wren", "fern"].map(Relationships.knows.bind("thief")), [true, false])
	Relationships.disprove("thief")
	assert_eq(["bram", "wren"].map(Relationships.value), [0, 0])


func test_a_witness_that_takes_sides_enjoys_an_enemys_harm() -> void:
	var victim := add_meter({"character_id": "bram"}, add_node("Node2D"))
	var sight := {"character_id": "wren", "witness_radius": 9, "witness_takes_sides": true}
	var witness := add_meter(sight, add_node("Node2D"))
	Relationships.of("wren", "bram").set_value(-100)
	var heard := record(witness.witnessed)
	victim.apply_deed(-30, "punched", {"seen_by": ["fern"]})
	assert_eq([witness.value, Relationships.value("fern")], [9, -9])
	assert_eq(heard, [["bram", witness.get_history()[-1].merged({"reason": "punched"}, true)]])
