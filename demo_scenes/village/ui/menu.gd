class_name VillageMenu
extends Control
## The title screen and the pause menu, with the options.

signal new_game_pressed
signal load_pressed
signal save_pressed

@export var storage: VillageStorage

## Returns whether leaving this game would lose anything.
var has_unsaved_play: Callable

# What the question on show is about.
var _asked_action: Callable

@onready var guard: VillagePressGuard = $PressGuard


func _ready() -> void:
	# A page cannot close its own tab: quitting would only freeze it.
	%Quit.visible = not OS.has_feature("web")


func _unhandled_input(event: InputEvent) -> void:
	if visible and (event.is_action_pressed("menu") or event.is_action_pressed("ui_cancel")):
		accept_event()
		if not %Buttons.visible:
			_go_back()
		elif %Resume.visible:
			hide()


func open(playing: bool) -> void:
	show()
	%Resume.visible = playing
	%Save.visible = playing
	%Load.text = "Load saved game" if playing else "Continue"
	%Fade.set_pressed_no_signal(storage.options.fade)
	%Sound.set_pressed_no_signal(storage.options.sound)
	%Server.text = storage.options.server
	%Model.text = storage.options.model
	report("")
	_go_back()


## The decorations make way for larger buttons.
func fit_screen(is_small: bool) -> void:
	%Crest.visible = not is_small and not DisplayServer.is_touchscreen_available()
	%Subtitle.visible = not is_small
	%Credit.visible = not is_small


func report(words: String) -> void:
	%Report.text = words
	%Report.visible = words != ""
	%Load.visible = storage.has_save()


func _show_page(shown: Control) -> void:
	for page: Control in [%Buttons, %Options, %Question]:
		page.visible = page == shown
	for first: Button in [%Fade, %No, %Resume, %Load, %NewGame]:
		if first.is_visible_in_tree():
			first.grab_focus()
			return


func _go_back() -> void:
	_show_page(%Buttons)


## Does [param action] at once if that loses nothing, and otherwise asks first.
func _leave_game(action: Callable, yes: String) -> void:
	if not has_unsaved_play.call():
		action.call()
		return
	_asked_action = action
	%Yes.text = yes
	report("")
	_show_page(%Question)
	guard.start()


func _set_option(value: Variant, option: String) -> void:
	storage.set_option(value, option)


func _on_options_pressed() -> void:
	report("")
	_show_page(%Options)


func _on_new_game_pressed() -> void:
	_leave_game(new_game_pressed.emit, "Start again anyway")


func _on_load_pressed() -> void:
	_leave_game(load_pressed.emit, "Load anyway")


func _on_quit_pressed() -> void:
	_leave_game(get_tree().quit, "Quit anyway")


func _on_yes_pressed() -> void:
	_go_back()
	_asked_action.call()
