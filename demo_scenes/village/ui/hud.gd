class_name VillageHud
extends Control
## The day, the bag, what to try next, and the controls for the device last used.

signal journal_pressed
signal menu_pressed

## The help line and the two buttons' words.
const BY_KEYS: Array[String] = [
	"Walk: A, D or arrow keys     Talk and use: E     Or click on anything",
	"Journal (J)",
	"Menu (Esc)",
]
const BY_PAD: Array[String] = [
	"Walk: stick or D-pad     Talk and use: A", "Journal (Y)", "Menu (Start)"
]
const BY_TOUCH: Array[String] = [
	"Tap the ground to walk. Tap anyone or anything to go to it.", "Journal", "Menu"
]

@export var clock: VillageClock
@export var bag: VillageBag
@export var diary: VillageDiary


func _process(_delta: float) -> void:
	%Day.text = clock.describe()


func _input(event: InputEvent) -> void:
	# Each touch also arrives as an emulated click.
	if not event.is_pressed() or event.device == InputEvent.DEVICE_ID_EMULATION:
		return
	if event is InputEventScreenTouch:
		_show_controls(BY_TOUCH)
	elif event is InputEventJoypadButton or event is InputEventJoypadMotion:
		_show_controls(BY_PAD)
	else:
		_show_controls(BY_KEYS)


func show_help(shown: bool) -> void:
	%Footer.visible = shown


func show_bag() -> void:
	for slot: Button in %Bag.get_children():
		slot.text = str(bag.count(slot.name))
		slot.visible = bag.count(slot.name) > 0 or slot.name == "acorn"


func show_goals() -> void:
	var left := diary.goals_left()
	%Goal.text = VillageDiary.GOALS[left[0]] if left else "Thistledown is home now. Stay a while."
	%Goal.icon = VillageJournal.TO_DO if left else VillageJournal.DONE


func cheer(goal: String) -> void:
	%Cheer.text = goal
	$AnimationPlayer.stop()
	$AnimationPlayer.play("cheer")


func _show_controls(words: Array[String]) -> void:
	%Help.text = words[0]
	%JournalButton.text = words[1]
	%MenuButton.text = words[2]
