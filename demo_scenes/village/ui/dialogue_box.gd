class_name VillageDialogueBox
extends Control
## Shows the runner's lines and choices, and tells it when the player moves on.

signal answered(choice: int)

const LETTERS_PER_SECOND := 90.0
## Choices that would be taller than this go in two columns.
const COLUMN_HEIGHT := 150.0

var _letters := 0.0
var _buttons: Array[Button] = []

@onready var text: Label = %Text
@onready var choices: GridContainer = %Choices
@onready var guard: VillagePressGuard = $PressGuard


func _process(delta: float) -> void:
	_letters += LETTERS_PER_SECOND * delta
	text.visible_characters = int(_letters)
	%More.visible = not choices.visible and not _is_typing()


func _gui_input(event: InputEvent) -> void:
	if event is InputEventMouseButton and event.pressed and event.button_index == 1:
		_move_on()


func _unhandled_input(event: InputEvent) -> void:
	if not visible:
		return
	if event.is_action_pressed("ui_cancel") and choices.visible:
		_buttons[-1].grab_focus()
	elif event.is_action_pressed("interact") or event.is_action_pressed("ui_cancel"):
		_move_on()
	accept_event()


func show_line(who: String, words: String, options: Array[Dictionary]) -> void:
	show()
	%Who.text = who
	%Who.visible = who != ""
	text.text = words
	text.theme_type_variation = &"" if who else &"Narration"
	text.visible_characters = 0
	_letters = 0.0
	# They stay in the tree for this frame: the end of a touch is still on its way to one.
	for old in _buttons:
		old.hide()
		old.queue_free()
	_buttons.clear()
	for option in options:
		_add_choice(option.text, option.item)
	choices.visible = not options.is_empty()
	if options:
		var height := _buttons[0].get_minimum_size().y * options.size()
		choices.columns = 1 if height <= COLUMN_HEIGHT else 2
		# A choice with an item may spend it, so such a list starts on its way out.
		var has_items := options.any(func(option: Dictionary) -> bool: return option.item != "")
		_buttons[-1 if has_items else 0].grab_focus()
		guard.start()
	else:
		guard.stop()


func _add_choice(words: String, item: String) -> void:
	var button := Button.new()
	button.text = words
	button.icon = VillageBag.icon(item) if item else null
	button.alignment = HORIZONTAL_ALIGNMENT_LEFT
	button.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	button.pressed.connect(answered.emit.bind(_buttons.size()))
	_buttons.append(button)
	choices.add_child(button)


func _is_typing() -> bool:
	return _letters < text.text.length()


func _finish_typing() -> void:
	_letters = text.text.length()


func _move_on() -> void:
	if _is_typing():
		_finish_typing()
	elif not choices.visible:
		answered.emit(0)
