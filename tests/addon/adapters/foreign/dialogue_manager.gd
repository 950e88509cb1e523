extends "example_case.gd"

var example: Resource = load("res://examples/dialogue/bram.dialogue")
var resources := [example]


func after_each() -> void:
	await frames(2)
	# Dialogue Manager 4 leaves each line that it played pointing at its resource, which then leaks.
	for resource: Resource in resources:
		for line: Dictionary in resource.lines.values():
			line.erase("resource")


func play(choice: String) -> Array:
	var resource := example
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
