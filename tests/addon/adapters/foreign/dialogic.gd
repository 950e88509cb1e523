extends "example_case.gd"

const TIMEOUT_SECONDS := 300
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


func test_options_modes_modifiers_promises_reactions_and_rumours() -> void:
	add_party()
	await start("story", """
[relationship_deed character="ada" amount="300" once="rescue" unlimited="true"]
[relationship_deed character="ada" amount="300" once="rescue" unlimited="true"]
Reward {Relationships.points("ada")}
if Relationships.has_done("ada", "rescue"):
	Done.
set {item} = "1.5"
[relationship_gift character="ada" item="stone" scale="{item}"]
Gift {Relationships.points("ada")}
[relationship_mode character="ada" mode="married"]
[relationship_deed character="ada" amount="200" unlimited="true" contact="false"]
{Relationships.get_mode("ada")} {Relationships.take_milestone("ada")}
[relationship_modifier character="wren" key="charm" amount="30" days="3" fades="true"]
if Relationships.explain("wren")[0].days_left == 3:
	Charmed {Relationships.points("wren")}
[relationship_modifier action="remove" character="wren" key="charm"]
Plain {Relationships.points("wren")}
[relationship_promise character="wren" key="roof" days="3" kept="7" broken="-20"]
if Relationships.has_promise("wren", "roof"):
	Promised.
[relationship_promise action="keep" character="wren" key="roof"]
Kept {Relationships.points("wren")}
[relationship_reaction characters="wren, tom" tags="mercy" once="bandit"]
Party {Relationships.points("wren")} {Relationships.points("tom")}
[relationship_rumour key="thief" amount="-10" characters="wren" days="5"]
[relationship_rumour action="gossip" characters="wren, tom"]
if Relationships.knows("tom", "thief"):
	Heard.
Rumour {Relationships.points("wren")} {Relationships.points("tom")}
[relationship_rumour action="disprove" key="thief"]
Cleared {Relationships.points("wren")} {Relationships.points("tom")}""")
	await play_on()
	check_story(lines)


func test_do_reaches_the_calls_that_need_no_options() -> void:
	add_party()
	await start("plain", """do Relationships.set_mode("ada", "dating")
do Relationships.add_modifier("wren", "charm", 30)
do Relationships.make_promise("wren", "roof", 3)
do Relationships.keep_promise("wren", "roof")
do Relationships.react(["tom"], ["mercy"])
{Relationships.get_mode("ada")} {Relationships.points("wren")} {Relationships.points("tom")}""")
	assert_eq(lines, ["dating 38 -4"])


func test_a_mistyped_field_or_switch_is_refused() -> void:
	await start("typos", """[relationship_deed character="bram" amount="4" onse="barrel"]
[relationship_deed character="bram" amount="4" unlimited="yes"]
{Relationships.points("bram")}""")
	expect_error(["no field 'onse'", "'once'"])
	expect_error(["unlimited is 'yes'", "true or false"])
	assert_eq(lines, ["50"])


func test_a_save_made_inside_any_line_does_not_pay_twice() -> void:
	var kinds := {
		"do": 'do Relationships.apply_deed("wren", 35)',
		"set": 'set {item} = Relationships.apply_deed("wren", 35)',
		"if": 'if Relationships.apply_deed("wren", 35) < 0:\n\tNever.',
	}
	Relationships.add_character("wren", {"profile": preset("plain")})
	for kind: String in kinds:
		Relationships.reset()
		lines = []
		Relationships.tier_changed.connect(save.bind(kind).unbind(3), CONNECT_ONE_SHOT)
		await start(kind, kinds[kind] + "\nFirst.")
		await play_on()
		var tiers := record(Relationships.tier_changed)
		Dialogic.Save.load(kind)
		await frames(60)
		await play_on()
		assert_eq([lines, Relationships.value("wren")], [["First.", "First."], 35], kind)
		assert_eq(tiers.size(), 0 if kind == "do" else 1, kind)


func test_promotions_quality_milestones_promises_and_retirement() -> void:
	add_ranked_party()
	await start("ranks", """
[relationship_deed character="wren" amount="50"]
if Relationships.get_promotion("wren") != "":
	Waits {Relationships.get_promotion("wren")}
	[relationship_promotion character="wren"]
Now {Relationships.tier("wren")}
[relationship_gift character="ada" item="daisy" quality="1.5"]
Gift {Relationships.points("ada")}
[relationship_deed character="ada" amount="900"]
[relationship_milestone character="ada" milestone="hearts_4" variable="item"]
Took {item}
[relationship_promise character="wren" key="roof" days="3" broken="-5" by_waiting="true"]
[relationship_promise action="cancel" character="wren" key="roof"]
[relationship_promise character="wren" key="roof" days="3" broken="-5"]
[relationship_promise action="break" character="wren" key="roof"]
[relationship_retirement character="wren"]
[relationship_deed character="wren" amount="50"]
if Relationships.is_retired("wren"):
	Left {Relationships.points("wren")}""")
	await play_on()
	check_ranks(lines)


## Dialogic can neither go on nor load safely while a line is still appearing.
func finish_line() -> void:
	await frames(15)
	Dialogic.Text.skip_text_reveal()
	await frames(15)


## Answers the question, and returns Dialogic's state at each of the hundred lines that follow.
func choose_and_read(choice: int) -> Array:
	await frames(60)
	assert_eq(Dialogic.Choices.get_current_question_info().choices.size(), 2)
	lines = []
	Dialogic.Choices.select_choice(choice)
	var states := []
	for number in 100:
		await finish_line()
		states.append(Dialogic.get_full_state())
		if number < 99:
			Dialogic.Inputs.handle_input()
	assert_eq(lines.size(), 100)
	return states


func test_stepping_back_through_a_hundred_lines_and_choosing_otherwise() -> void:
	add_ranked_party()
	var rewards := record_rewards()
	var opening := """[relationship_deed character="bram" amount="20" unlimited="true"]
Whom?
- Wren
	[relationship_deed character="wren" amount="25" once="chosen"]
- Tom
	[relationship_deed character="tom" amount="25" once="chosen"]
"""
	var line := 'do Relationships.apply_deed("%s", %d)\nLine %d {Relationships.opening_tier("bram")}\n'
	var outcomes := []
	for steps_back: bool in [false, true]:
		Relationships.reset()
		await start("long", opening + long_scene(line))
		if steps_back:
			var states := [Dialogic.get_full_state()]
			states += await choose_and_read(1)
			rewards.clear()
			while states:
				Dialogic.load_full_state(states.pop_back())
				await finish_line()
			assert_eq(rewards, [])
		rewards.clear()
		await choose_and_read(2)
		outcomes.append([lines.duplicate(), rewards.duplicate(), Relationships.save_state()])
		await play_on()
	assert_eq(outcomes[1], outcomes[0])
	assert_eq(outcomes[0][0][-1], "Line 99 cordial")
	assert_has(outcomes[0][1], ["tom", "friendly"])
