extends "res://tests/support/case.gd"
## Starts each test at the village's title screen, with saves in a folder of its own.

const Hands := preload("res://demo_scenes/village/playthrough/hands.gd")

var game: VillageGame
var hands: Hands
## Off by default, because a sound that is playing when Godot quits counts as a leak.
var with_sound := false

var _scratch := DirAccess.create_temp("village_test")


func before_each() -> void:
	game = load("res://demo_scenes/village/main.tscn").instantiate()
	game.get_node("Storage").folder = _scratch.get_current_dir()
	game.get_node("Storage").options.sound = with_sound
	add_child(game)
	hands = Hands.new()
	hands.game = game
	add_child(hands)
	await frames(2)


func after_each() -> void:
	assert_eq(hands.failures, [])


func begin() -> void:
	await hands.pick(game.menu, "New game")
	await hands.answer(["Goodbye"])
