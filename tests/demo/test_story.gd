extends "village_case.gd"
## What the village says and shows is what happened, in whatever order things are done.


func test_the_journal_shows_a_promise_just_kept_and_what_it_moved() -> void:
	await _meet_pip()
	await hands.use("Pip", ["Talk", "on her mind", "best acorn", "old boot", "joke", "Back"])
	await hands.answer(["Give a gift", "Apple", "Give a gift", "Daisy", "Give a gift", "Turnip"])
	await hands.answer(["Give a gift", "Glazed bun", "Goodbye"])
	await _promise_pip_the_basket()
	Relationships.keep_promise("pip", "find_the_basket")
	await hands.press("journal")
	game.journal.page.why_lines = 4
	assert_has(game.journal.page.get_why(), "Promise kept: Find the basket: Trust +4")


func test_an_apple_given_as_a_gift_keeps_the_promise_of_one() -> void:
	await _meet_pip()
	await hands.use("Pip", ["Talk", "joke", "Offer", "Back", "Give a gift", "Apple"])
	assert_has(hands.heard, "You said you would")
	await hands.answer(["Back", "Goodbye"])
	await hands.press("journal")
	assert_has(game.journal.page.get_why(), "Promise kept: An apple: Trust +4")


func test_pips_face_and_mood_fit_a_rift() -> void:
	await _meet_pip()
	await hands.use("Pip", ["Talk", "joke", "joke", "Back", "Give a gift", "Apple", "Nobody wants"])
	await hands.use("Pip", ["I'm sorry"])
	assert_eq(Relationships.mood("pip"), "exuberant")
	assert_eq(_pips_looks(), ["Calm", "Unsettled"])


func test_pip_does_not_beam_after_a_broken_promise() -> void:
	await _meet_pip()
	game.folk("pip").meter.apply_changes({"trust": 20, "affection": 20})
	await _promise_pip_the_basket()
	game.sleep(3)
	await frames(200)
	assert_eq([Relationships.tier("pip"), _pips_looks()], ["warm", ["Cross", "Annoyed"]])
	game.sleep(2)
	assert_eq(_pips_looks(), ["Glad", "Neutral"])


func test_an_unlucky_gift_to_clover_is_no_cruelty() -> void:
	await _meet_pip()
	await hands.use("Clover", ["Give a gift", "Glazed bun", "Goodbye"])
	await hands.use("Pip", ["Goodbye"])
	assert_lacks(hands.heard, "Clover")
	assert_eq(game.folk("pip").meter.get_memories().size(), 1)
	assert_eq(Relationships.axis("pip", "affection"), 50)


func test_pip_brings_up_a_week_away_and_mockery_once_even_after_a_load() -> void:
	await _meet_pip()
	await hands.use("Clover", ["pebbles"])
	await hands.use("Road", ["Leave for a week"])
	await hands.use_menu(["Save", "Load saved game"])
	await hands.use("Pip", ["Goodbye"])
	assert_has(hands.heard, "7 days!")
	assert_has(hands.heard, "said to Clover")
	await hands.use("Pip", ["Goodbye"])
	assert_lacks(hands.heard, "days!")
	assert_lacks(hands.heard, "said to Clover")


func test_pip_introduces_herself_before_she_scolds() -> void:
	await begin()
	game.go_to("street", "Clover")
	await hands.use("Clover", ["pebbles"])
	await hands.use("Pip", ["The hills", "Goodbye"])
	assert_gt(hands.heard.find("said to Clover"), hands.heard.find("I'm Pip"))


func test_the_brook_blames_a_quarrel_and_not_trust_that_is_there() -> void:
	await _meet_pip()
	game.folk("pip").meter.set_axis("trust", 90)
	await hands.use("Pip", ["Nobody wants"])
	await hands.use("Brook", ["Hop across"])
	assert_has(hands.heard, "until a quarrel is mended")
	assert_lacks(hands.heard, "trusted you more")


