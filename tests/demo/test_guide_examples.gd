extends "example_case.gd"
## The farm sim, the party RPG and the visual novel, played by their buttons.

const PARTY := ["bram", "clover", "pip"]
const HEROINES := ["clover", "odile"]


func test_farm_quality_and_a_festival_scale_what_she_gains() -> void:
	await open("farm_sim")
	press(["GoldDaisy"])
	assert_eq(Relationships.value("clover"), 1800 + 120)
	press(["Daisy"])
	assert_has(says(), "No more gifts")
	press(["Sleep", "Festival", "Daisy", "Talk"])
	assert_eq(Relationships.value("clover"), 1920 + 160 + 40)
	press(["Sleep", "Talk"])
	assert_eq(Relationships.value("clover"), 2120 + 20)


func test_farm_quality_makes_no_hated_gift_worse_and_the_social_tab_follows() -> void:
	await open("farm_sim")
	press(["BramDaisy", "Talk", "Brook", "Save2"])
	assert_eq(Relationships.value("bram"), 600 - 40)
	var first_day := ["Talked today: no", "Gifts: 1 today, 1 this week", "Daisy: hated"]
	assert_eq(_facts("Bram"), first_day)
	assert_eq(
		_facts("Clover"),
		["Talked today: yes", "Gifts: 0 today, 0 this week", "Scenes waiting at the brook: 2"]
	)
	press(["Sleep", "BramHoney", "Sleep"])
	assert_eq(
		_facts("Bram").slice(1),
		["Gifts: 0 today, 2 this week", "Daisy: hated", "Honey: loved", "Birthday today!"]
	)
	press(["Load2"])
	assert_eq(_facts("Bram"), first_day)


func test_farm_courtship_with_one_slot_married_and_one_not() -> void:
	await open("farm_sim")
	press(["Load1"])
	assert_eq(says(), "Slot 1 is empty.")
	for words: String in ["burnt bun", "skim stones", "tired of buns", "quiet"]:
		press(["Brook"])
		assert_has(says(), words, "she starts at seven hearts, with three events waiting")
	press(["Bouquet", "Help", "Help", "Help", "Help", "Propose", "Sleep", "Sleep", "Save1"])
	assert_eq(_clover(), ["Day 3: suitor", "hearts_8", 2249], "capped, and not fading")
	press(["Bouquet", "Propose", "Help", "Help"])
	assert_eq(_clover(), ["Day 3: dating", "hearts_10", 2549])
	press(["Propose", "Help", "Help", "Daisy", "Save2"])
	assert_eq(_clover(), ["Day 3: married", "hearts_11", 2549 + 300 + 40])

	scene.free()
	Relationships.reset()
	await open("farm_sim")
	press(["Load2"])
	assert_eq(_clover(), ["Day 3: married", "hearts_11", 2889])
	for words: String in ["recipe", "winter", "quiet"]:
		press(["Brook"])
		assert_has(says(), words, "heart events wait, in order")
	press(["Load1", "Help", "Brook"])
	assert_eq(_clover(), ["Day 3: suitor", "hearts_8", 2249])
	assert_has(says(), "recipe")


func test_rpg_companions_approve_by_their_own_values() -> void:
	await open("party_rpg")
	press(["Spare"])
	await frames(2)
	var toasts: PackedStringArray = scene.get_node("%Toasts").get_texts()
	assert_eq(toasts, ["Bram disapproves", "Clover approves", "Pip approves"])
	press(["Purse"])
	assert_eq(PARTY.map(Relationships.value), [1, -2, 4])


func test_rpg_a_reward_counts_once_and_a_charm_leaves_no_trace() -> void:
	await open("party_rpg")
	press(["Kettle", "Kettle"])
	assert_eq([Relationships.value("bram"), says()], [50, "Bram has thanked you once already."])
	press(["Charm"])
	assert_eq(_why("Bram").slice(0, 2), ["Found his kettle: +50", "Charmed: +30, 3 days left"])
	assert_eq(Relationships.tier("bram"), "friendly", "a charm wins no rank")
	press(["Camp", "Camp", "Camp"])
	assert_eq(_why("Bram"), ["Found his kettle: +50"])


func test_rpg_a_grudge_fades_over_sixty_days() -> void:
	await open("party_rpg")
	press(["Mock"])
	for expected: int in [-24, -12, 0]:
		assert_eq(Relationships.value("clover"), expected)
		press(["Month"])


func test_rpg_a_promise_is_kept_on_its_last_day_or_broken_after_it() -> void:
	await open("party_rpg")
	press(["Promise", "Camp", "Camp", "Camp", "Oak"])
	assert_eq([Relationships.value("pip"), says()], [8, "Pip: You remembered!"])
	Relationships.reset()
	press(["Promise", "Camp", "Camp", "Camp", "Camp"])
	assert_eq([Relationships.value("pip"), says()], [-12, "Pip: You said three days."])
	press(["Oak"])
	assert_eq(Relationships.value("pip"), -12)


