extends "example_case.gd"

const LAYOUTS := "res://addons/dialogic/Modules/DefaultLayoutParts/"

var lines := []


func before_each() -> void:
	super()
	Dialogic.Text.about_to_show_text.connect(func(info: Dictionary): lines.append(info.text))


func after_each() -> void:
	Dialogic.end_timeline(true)
	await frames(60)
	OS.delay_msec(300)  # The mixer lets go of the typing sounds in real time.
	await frames(2)


func play(choice: String) -> Array:
	lines = []
	Dialogic.start("res://examples/dialogue/bram.dtl")
	await play_on(choice)
	return lines


func play_on(choice := "") -> void:
	for step in 200:
		await frames(20)
		if Dialogic.current_timeline == null:
			return
		if Dialogic.current_state == Dialogic.States.AWAITING_CHOICE:
			var choices: Array = Dialogic.Choices.get_current_question_info().choices
			var allowed := choices.filter(func(each): return not each.disabled)
			lines.append(allowed.size())
			var picked: Dictionary = allowed.filter(func(each): return choice in each.text)[0]
			Dialogic.Choices.select_choice(picked.button_index)
		else:
			Dialogic.Inputs.handle_input()
	fail("the timeline never ended")


func start(title: String, text: String) -> void:
	var path := "user://%s.dtl" % title
	FileAccess.open(path, FileAccess.WRITE).store_string(text)
	Dialogic.start(path)
	await frames(60)


func save(slot: String) -> void:
	assert_eq(Dialogic.Save.save(slot, false, Dialogic.Save.ThumbnailMode.NONE), OK)


func test_the_example() -> void:
	await check_example()


func test_do_variables_tags_and_details() -> void:
	await start("fields", """do Relationships.apply_deed("bram", 1)
set {item} = "loaf"
[relationship_gift character="bram" item="{item}" tags="food, bun" reaction_variable="reaction"]
[relationship_deed character="bram" deed="refuse_harm" details="{"consistent": false}"]
{reaction} {Relationships.axis("bram", "trust")} {Relationships.axis("bram", "affection")}""")
	assert_eq(lines, ["loved 50.0 54.0"])


func test_a_jump_to_another_timeline_is_the_same_conversation() -> void:
	await start("jump", """[relationship_deed character="bram" amount="20"]
jump other/
{Relationships.opening_tier("bram")} {Relationships.tier("bram")}""")
	await play_on()
	assert_eq(lines, ["cordial", "cordial warm"])
	assert_eq(Relationships.opening_tier("bram"), "warm")


func test_its_saves_hold_the_relationships() -> void:
	await start("saved", '[relationship_deed character="bram" amount="10"]\nFirst.\nSecond.')
	save("slot")
	await play_on()
	Relationships.apply_deed("bram", -30)
	Dialogic.Save.load("slot")
	await frames(60)
	assert_eq(Relationships.value("bram"), 55)
	Relationships.apply_deed("bram", 2)
	Dialogic.Styles.change_style(LAYOUTS + "Style_SpeakerTextbox/speaker_textbox_style.tres")
	await frames(60)
	await play_on()
	Dialogic.clear()
	assert_eq(Relationships.value("bram"), 56)


func test_a_loaded_conversation_keeps_its_opening_tier() -> void:
	await start("opening", """[relationship_deed character="bram" amount="20"]
First.
{Relationships.opening_tier("bram")} {Relationships.tier("bram")}""")
	save("opening")
	await play_on()
	Dialogic.Save.load("opening")
	await frames(60)
	await play_on()
	assert_eq(lines.count("cordial warm"), 2, "before the load and after: %s" % [lines])
	await start("next", '{Relationships.opening_tier("bram")}')
	assert_eq(lines[-1], "warm")


func test_a_save_made_by_a_deed_does_not_repeat_it() -> void:
	Relationships.value_changed.connect(save.bind("auto").unbind(3), CONNECT_ONE_SHOT)
	await start("auto", '[relationship_deed character="bram" amount="10"]\nFirst.')
	await play_on()
	Dialogic.Save.load("auto")
	await frames(60)
	await play_on()
	assert_eq([lines, Relationships.value("bram")], [["First.", "First."], 55])
