class_name VillageMenu
extends Control
## The title screen and the pause menu, with the options.

signal new_game_pressed
signal load_pressed
signal save_pressed

@export var storage: VillageStorage


func _ready() -> void:
	# A page cannot close its own tab: quitting would only freeze it.
	%Quit.visible = not OS.has_feature("web")
	# The taller buttons need its room.
	%Crest.visible = not DisplayServer.is_touchscreen_available()


func _unhandled_input(event: InputEvent) -> void:
	if visible and (event.is_action_pressed("menu") or event.is_action_pressed("ui_cancel")):
		accept_event()
		if %Options.visible:
			_show_options(false)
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
	_show_options(false)


func report(words: String) -> void:
	%Report.text = words
	%Report.visible = words != ""
	%Load.visible = storage.has_save()


func _show_options(shown: bool) -> void:
	%Options.visible = shown
	%Buttons.visible = not shown
	for first: Button in [%Fade, %Resume, %Load, %NewGame]:
		if first.is_visible_in_tree():
			first.grab_focus()
			return


func _set_option(value: Variant, option: String) -> void:
	storage.set_option(value, option)


func _quit() -> void:
	get_tree().quit()