func test_a_rumour_that_runs_out_clears_no_name() -> void:
	await _meet_pip()
	await _promise_pip_the_basket()
	var toasts := record(game.get_node("%Toasts").toast_shown)
	game.sleep(14)
	assert_has(toasts, ["clover", "The rumour is old news to Clover"])
	assert_lacks(str(toasts), "clear")
	await hands.use("Pip", ["Goodbye"])
	await hands.use("Haystack", ["Dig"])
	await hands.use("Pip")
	assert_true(game.diary.has("basket"), "the goal can still be met")


func test_a_disproved_rumour_clears_your_name() -> void:
	await _meet_pip()
	await _promise_pip_the_basket()
	game.bag.add("basket")
	await hands.use("Pip")
	assert_has(game.get_node("%Toasts").get_texts(), "Your name is clear with Clover")


func test_bram_says_so_when_grumbling_loses_him() -> void:
	await begin()
	Relationships.of("bram").set_value(30)
	await hands.use("Bram", ["Be rude", "soup"])
	assert_has(hands.heard, "a friend may say so")
	hands.heard = ""
	await hands.answer(["Be rude", "soup"])
	assert_eq(Relationships.tier("bram"), "neutral")
	assert_has(hands.heard, "one grumble too many")
	assert_lacks(hands.heard, "a friend may say so")


func test_a_bun_on_the_step_meets_the_goal_and_shows_in_the_jar() -> void:
	await begin()
	await hands.use("Bram", ["Be rude", "damp hole", "Be rude", "damp hole"])
	await hands.use("InnDoor", ["Leave a gift", "Glazed bun"])
	var jar: RelationshipGauge = game.place.get_node("InnDoor").find_child("Jar")
	assert_true(game.diary.has("favourite"))
	assert_eq([jar.is_visible_in_tree(), jar.accessibility_name], [true, "Unfriendly, -38"])


func test_the_acorn_story_goes_on_after_its_memory_is_edited() -> void:
	await _meet_pip()
	await hands.use("Pip", ["Talk", "on her mind", "Back", "Goodbye"])
	var pip := game.folk("pip").meter
	pip.edit_memory(pip.get_memories()[-1].id, "BOOT.")
	await hands.use_menu(["Save", "Load saved game"])
	await hands.use("Pip", ["Talk"])
	assert_lacks(choices(), "Ask what is on her mind")
	await hands.answer(["best acorn", "old boot"])
	assert_eq(Relationships.last_receipt("pip").changes, {"trust": 6, "affection": 6})
	assert_eq(Relationships.of("pip").get_memories().size(), 2)


func test_the_bed_says_why_it_is_refused() -> void:
	await begin()
	game.bag.take("acorn", 11)
	for value: int in [0, 40]:
		Relationships.of("bram").set_value(value)
		await hands.use("Bed")
		assert_has(hands.heard, "acorns, and you've got 1.")


func test_nobody_speaks_of_fading_while_it_is_off() -> void:
	await begin()
	Relationships.of("bram").set_value(40)
	for fades: bool in [false, true]:
		game.storage.set_option(fades, "fade")
		game.go_to("inn", "Start")
		await hands.use("Bram", ["Ask about", "Goodbye"])
		assert_eq("goes down a little" in hands.heard, fades)
		game.go_to("street", "Road")
		await hands.use("Road", ["Stay"])
		assert_eq("fade" in hands.heard, fades)


func _meet_pip() -> void:
	await begin()
	game.go_to("street", "Pip")
	await hands.use("Pip", ["The hills", "Goodbye"])


func _promise_pip_the_basket() -> void:
	game.diary.note("brook")
	await hands.use("AppleTree")
	await hands.use("Pip", ["I promise", "Goodbye"])


## Her sprite's face, and the word under her orb.
func _pips_looks() -> Array:
	var pip := game.folk("pip")
	var faces := pip.get_node("%Faces").get_children().filter(func(face): return face.visible)
	return [faces[0].name, pip.find_child("Orb").get_summary()]
