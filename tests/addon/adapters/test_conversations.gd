extends "res://tests/support/case.gd"
## Our side of both dialogue addons, on nodes that have only their names and signals.

var manager: Node
var dialogic: Node


class Event:
	var event_name := ""


class Saves:
	extends Node
	var is_resuming := true


func before_each() -> void:
	Relationships.add_character("bram", {"daily_gain_limit": 1000})
	var lines := ["dialogue_started", "dialogue_ended", "got_dialogue", "passed_cue", "mutated"]
	manager = add_autoload("DialogueManager", lines)
	dialogic = add_autoload("Dialogic", ["timeline_started", "timeline_ended", "event_handled"])


func after_each() -> void:
	Relationships.end_conversation()
	manager.free()
	dialogic.free()


func add_autoload(title: String, signals: Array) -> Node:
	var node := Node.new()
	node.name = title
	for each: String in signals:
		node.add_user_signal(each)
	get_tree().root.add_child(node)
	return node


func opening_after(amount: float) -> String:
	Relationships.apply_deed("bram", amount)
	return Relationships.opening_tier("bram")


func play_event(title: String) -> void:
	var event := Event.new()
	event.event_name = title
	dialogic.emit_signal("event_handled", event)


func test_each_sign_of_dialogue_holds_the_tier_until_the_end() -> void:
	for sign_of_it: String in ["dialogue_started", "passed_cue", "mutated", "got_dialogue"]:
		manager.emit_signal(sign_of_it, null)
		assert_eq(opening_after(40), "neutral", sign_of_it)
		manager.emit_signal("passed_cue", "further")
		assert_eq(opening_after(0), "neutral", sign_of_it)
		manager.emit_signal("dialogue_ended", null)
		assert_eq([opening_after(0), opening_after(-40)], ["friendly", "neutral"])
		await frames(1)


func test_a_line_announced_after_the_end_begins_nothing() -> void:
	manager.emit_signal("passed_cue", "start")
	manager.emit_signal.call_deferred("got_dialogue", null)
	manager.emit_signal("dialogue_ended", null)
	await frames(2)
	assert_eq(opening_after(40), "friendly")


func test_a_conversation_cut_short_does_not_hold_the_next() -> void:
	var ways_on: Array[Callable] = [
		manager.emit_signal.bind("dialogue_started", null),
		Relationships.end_conversation,
		get_tree().scene_changed.emit,
	]
	for way_on in ways_on:
		manager.emit_signal("dialogue_started", null)
		opening_after(40)
		way_on.call()
		manager.emit_signal("passed_cue", "start")
		assert_eq(opening_after(-40), "friendly", str(way_on))


func test_a_new_game_ends_a_dialogue() -> void:
	manager.emit_signal("dialogue_started", null)
	Relationships.reset()
	assert_eq(opening_after(40), "friendly")


func test_a_jump_goes_on_with_the_conversation_and_a_new_timeline_does_not() -> void:
	dialogic.emit_signal("timeline_started")
	opening_after(40)
	for event: String in ["Jump", "Return"]:
		play_event(event)
		dialogic.emit_signal("timeline_started")
		assert_eq(opening_after(0), "neutral")
	play_event("Text")
	dialogic.emit_signal("timeline_started")
	assert_eq(opening_after(-40), "friendly")
	dialogic.emit_signal("timeline_ended")
	assert_eq(opening_after(0), "neutral")


func test_a_timeline_that_a_load_resumes_keeps_its_opening_tier() -> void:
	dialogic.emit_signal("timeline_started")
	opening_after(40)
	var saved := Relationships.save_state()
	dialogic.emit_signal("timeline_ended")
	var saves := Saves.new()
	saves.name = "RelationshipSaves"
	dialogic.add_child(saves)
	Relationships.load_state(saved)
	dialogic.emit_signal("timeline_started")
	assert_eq(opening_after(0), "neutral")
	dialogic.emit_signal("timeline_ended")
	assert_eq(opening_after(0), "friendly")


func test_a_line_from_one_addon_does_not_end_the_conversation_of_the_other() -> void:
	dialogic.emit_signal("timeline_started")
	opening_after(40)
	manager.emit_signal("passed_cue", "bark")
	manager.emit_signal("dialogue_ended", null)
	assert_eq(opening_after(0), "neutral")


func test_a_snapshot_goes_on_with_the_conversation_that_it_was_taken_in() -> void:
	var before: RefCounted = Relationships.snapshot()
	manager.emit_signal("passed_cue", "start")
	assert_eq(opening_after(40), "neutral")
	var during: RefCounted = Relationships.snapshot()
	manager.emit_signal("dialogue_ended", null)
	Relationships.restore(during)
	manager.emit_signal("mutated", {})
	assert_eq(opening_after(1), "neutral")
	Relationships.restore(before)
	assert_eq(opening_after(-40), "unfriendly")
	manager.emit_signal("passed_cue", "start")
	assert_eq(opening_after(40), "unfriendly")
