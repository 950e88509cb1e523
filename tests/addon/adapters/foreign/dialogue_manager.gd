extends "example_case.gd"

var example: Resource = load("res://examples/dialogue/bram.dialogue")
var resources := [example]


func after_each() -> void:
	await frames(2)
	# Dialogue Manager 4 leaves each line that it played pointing at its resource, which then leaks.
	for resource: Resource in resources:
		for line: Dictionary in resource.lines.values():
			line.erase("resource")


func play(choice: String, resource := example) -> Array:
	var lines := []
	var line: DialogueLine = await DialogueManager.get_next_dialogue_line(resource, "start")
	while line:
		var next_id := line.next_id
		lines.append(line.text)
		var allowed := line.responses.filter(func(each): return each.is_allowed)
		if allowed:
			lines.append(allowed.size())
			next_id = allowed.filter(func(each): return choice in each.text)[0].next_id
		line = await DialogueManager.get_next_dialogue_line(resource, next_id)
	await frames(2)
	return lines


func test_the_example() -> void:
	await check_example()
	Relationships.apply_deed("bram", -100)
	assert_eq(Relationships.opening_tier("bram"), Relationships.tier("bram"))


func test_tags_details_and_memories() -> void:
	var text := """~ start
do Relationships.give_gift("bram", "loaf", ["bun"])
do Relationships.perform("bram", "refuse_harm", {"consistent": false})
do Relationships.remember("bram", "the storm")
do Relationships.recall("bram", "the storm")
Bram: {{Relationships.axis("bram", "trust")}} {{Relationships.axis("bram", "affection")}}
=> END"""
	var resource := DialogueManager.create_resource_from_text(text)
	resources.append(resource)
	var line: DialogueLine = await DialogueManager.get_next_dialogue_line(resource, "start")
	assert_eq(line.text, "56.0 59.0")
	await DialogueManager.get_next_dialogue_line(resource, line.next_id)


func test_a_balloon_that_was_freed_does_not_hold_the_next_conversation() -> void:
	DialogueManager.get_current_scene = func() -> Node: return self
	var resource := example
	for tier: String in ["cordial", "warm"]:
		var balloon: Node = DialogueManager.show_dialogue_balloon(resource, "start")
		await frames(120)
		Relationships.apply_deed("bram", 20 if tier == "cordial" else -60)
		assert_eq(Relationships.opening_tier("bram"), tier)
		balloon.free()


func test_options_modes_modifiers_promises_reactions_and_rumours() -> void:
	add_party()
	var text := """~ start
do Relationships.apply_deed("ada", 300, "rescue", {"once": "rescue", "unlimited": true})
do Relationships.apply_deed("ada", 300, "rescue", {"once": "rescue", "unlimited": true})
Reward {{Relationships.points("ada")}}
if Relationships.has_done("ada", "rescue")
	Done.
do Relationships.give_gift("ada", "stone", [], {"scale": 1.5})
Gift {{Relationships.points("ada")}}
do Relationships.set_mode("ada", "married")
do Relationships.apply_deed("ada", 200, "", {"unlimited": true, "contact": false})
{{Relationships.get_mode("ada")}} {{Relationships.take_milestone("ada")}}
do Relationships.add_modifier("wren", "charm", 30, {"days": 3, "fades": true})
if Relationships.explain("wren").front().reason == "charm"
	Charmed {{Relationships.points("wren")}}
do Relationships.remove_modifier("wren", "charm")
Plain {{Relationships.points("wren")}}
do Relationships.make_promise("wren", "roof", 3, {"kept": 7, "broken": -20})
if Relationships.has_promise("wren", "roof")
	Promised.
do Relationships.keep_promise("wren", "roof")
Kept {{Relationships.points("wren")}}
do Relationships.react(["wren", "tom"], ["mercy"], {"once": "bandit"})
Party {{Relationships.points("wren")}} {{Relationships.points("tom")}}
do Relationships.start_rumour("thief", -10, ["wren"], {"days": 5})
do Relationships.gossip("wren", "tom")
if Relationships.knows("tom", "thief")
	Heard.
Rumour {{Relationships.points("wren")}} {{Relationships.points("tom")}}
do Relationships.disprove("thief")
Cleared {{Relationships.points("wren")}} {{Relationships.points("tom")}}
=> END"""
	resources.append(DialogueManager.create_resource_from_text(text))
	check_story(await play("", resources[-1]))


func compile(text: String) -> Resource:
	resources.append(DialogueManager.create_resource_from_text(text))
	return resources[-1]


func test_promotions_quality_milestones_promises_and_retirement() -> void:
	add_ranked_party()
	var text := """~ start
do Relationships.apply_deed("wren", 50)
if Relationships.get_promotion("wren") != ""
	Waits {{Relationships.get_promotion("wren")}}
	do Relationships.promote("wren")
Now {{Relationships.tier("wren")}}
do Relationships.give_gift("ada", "daisy", [], {"quality": 1.5})
Gift {{Relationships.points("ada")}}
do Relationships.apply_deed("ada", 900)
if Relationships.take_milestone("ada", "hearts_4") != ""
	Took hearts_4
do Relationships.make_promise("wren", "roof", 3, {"broken": -5})
do Relationships.cancel_promise("wren", "roof")
do Relationships.make_promise("wren", "roof", 3, {"broken": -5})
do Relationships.break_promise("wren", "roof")
do Relationships.set_retired("wren", true)
do Relationships.apply_deed("wren", 50)
if Relationships.is_retired("wren")
	Left {{Relationships.points("wren")}}
=> END"""
	check_ranks(await play("", compile(text)))


## Returns each line that is shown from [param id] on, with a snapshot.
func read_on(resource: Resource, id: String, count: int) -> Array:
	var shown := []
	for _number in count:
		var line: DialogueLine = await DialogueManager.get_next_dialogue_line(resource, id)
		await frames(1)
		shown.append({"line": line, "world": Relationships.snapshot()})
		id = line.next_id
	return shown


func test_stepping_back_through_a_hundred_lines_and_choosing_otherwise() -> void:
	add_ranked_party()
	var rewards := record_rewards()
	var opening := """~ start
do Relationships.apply_deed("bram", 20, "", {"unlimited": true})
Whom?
- Wren
	do Relationships.apply_deed("wren", 25, "chosen", {"once": "chosen"})
- Tom
	do Relationships.apply_deed("tom", 25, "chosen", {"once": "chosen"})
"""
	var line := 'do Relationships.apply_deed("%s", %d)\n%d {{Relationships.opening_tier("bram")}}\n'
	var resource := compile(opening + long_scene(line) + "=> END")
	var outcomes := []
	for steps_back: bool in [false, true]:
		Relationships.reset()
		var question: Dictionary = (await read_on(resource, "start", 1))[0]
		var choices: Array = question.line.responses
		if steps_back:
			var shown := [question] + await read_on(resource, choices[0].next_id, 100)
			rewards.clear()
			while shown:
				Relationships.restore(shown.pop_back().world)
				await frames(1)
			assert_eq(rewards, [])
		rewards.clear()
		var texts := (await read_on(resource, choices[1].next_id, 100)).map(
			func(each: Dictionary) -> String: return each.line.text
		)
		outcomes.append([texts, rewards.duplicate(), Relationships.save_state()])
	assert_eq(outcomes[1], outcomes[0])
	assert_eq(outcomes[0][0][-1], "99 cordial")
	assert_has(outcomes[0][1], ["tom", "friendly"])
