extends "res://tests/support/case.gd"
## What the example conversation says in either addon.

const GREETING := "What will it be?"


func before_each() -> void:
	add_node("RelationshipClock")
	add_child(load("res://examples/dialogue/cast.gd").new())


## Plays the example, picks the choice that holds these words, and returns every line shown.
func play(_choice: String) -> Array:
	await frames(1)
	return []


func check_example() -> void:
	var lines := await play("bun")
	assert_eq(lines, [GREETING, "Well?", 3, "My favourite!", "I would put us at 53 out of 100."])
	lines = await play("roof")
	assert_eq(lines, [GREETING, "Well?", 3, "So you did.", "I would put us at 55 out of 100."])
	Relationships.apply_deed("bram", 8)
	lines = await play("barrel")
	assert_eq(lines[3], "I had you wrong when you came in.")
	assert_eq(Relationships.last_receipt("bram").reason, "carried a barrel")
	assert_eq(Relationships.opening_tier("bram"), "warm")
	Relationships.apply_deed("pip", 500)
	add_node("RelationshipMeter", {"character_id": "bram", "sets_rules": false}).set_value(90)
	lines = await play("back room")
	assert_eq(lines.slice(0, 2), ["There you are! Sit by the fire.", "Pip speaks well of you."])
	assert_eq(lines.slice(3), [4, "Poems. Tell no one.", "I would put us at 90 out of 100."])


## The cast for the lines that try options, modes, modifiers, promises, reactions and rumours.
func add_party() -> void:
	for row in [["wren", 6], ["tom", -4]]:
		var values := make("RelationshipPersonality", {"values": {"mercy": row[1]}})
		Relationships.add_character(row[0], {"personality": values})
	Relationships.add_character("ada", {"profile": preset("courtship")})


## What those lines must say, in either addon.
func check_story(lines: Array) -> void:
	assert_eq(
		lines,
		[
			"Reward 300",
			"Done.",
			"Gift 330",
			"married hearts_2",
			"Charmed 30",
			"Plain 0",
			"Promised.",
			"Kept 7",
			"Party 13 -4",
			"Heard.",
			"Rumour 3 -9",
			"Cleared 13 -4",
		]
	)


## The cast for the lines that try promotions, quality, milestones, promises and retirement.
func add_ranked_party() -> void:
	var ranks: RelationshipProfile = preset("plain").duplicate_deep(Resource.DEEP_DUPLICATE_ALL)
	ranks.tiers[2].needs_promotion = true
	for id: String in ["wren", "tom"]:
		Relationships.add_character(id, {"profile": ranks})
	var tastes := make("RelationshipPersonality", {"loved": ["daisy"]})
	Relationships.add_character("ada", {"profile": preset("courtship"), "personality": tastes})


func check_ranks(lines: Array) -> void:
	var expected := ["Waits friendly", "Now friendly", "Gift 120", "Took hearts_4", "Left 25"]
	assert_eq(lines, expected)


## A hundred lines of dialogue, each after a deed. [param line] takes an id, an amount and a number.
func long_scene(line: String) -> String:
	var text := ""
	for number in 100:
		text += line % [["wren", "tom", "ada"][number % 3], [3, 2, 30, -1][number % 4], number]
	return text


## Toasts and rewards, as they come.
func record_rewards() -> Array:
	var rewards := []
	var toasts := RelationshipToasts.new()
	toasts.show_deeds = true
	toasts.max_toasts = 1000
	add_child(toasts)
	toasts.toast_shown.connect(func(_id: String, text: String) -> void: rewards.append(text))
	for title: String in ["promotion_ready", "milestone_reached"]:
		Relationships.connect(title, _note_reward.bind(rewards))
	return rewards


func _note_reward(id: String, reward: String, rewards: Array) -> void:
	rewards.append([id, reward])
