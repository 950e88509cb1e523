@tool
extends "res://tests/support/editor_case.gd"

const TIMEOUT_SECONDS := 150
const GAME := """extends Node2D
func _ready() -> void:
	$RelationshipMeter.apply_deed(8, "swept")
	$RelationshipMeter.give_gift("bun")
	var companion := load("res://addons/relationship_meter/presets/companion.tres")
	get_node("/root/Relationships").add_character("Wren", {"profile": companion})
	for index in 300:
		get_node("/root/Relationships").add_character("extra%d" % index)
"""


func test_the_plugin_is_switched_off_and_on_ten_times() -> void:
	await inspect((await open_scene([RelationshipMeter.new()])).get_child(0))
	for turn in 20:
		var enabled := turn % 2 == 1
		EditorInterface.set_plugin_enabled("relationship_meter", enabled)
		await frames(2)
		assert_eq(_tabs().size(), int(enabled))
		assert_eq(ProjectSettings.has_setting("autoload/Relationships"), enabled)


func test_the_tab_sees_a_running_games_deeds_and_acts_on_it() -> void:
	var tab := await _play()
	await until(func(): return _receipts(tab).size() == 2, "the game's own deeds arrive")
	assert_eq(_receipts(tab), ["Day 0, bun: +12 loved, -5 daily limit = +7", "Day 0, swept: +8"])
	assert_eq(_rows(tab)[0], ["Bram", "player", "15", "neutral"])
	assert_has(words_in(tab), "Showing 200 of 303")
	assert_eq(_rows(tab)[-1][0], "extra197 (no node)")

	press(tab, "Pass Days")
	press(tab, "Do Deed")
	await until(func(): return _rows(tab)[0][2] == "25", "a day, then a deed of 10")
	press(tab, "Set Value")
	await until(func(): return _receipts(tab)[0] == "Day 1, set: -15 set", "a value of 10")

	var search: LineEdit = tab.find_children("*", "LineEdit", true, false)[0]
	for wanted: String in ["(Bram/Private)", "Wren"]:
		search.text = wanted.to_lower()
		await until(func(): return _rows(tab).size() == 1 and wanted in _rows(tab)[0][0], wanted)
	_tree(tab).get_root().get_child(0).select(0)
	await until(func(): return "Wren: cordial" in words_in(tab), "the companion is chosen")
	var deeds: OptionButton = tab.find_children("*", "OptionButton", true, false)[0]
	deeds.select(range(deeds.item_count).map(deeds.get_item_text).find("lie"))
	press(tab, "Perform")
	await until(func(): return "rift hurt" in words_in(tab), "the lie lands")

	var timer: Timer = tab.find_children("*", "Timer", false, false)[0]
	assert_false(timer.is_stopped())
	tab.get_parent().current_tab = 0
	await frames(2)
	assert_true(timer.is_stopped(), "a closed tab asks nothing")
	EditorInterface.stop_playing_scene()


func _play() -> Control:
	# Saving before the run would draw a thumbnail.
	EditorInterface.get_editor_settings().set_setting("run/auto_save/save_before_running", false)
	var personality := make("RelationshipPersonality", {"loved": ["bun"]})
	var meter := make("RelationshipMeter", {"character_id": "{parent}", "personality": personality})
	var private := make("RelationshipMeter", {"name": "Private"})
	var root := await open_scene([meter, private, RelationshipClock.new()])
	FileAccess.open("res://game.gd", FileAccess.WRITE).store_string(GAME)
	root.set_script(load("res://game.gd"))
	save_scene()
	ProjectSettings.set_setting("editor/run/main_run_args", "--headless --max-fps 20")
	ProjectSettings.save()
	await frames(3)
	EditorInterface.play_custom_scene(root.scene_file_path)
	await frames(3)
	var tab: Control = _tabs()[0]
	var holder: Node = tab
	while holder is Control:
		holder.show()
		holder = holder.get_parent()
	return tab


func _tabs() -> Array[Node]:
	return editor_part("EditorDebuggerNode").find_children("Relationships", "Control", true, false)


func _tree(tab: Control) -> Tree:
	return tab.find_children("*", "Tree", true, false)[0]


func _rows(tab: Control) -> Array:
	var items := _tree(tab).get_root().get_children()
	return items.map(func(item: TreeItem): return range(4).map(item.get_text))


func _receipts(tab: Control) -> Array:
	var list: ItemList = tab.find_children("*", "ItemList", true, false)[0]
	return range(list.item_count).map(list.get_item_text)
