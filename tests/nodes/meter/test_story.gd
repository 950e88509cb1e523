extends "res://tests/support/meter_case.gd"
## Options, modifiers, promises and receipts, through a meter, a handle and the autoload.

var bram: RelationshipMeter


func before_each() -> void:
	super()
	bram = add_meter({"name": "Bram", "character_id": "bram"})


func test_a_reward_counts_once_across_saves() -> void:
	var reward := {"once": "well", "unlimited": true}
	assert_eq(bram.preview_deed(40, "quest", reward).changes, {"affinity": 40})
	assert_eq(Relationships.apply_deed("bram", 40, "quest", reward), 40)
	Relationships.load_state(JSON.parse_string(JSON.stringify(Relationships.save_state())))
	assert_has(bram.apply_changes({"affinity": 40}, "quest", reward).notes, "already_done")
	assert_eq([bram.value, Relationships.has_done("bram", "well")], [40, true])


func test_options_may_be_written_with_bare_keys() -> void:
	assert_eq(Relationships.of("bram").apply_deed(4, "", {scale = 2, contact = false}), 8)
	assert_false(Relationships.has_met("bram"))


func test_bad_options_change_nothing() -> void:
	var rows := [
		[{"onec": "well"}, ["onec", "once"]],
		[{"scale": "big"}, ["scale", "big"]],
		[{"amount": 3}, ["amount", "Remove"]],
		[{"self": 3}, ["self"]],
		[{7: 3}, ["options", "7"]],
		[{"seen_by": ["nobody"]}, ["nobody"]],
		[{"seen_by": [bram]}, ["seen_by"]],
		["once", ["options"]],
	]
	for row: Array in rows:
		assert_eq(bram.call("apply_deed", 5, "", row[0]), 0)
		assert_lacks(expect_error(["Bram"] + row[1]), "Traceback")
	assert_eq([bram.value, bram.get_history()], [0, []])


func test_each_receipt_is_a_signal_with_a_dictionary() -> void:
	var heard := [record(bram.receipt_issued), record(Relationships.receipt_issued)]
	bram.apply_deed(15)
	bram.apply_deed(5, "too much")
	var history := bram.get_history()
	assert_eq(heard[0], [[history[0]], [history[1]]])
	assert_eq(heard[1][1], ["bram", "player", history[1]])
	assert_has(causes(history[1]), "daily_limit")


func test_a_charm_leaves_what_was_earned() -> void:
	bram.follow_clock = false
	bram.set_value(85)
	var heard := [record(bram.modifier_ended), record(Relationships.modifier_ended)]
	var redraws := record(bram.modifiers_changed)
	Relationships.add_modifier("bram", "charm", 30, {"days": 3})
	assert_eq([bram.value, bram.get_earned("affinity"), redraws.size()], [100, 85, 1])
	var line := {"reason": "charm", "amount": 30, "kind": "modifier", "days_left": 3}
	assert_eq(Relationships.explain("bram")[1], line)
	clock.advance_days(3)
	assert_eq(
		[bram.value, bram.get_modifiers(), heard], [85, [], [[["charm"]], [["bram", "charm"]]]]
	)


func test_a_promise_is_kept_or_breaks() -> void:
	var heard := [record(bram.promise_ended), record(Relationships.promise_ended)]
	bram.make_promise("fish", 3, {"kept": 10})
	Relationships.make_promise("bram", "dance", 1, {"broken": -20})
	assert_eq(bram.get_promises().map(func(each): return each.key), ["dance", "fish"])
	assert_eq(Relationships.keep_promise("bram", "fish").changes, {"affinity": 10})
	clock.advance_days(2)
	assert_eq(heard[0], [["fish", true], ["dance", false]])
	assert_eq(heard[1], [["bram", "fish", true], ["bram", "dance", false]])
	assert_false(bram.keep_promise("fish").ok)
	expect_error("fish")


func test_starting_values_count_under_any_profile() -> void:
	var fern := add_companion({"starting_values": {"trust": 20}})
	assert_eq([fern.get_axis("trust"), fern.get_axis("affection")], [20, 50])


func test_a_scene_keeps_a_meters_dictionaries_and_stores_no_empty_ones() -> void:
	var scene := npc_scene({"factions": {"guild": 0.5}})
	var state := scene.get_state()
	assert_eq(
		[state.get_node_property_count(1), state.get_node_property_name(1, 0)], [1, "factions"]
	)
	var npcs := [scene.instantiate(), scene.instantiate()]
	npcs[0].get_node("Meter").factions["guild"] = 1.0
	assert_eq(npcs[1].get_node("Meter").factions, {"guild": 0.5})
	for npc: Node in npcs:
		npc.free()


func test_a_meters_dictionary_can_be_edited_in_place_at_any_time() -> void:
	for id: String in ["guild", "thieves"]:
		add_meter({"character_id": id})
	var shares := bram.factions
	shares["guild"] = 0.5
	bram.apply_deed(-8)
	await frames(2)
	shares["thieves"] = -0.25
	Relationships.apply_deed("bram", -8)
	assert_eq([Relationships.value("guild"), Relationships.value("thieves")], [-8, 2])
	shares.clear()
	bram.apply_deed(-8)
	assert_eq(Relationships.value("guild"), -8)
