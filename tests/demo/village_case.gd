extends "res://tests/support/case.gd"
## Starts each test at the village's title screen, with saves in a folder of its own.

const Hands := preload("res://demo_scenes/village/playthrough/hands.gd")
const ScratchFolder := preload("res://demo_scenes/village/playthrough/scratch_folder.gd")
const FIRST_RELEASE_SAVE := "res://tests/demo/save_format_1.json"
const SECOND_RELEASE_SAVE := "res://tests/demo/save_format_2.json"
const EVERYONE := ["bram", "clover", "pip", "odile", "guild"]

var game: VillageGame
var hands: Hands
## Off by default, because a sound that is playing when Godot quits counts as a leak.
var with_sound := false

var _scratch := ScratchFolder.new()


func before_each() -> void:
	get_window().size = VillageScreenFit.DESIGN_SIZE
	game = load("res://demo_scenes/village/main.tscn").instantiate()
	game.get_node("Storage").folder = _scratch.path
	game.get_node("Storage").options.sound = with_sound
	add_child(game)
	hands = Hands.new()
	hands.game = game
	add_child(hands)
	await frames(2)


func after_each() -> void:
	Input.emulate_touch_from_mouse = false
	assert_eq(hands.failures, [])


func begin() -> void:
	await hands.pick(game.menu, "New game")
	await hands.answer(["Goodbye"])


func continue_from(save: String) -> void:
	DirAccess.copy_absolute(save, game.storage.folder.path_join("save.json"))
	game.menu.open(false)
	await hands.pick(game.menu, "Continue")


func restart_on_a_touchscreen() -> void:
	game.free()
	Input.emulate_touch_from_mouse = true  # Godot then reports a touchscreen.
	await before_each()
	hands.device = Hands.Device.TOUCH


## The words of the choices on show.
func choices() -> Array:
	var buttons := game.find_child("Choices").get_children()
	return buttons.filter(func(each): return each.visible).map(func(each): return each.text)
