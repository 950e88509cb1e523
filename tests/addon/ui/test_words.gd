extends "ui_case.gd"

const UI := "res://addons/relationship_meter/ui/"


func test_numbers_suit_the_range_and_never_round_up_to_a_line() -> void:
	var meter := add_meter()
	var gauge := add_gauge({"meter": meter})
	var rows := {
		29.9: "Neutral, 29", 30: "Friendly, 30", -0.4: "Neutral, 0", -30: "Unfriendly, -30"
	}
	for value in rows:
		meter.set_value(value)
		assert_eq(gauge.get_summary(), rows[value])
	var axes := [make("RelationshipAxis", {"name": "faith", "maximum": 1.0, "start": 0.29})]
	var tiers := [make("RelationshipTier", {"name": "true_believer"})]
	meter.profile = make("RelationshipProfile", {"axes": axes, "tiers": tiers})
	assert_eq(await spoken([gauge]), ["True believer, 0.29"])
	gauge.show_numbers = false
	gauge.axis = "faith"
	assert_eq(gauge.get_summary(), "Faith, Low")


func test_an_unknown_axis_is_reported_once_with_the_known_ones() -> void:
	var meter := add_companion()
	var gauge := add_gauge({"meter": meter, "axis": "turst"})
	await frames(2)
	meter.perform("make_laugh")
	await frames(2)
	expect_error(["turst", "trust, affection, intimacy"])
	gauge.axis = "affection"
	assert_eq(await spoken([gauge]), ["Affection, 57, rising"])


func test_a_change_of_language_shows_at_once() -> void:
	var meter := add_meter()
	var hearts := add_meter({"profile": preset("hearts")})
	hearts.set_value(250)
	var all := [add_gauge({"meter": meter, "title": "Innkeeper"}), add_orb({"meter": meter})]
	all += [add_gauge({"meter": hearts}), add_gauge({"meter": meter, "axis": "affinity"})]
	assert_eq((await spoken(all))[2], "1 heart, 250")
	var french := Translation.new()
	french.locale = "fr"
	french.add_message("Innkeeper", "Aubergiste")
	french.add_message("neutral", "Neutre", "tier")
	french.add_message("neutral", "Calme", "mood")
	french.add_message("affinity", "Affinité")
	french.add_message("hearts_1", "Un cœur")
	var locale := TranslationServer.get_locale()
	TranslationServer.add_translation(french)
	TranslationServer.set_locale("fr")
	var shown := await spoken(all)
	TranslationServer.remove_translation(french)
	TranslationServer.set_locale(locale)
	assert_eq(shown, ["Aubergiste: Neutre, 0", "Calme", "Un cœur, 250", "Affinité, 0"])
	expect_warning("has_mood")


func test_a_faint_mood_has_a_mild_word_and_a_rift_no_happy_one() -> void:
	var meter := add_companion()
	var controls := [add_orb({"meter": meter}), add_panel({"meter": meter})]
	meter.perform("make_laugh")
	assert_eq(await spoken(controls), ["Cheerful", "Cordial, Cheerful"])
	for deed in ["share_interest", "make_laugh", "be_hostile", "sincere_apology"]:
		meter.perform(deed)
	assert_eq(await spoken(controls), ["Unsettled", "Cordial, Unsettled, On guard"])


func test_a_waiting_promotion_is_named_until_it_is_granted() -> void:
	var profile := preset("plain").duplicate(true)
	profile.tiers[2].needs_promotion = true
	var meter := add_meter({"profile": profile})
	var controls := [add_gauge({"meter": meter}), add_panel({"meter": meter})]
	await frames(2)
	meter.apply_deed(50, "quest")
	assert_eq(
		await spoken(controls), ["Neutral, 30, Ready for Friendly", "Neutral, Ready for Friendly"]
	)
	meter.add_modifier("charm", 5)
	assert_has(controls[0].get_why(), "Waiting for the next step: -5")
	meter.promote()
	assert_eq(await spoken(controls), ["Friendly, 35", "Friendly"])


func test_a_retired_character_is_gone() -> void:
	Relationships.add_character("tom")
	var controls := [add_gauge({"character_id": "tom"}), add_panel({"character_id": "tom"})]
	await frames(2)
	Relationships.set_retired("tom", true)
	assert_eq(await spoken(controls), ["Neutral, 0, Gone", "Neutral, Gone"])
	Relationships.set_retired("tom", false)
	assert_eq(await spoken(controls), ["Neutral, 0", "Neutral"])


func test_the_template_has_every_text() -> void:
	var template := FileAccess.get_file_as_string(UI + "messages.pot")
	var calls := RegEx.create_from_string('\\batr(?:_n)?\\(\\s*("[^"]+")')
	for folder in [UI, UI + "parts/"]:
		for file in DirAccess.get_files_at(folder):
			for found in calls.search_all(FileAccess.get_file_as_string(folder + file)):
				assert_has(template, "msgid " + found.get_string(1))
	for title in ["classic", "companion", "five_axes", "hearts", "courtship"]:
		var rules: Dictionary = preset(title).to_dict()
		for axis in rules.axes:
			for words in [axis.name, axis.low_words, axis.high_words]:
				assert_has(template, 'msgctxt "axis"\nmsgid "%s"' % words)
		for tier in rules.tiers if title not in ["hearts", "courtship"] else []:
			assert_has(template, 'msgctxt "tier"\nmsgid "%s"' % tier.name)
