extends "res://tests/support/case.gd"
## A hundred lines of a story are stepped back through, and the first choice is made otherwise.

const CAST := ["ada", "tom", "wren"]
const LINES := 100

# Every toast, trigger and signal that a game might reward, in order.
var rewards := []
var clock: RelationshipClock


func before_each() -> void:
	clock = add_node("RelationshipClock")
	var ranks: RelationshipProfile = preset("plain").duplicate_deep(Resource.DEEP_DUPLICATE_ALL)
	ranks.tiers[2].needs_promotion = true
	Relationships.add_character("guild")
	Relationships.add_character("ada", {"profile": preset("courtship")})
	Relationships.add_character("tom", {"profile": ranks, "faction": "guild"})
	Relationships.add_character("wren", {"profile": preset("companion")})
	var toasts := RelationshipToasts.new()
	toasts.show_deeds = true
	toasts.max_toasts = 1000
	add_child(toasts)
	toasts.toast_shown.connect(note.bind("toast"))
	var trigger := RelationshipTrigger.new()
	trigger.character_id = "tom"
	trigger.condition = RelationshipTrigger.Condition.PROMOTION_READY
	add_child(trigger)
	trigger.triggered.connect(note.bind("tom", "", "rank-up scene"))
	Relationships.milestone_reached.connect(note.bind("milestone"))
	Relationships.tier_changed.connect(note)
	Relationships.promise_ended.connect(note)


func note(id: String, what: String, kind: Variant) -> void:
	rewards.append([id, what, kind])


func play_line(number: int, chosen: String) -> void:
	var id: String = CAST[number % 3]
	if number == 0:
		Relationships.apply_deed(chosen, 25, "chosen", {"once": "chosen"})
		Relationships.spawn_character(chosen + "s_cat")
	match number % 10:
		3:
			Relationships.give_gift(id, "bun")
		4:
			Relationships.add_modifier(id, "charm", 10, {"days": 2, "fades": true})
		5:
			Relationships.make_promise(chosen, "promise_%d" % number, 1)
		6:
			Relationships.promote("tom")
			Relationships.take_milestone("ada")
		7:
			Relationships.remember(id, "Line %d with %s" % [number, chosen])
		9:
			clock.advance_days(1)
		_:
			Relationships.apply_deed(id, 90 if id == "ada" else 9, "line_%d" % number)
	if number == LINES - 1:
		Relationships.set_retired(chosen, true)
	Relationships.set_world_data("line", number)


## Returns a snapshot from before each line.
func read_story(chosen: String) -> Array:
	var earlier := []
	rewards = []
	for number in LINES:
		earlier.append(Relationships.snapshot())
		play_line(number, chosen)
	return earlier


func test_choosing_otherwise_gives_the_world_of_having_chosen_so_at_first() -> void:
	await frames(2)
	read_story("tom")
	var at_first := [Relationships.save_state(), rewards]
	var kinds := rewards.map(func(reward: Array) -> String: return str(reward[2]))
	for kind: String in ["toast", "rank-up scene", "milestone", "friendly", "false"]:
		assert_has(kinds, kind)
	Relationships.reset()
	var earlier := read_story("wren")
	assert_ne(Relationships.save_state(), at_first[0])
	rewards = []
	while earlier:
		Relationships.restore(earlier.pop_back())
		await frames()
	assert_eq(rewards, [])
	read_story("tom")
	assert_eq([Relationships.save_state(), rewards], at_first)
