class_name VillageHud
extends Control
## The day, the bag, what to try next, and the controls for the device last used.

signal journal_pressed
signal menu_pressed

const KEYS_HELP := "Walk: A, D or arrow keys     Talk and use: E     Or click on anything"
const PAD_HELP := "Walk: stick or D-pad     Talk and use: A"

@export var clock: VillageClock
@export var bag: VillageBag
@export var diary: VillageDiary


func _process(_delta: float) -> void:
	%Day.text = clock.describe()


func _input(event: InputEvent) -> void:
	if event.is_pressed():
		var pad := event is InputEventJoypadButton or event is InputEventJoypadMotion
		%Help.text = PAD_HELP if pad else KEYS_HELP
		%JournalButton.text = "Journal (Y)" if pad else "Journal (J)"
		%MenuButton.text = "Menu (Start)" if pad else "Menu (Esc)"


func show_help(shown: bool) -> void:
	%Footer.visible = shown


func show_bag() -> void:
	for slot: Button in %Bag.get_children():
		slot.text = str(bag.count(slot.name))
		slot.visible = bag.count(slot.name) > 0 or slot.name == "acorn"


func show_goals() -> void:
	var left := diary.goals_left()
	%Goal.text = VillageDiary.GOALS[left[0]] if left else "Thistledown is home now. Stay a while."


func cheer(goal: String) -> void:
	%Cheer.text = goal
	$AnimationPlayer.stop()
	$AnimationPlayer.play("cheer")
