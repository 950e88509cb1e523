extends "example_case.gd"
## The farm sim and the party RPG, played by their buttons.

const PARTY := ["bram", "clover", "pip"]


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
	assert_eq([Relationships.value("bram"), says()], [40, "Bram has thanked you once already."])
	press(["Charm"])
	assert_eq(_why("Bram"), ["Found his kettle: +40", "Charmed: +30, 3 days left"])
	press(["Camp", "Camp", "Camp"])
	assert_eq(_why("Bram"), ["Found his kettle: +40", "Time apart: -4"])


func test_rpg_a_grudge_fades_over_sixty_days() -> void:
	await open("party_rpg")
	press(["Leave"])
	for expected: int in [-40, -20, 0]:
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


func test_the_buttons_in_any_order_log_no_error() -> void:
	var random := RandomNumberGenerator.new()
	random.seed = 7
	for example: String in ["farm_sim", "party_rpg"]:
		await open(example)
		var buttons := scene.find_child("Buttons").get_children()
		for _press in 400:
			buttons[random.randi() % buttons.size()].pressed.emit()
		await frames(2)
		assert_eq(take_errors() + take_warnings(), [], example)
		scene.free()
		Relationships.reset()
		Relationships.remove_character("clover")


func test_neither_script_keeps_state() -> void:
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


func _why(who: String) -> PackedStringArray:
	var gauge: RelationshipGauge = scene.get_node("%" + who + "Gauge")
	gauge.refresh()
	return gauge.get_why()
