@tool
extends "res://tests/support/debugger_case.gd"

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
		assert_eq(tabs().size(), int(enabled))
		assert_eq(ProjectSettings.has_setting("autoload/Relationships"), enabled)


func test_the_tab_sees_a_running_games_deeds_and_acts_on_it() -> void:
	var tab := await play(GAME)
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
	var deeds := _drop_down(tab, "Named deed")
	deeds.select(range(deeds.item_count).map(deeds.get_item_text).find("lie"))
	press(tab, "Perform")
	await until(func(): return "rift hurt" in words_in(tab), "the lie lands")

	var timer: Timer = tab.find_children("*", "Timer", false, false)[0]
	assert_false(timer.is_stopped())
	tab.get_parent().current_tab = 0
	await frames(2)
	assert_true(timer.is_stopped(), "a closed tab asks nothing")
	EditorInterface.stop_playing_scene()


func test_the_tab_explains_a_value_and_draws_opinions_and_rumours() -> void:
	var tab := await play(VILLAGE)
	tab.find_children("*", "LineEdit", true, false)[0].text = ""
	await until(func(): return "Showing 9 of 9" in words_in(tab), "the village is listed")
	_tree(tab).get_root().get_child(0).select(0)
	await until(func(): return _lines(tab, "Promises") == ["fence: 2 days left"], "the promise")
	assert_eq(_lines(tab, "Reasons"), ["+30 charm", "-10 thief", "+8 swept"])
	var modifiers := ["charm: +30, 3 days left", "festival: gains x2, no end"]
	assert_eq(_lines(tab, "Modifiers"), modifiers + ["thief: -10, 14 days left, from Moss"])

	var felt := ["Pip: 60 friendly > Bram", "Moss: -45 unfriendly > Bram"]
	felt += ["Bram > Hazel: 35 friendly", "Bram > player: 28 friendly"]
	await open_page(tab, "Opinions")
	assert_eq(arrows(tab, "Opinions"), felt)

	await open_page(tab, "Rumours")
	var told := arrows(tab, "Rumours")
	told.sort()
	assert_has(words_in(tab), "14 days left. Showing 4 of 4")
	assert_eq(told, ["Bram: -10 > Pip: -5", "Moss: -20 > Bram: -10", "Moss: -20 > Hazel: -10"])
	press(tab, "Pip: -5")
	await until(func(): return "Pip: neutral" in words_in(tab), "a click chooses that one")

	var wren := _rows(tab).map(func(row: Array): return row[0]).find("Wren (no node)")
	_tree(tab).get_root().get_child(wren).select(0)
	await until(func(): return "mode villager  |  ceiling hearts_10" in words_in(tab), "Wren")
	_drop_down(tab, "Mode").select(1)
	press(tab, "Set Mode")
	await until(func(): return "mode suitor  |  ceiling hearts_8" in words_in(tab), "the new mode")
	EditorInterface.stop_playing_scene()


func test_the_tab_shows_what_play_has_done_and_promotes() -> void:
	var tab := await play(SAGA)
	# The tab keeps the last game's rows until this game has answered.
	await until(func(): return _tree(tab).get_root() and "Baby" in str(_rows(tab)), "the cast")
	var names := _rows(tab).map(func(row: Array): return row[0])
	_tree(tab).get_root().get_child(names.find("Bram")).select(0)
	await until(func(): return "friendly waits for a promotion" in words_in(tab), "Bram is chosen")
	assert_has(names, "Baby (spawned, no node)")
	assert_has(names, "Moss (retired, no node)")
	assert_eq(_receipts(tab), ["Day 0, swept: +20, +20 easy, -10 promotion = +30"])
	assert_eq(_lines(tab, "Reasons"), ["+30 swept", "-5 attitude to peasant"])
	tab.find_child("Data", true, false).show()
	await until(func(): return _lines(tab, "World data") == ["chapter: 3"], "the world's data")
	assert_eq(_lines(tab, "Relationship data"), ['debts: {"ale": 2}'])
	press(tab, "Promote")
	await until(func(): return "waits for a promotion" not in words_in(tab), "the promotion")
	EditorInterface.stop_playing_scene()


func _tree(tab: Control) -> Tree:
	return tab.find_children("*", "Tree", true, false)[0]


func _rows(tab: Control) -> Array:
	var items := _tree(tab).get_root().get_children()
	return items.map(func(item: TreeItem): return range(4).map(item.get_text))


func _receipts(tab: Control) -> Array:
	return _lines(tab, "Receipts")


func _lines(tab: Control, title: String) -> Array:
	var list: ItemList = tab.find_child(title, true, false).get_child(1)
	return range(list.item_count).map(list.get_item_text)


func _drop_down(tab: Control, title: String) -> OptionButton:
	var all := tab.find_children("*", "OptionButton", true, false)
	return all.filter(func(each: Control): return each.accessibility_name == title)[0]
