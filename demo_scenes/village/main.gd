class_name VillageGame
extends Node
## Joins the village's parts: places, the hedgehog, conversations and the save.
## Dialogue files call this script as [code]game[/code].

const TITLE := "Thistledown"
const PLACES := "res://demo_scenes/village/places/%s.tscn"
const CAST := "res://demo_scenes/village/village.cast.csv"
const PLAYTHROUGH := "res://demo_scenes/village/playthrough/playthrough.gd"

## Played once, after the rescue at the brook.
@export var rumour: JSON
## Played once, when every goal in the diary is met.
@export var ending: JSON

var place: VillagePlace

var _place_name := ""
# What _progress returned at the last save or load. It is empty on the title screen.
var _saved_progress := []
var _progress_being_saved := []

@onready var bag: VillageBag = $Bag
@onready var clock: VillageClock = $VillageClock
@onready var diary: VillageDiary = $Diary
@onready var storage: VillageStorage = $Storage
@onready var sounds: VillageSounds = $Sounds
@onready var dialogue: VillageDialogue = $Dialogue
@onready var hedgehog: VillageHedgehog = $Hedgehog
@onready var hud: VillageHud = %Hud
@onready var chat_box: VillageChatBox = %ChatBox
@onready var journal: VillageJournal = %Journal
@onready var menu: VillageMenu = %Menu
@onready var curtain: VillageCurtain = %Curtain


func _enter_tree() -> void:
	Relationships.load_cast(CAST)


func _ready() -> void:
	Relationships.gift_received.connect(diary.note_taste)
	clock.day_started.connect(_on_day_started)
	diary.goal_met.connect(sounds.play.bind("goal").unbind(1))
	dialogue.line_shown.connect(sounds.play.bind("line").unbind(3))
	menu.has_unsaved_play = _has_unsaved_play
	get_window().title = TITLE
	# A debug build would add "(DEBUG)" to the name of the browser's tab.
	DisplayServer.window_set_title.call_deferred(TITLE)
	$ScreenFit.fit()
	if "--playthrough" in OS.get_cmdline_user_args():
		var playthrough: GDScript = load(PLAYTHROUGH)
		add_child(playthrough.new())
	storage.load_options()
	clock.hour = 15.5
	go_to("street", "Title")
	menu.open(false)


func _process(_delta: float) -> void:
	var free := not is_busy()
	clock.running = free
	hedgehog.can_walk = free
	hud.visible = not menu.visible and not journal.visible
	hud.show_help(free)
	place.show_hour(clock.hour)
	place.show_cards(hud.visible)
	%Sideways.visible = hud.size.y > hud.size.x and DisplayServer.is_touchscreen_available()


func _unhandled_input(event: InputEvent) -> void:
	if is_busy():
		return
	if event.is_action_pressed("journal"):
		journal.open()
	elif event.is_action_pressed("menu"):
		menu.open(true)


func is_busy() -> bool:
	return dialogue.is_playing() or chat_box.visible or menu.visible or journal.visible


## Swaps the scene. Its villagers are freed, and their feelings live on in the world.
func go_to(place_name: String, arrive_at: String) -> void:
	if place:
		remove_child(place)
		place.queue_free()
	var scene: PackedScene = load(PLACES % place_name)
	_place_name = place_name
	place = scene.instantiate()
	add_child(place)
	hedgehog.enter(place, place.get_node(arrive_at).position.x)
	curtain.lift()


## Only the village's own clock moves. The RelationshipClock follows its signal.
func sleep(nights: int) -> void:
	clock.skip_to_dawn(nights)
	curtain.lift("Day %d" % clock.day)


func light_lanterns() -> void:
	clock.hour = 21.0
	go_to("street", "Festival")
	place.get_node("Festival").show()


## A villager who is in this place.
func folk(character_id: String) -> VillageFolk:
	return Relationships.meter(character_id).get_parent()


## Whether the daily limit took something off the last gift or deed.
func was_cut_short(character_id: String) -> bool:
	var lines: Array = Relationships.last_receipt(character_id).get("lines", [])
	return lines.any(func(line: Dictionary) -> bool: return line.cause == "daily_limit")


func new_game() -> void:
	for part: Node in [clock, bag, diary]:
		part.load_state({})
	Relationships.reset()
	go_to("inn", "Start")
	_saved_progress = _progress()
	menu.hide()
	_talk(place.get_node("Bram"), "arrival")


func save_game() -> void:
	menu.report("Saving...")
	var state := {
		"place": _place_name,
		"x": hedgehog.position.x,
		"clock": clock.save_state(),
		"bag": bag.save_state(),
		"diary": diary.save_state(),
	}
	_progress_being_saved = _progress()
	storage.write_save(state)


func load_game() -> void:
	var state := storage.load_save()
	if state.is_empty():
		menu.report("The saved game is damaged, or from a newer version. Nothing has changed.")
		return
	# The RelationshipClock passes no days for a clock that is set in the same frame as a load.
	clock.load_state(state.clock)
	bag.load_state(state.bag)
	diary.load_state(state.diary)
	go_to(state.place, "Start")
	hedgehog.enter(place, state.x)
	_saved_progress = _progress()
	menu.hide()


## Walking about and the passing hours are not worth a question.
func _progress() -> Array:
	var receipts := Relationships.characters().map(Relationships.last_receipt)
	var memories: Array = Relationships.of("pip").get_memories()
	return [clock.day, bag.save_state(), diary.save_state(), receipts, memories]


func _has_unsaved_play() -> bool:
	return not _saved_progress.is_empty() and _progress() != _saved_progress


func _talk(spot: VillageSpot, section := "") -> void:
	hedgehog.set_nearby(spot)
	_play(spot.dialogue, section if section else spot.section, spot)


func _play(tree: JSON, section: String, spot: VillageSpot = null) -> void:
	Relationships.begin_conversation()
	var names := {"Relationships": Relationships, "game": self, "bag": bag, "diary": diary}
	names.speaker = spot
	names.meter = spot.meter if spot is VillageFolk else null
	dialogue.play(tree, section, names)


func _on_dialogue_finished() -> void:
	%DialogueBox.hide()
	Relationships.end_conversation()
	if diary.has("brook") and not diary.has("rumour"):
		_play(rumour, "start")
	elif diary.goals_left().is_empty() and not diary.has("festival"):
		_play(ending, "start")


func _on_storage_save_finished(is_stored: bool) -> void:
	if is_stored:
		_saved_progress = _progress_being_saved
		menu.report("Saved.")
	elif OS.has_feature("web"):
		menu.report("Not saved: your browser's storage is full, or blocked for this site.")
	else:
		menu.report("Not saved. Check that the disk has room.")


func _on_storage_options_changed() -> void:
	Relationships.fade_enabled = storage.options.fade
	sounds.muted = not storage.options.sound


func _on_day_started(_day: int) -> void:
	sounds.play("dawn")
	# A value can rise overnight just by fading towards 0. Nobody should smile about that.
	place.propagate_call(&"show_resting_look")
	# Bram tells the guild before Clover tells Bram, so a rumour travels one step a night.
	Relationships.gossip("bram", "guild")
	Relationships.gossip("clover", "bram")