func test_rpg_a_rank_waits_for_its_scene() -> void:
	await open("party_rpg")
	press(["Kettle", "Fire"])
	assert_eq(says(), "The fire burns low.")
	press(["Purse", "Purse", "Purse"])
	assert_eq(says(), "Bram would like a word by the fire.")
	assert_eq([Relationships.tier("bram"), Relationships.value("bram")], ["friendly", 60])
	press(["Fire"])
	assert_eq([Relationships.tier("bram"), says()], ["sworn", "Bram swears to follow you anywhere."])
	assert_eq(preset("plain").tiers.size(), 3, "the preset itself is as it was")


func test_rpg_a_companion_leaves_until_a_new_game() -> void:
	await open("party_rpg")
	press(["Mock", "Purse"])
	assert_eq(says(), "Clover has had enough, and leaves the party.")
	press(["Spare", "Month"])
	assert_eq(PARTY.map(Relationships.value), [1, -32, 4])
	assert_true(scene.get_node("%Mock").disabled)
	press(["NewGame", "Spare"])
	assert_eq(PARTY.map(Relationships.value), [-3, 6, 4])
	assert_false(scene.get_node("%Mock").disabled)


func test_novel_hints_say_what_a_choice_does_and_do_nothing() -> void:
	await open("visual_novel")
	press(["Next", "Choice2", "Next"])
	assert_eq(scene.get_node("%Choice1").text, "A jig (Clover +10, Odile -5)")
	assert_eq(HEROINES.map(Relationships.value), [0, 15])
	assert_eq(scene.get_node("%Toasts").get_texts(), ["Odile approves"])
	press(["Choice1"])
	assert_eq(HEROINES.map(Relationships.value), [10, 10])


func test_novel_stepping_back_from_one_ending_leads_to_the_other() -> void:
	await open("visual_novel")
	var for_odile: Array[String] = ["Choice2", "Next", "Choice2", "Choice2", "Next"]
	press(["Next"])
	press(for_odile)
	var chosen_at_first := Relationships.save_state()
	press(["NewGame", "Next", "Choice1", "Next", "Choice1", "Choice1", "Next"])
	assert_has(says(), "It is Clover. You dance")
	assert_eq(HEROINES.map(Relationships.is_retired), [false, true])
	press(["Back", "Back", "Back", "Back", "Back"])
	assert_eq(scene.get_node("%Toasts").get_texts(), [])
	press(for_odile)
	assert_has(says(), "It is Odile. You dance")
	assert_eq(Relationships.save_state(), chosen_at_first)


func test_novel_slots_hold_the_line_and_the_route() -> void:
	await open("visual_novel")
	press(["Next", "Choice1", "Next", "Save1", "Choice2", "Choice2", "Next", "Save2", "Load1"])
	assert_has(says(), "Clover wants a jig")
	assert_eq(HEROINES.map(Relationships.value), [15, 0])
	assert_true(scene.get_node("%Back").disabled)
	press(["NewGame", "Load2"])
	assert_eq(says(), "It is Odile. You walk to the fair as good neighbours.")


func test_novel_a_save_from_before_the_rename_finds_its_heroine() -> void:
	await open("visual_novel")
	press(["OldSave", "Choice1", "Next"])
	assert_eq([Relationships.value("clover"), Relationships.has_character("poppy")], [40, false])
	assert_has(says(), "It is Clover. You dance")


func test_the_buttons_in_any_order_log_no_error() -> void:
	var random := RandomNumberGenerator.new()
	random.seed = 7
	for example: String in ["farm_sim", "party_rpg", "visual_novel"]:
		await open(example)
		var buttons := scene.find_children("*", "Button", true, true)
		for _press in 400:
			var button: Button = buttons[random.randi() % buttons.size()]
			if button.visible and not button.disabled:
				button.pressed.emit()
		await frames(2)
		assert_eq(take_errors() + take_warnings(), [], example)
		scene.free()
		Relationships.reset()


func test_the_farm_and_the_rpg_keep_no_state_in_their_scripts() -> void:
	for example: String in ["farm_sim", "party_rpg"]:
		var script: GDScript = load("res://demo_scenes/examples/%s.gd" % example)
		var members := script.get_script_property_list().filter(
			func(member): return member.usage & PROPERTY_USAGE_SCRIPT_VARIABLE
		)
		assert_eq(members, [], example)


func says() -> String:
	return scene.get_node("%Says").text


func _clover() -> Array:
	var status: String = scene.get_node("%Status").text
	return [status, Relationships.tier("clover"), Relationships.points("clover")]


func _facts(who: String) -> Array:
	return Array(scene.get_node("%" + who + "Facts").text.split("\n"))


func _why(who: String) -> PackedStringArray:
	var gauge: RelationshipGauge = scene.get_node("%" + who + "Gauge")
	gauge.refresh()
	return gauge.get_why()
