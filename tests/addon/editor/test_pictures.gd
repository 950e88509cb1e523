@tool
extends "res://tests/support/debugger_case.gd"
## Takes the manual's pictures of the editor, and checks that nothing widens a dock.
## Run it with --slow, and with TEST_SCREENSHOTS set to a folder.

const DISPLAY := true
const TIMEOUT_SECONDS := 120
const THEMES: Array[String] = ["Default", "Light"]


func test_slow_the_inspector_fits_the_default_dock_in_both_themes() -> void:
	var meter: RelationshipMeter = (await open_scene([RelationshipMeter.new()])).get_child(0)
	meter.character_id = "{parent}"
	var width := EditorInterface.get_inspector().size.x
	var pictures := {}
	for theme in THEMES:
		await use_theme(theme)
		var subjects := _subjects(meter)
		for title: String in subjects:
			await subjects[title].call()
			await wait(0.5)
			assert_eq(EditorInterface.get_inspector().size.x, width, title)
			pictures[title + theme] = await picture_of(EditorInterface.get_inspector())
	var find := func(title: String) -> Image: return pictures[title]
	for theme in THEMES:
		var row := pictures.keys().filter(func(title: String): return title.ends_with(theme))
		save_side_by_side("inspector-" + theme.to_lower(), row.map(find))
	var chosen := ["meterDefault", "profileLight", "personalityDefault"]
	save_side_by_side("editor-inspector", chosen.map(find), 600)
	save_side_by_side("forecast-inspector", [pictures.forecastDefault], 684)


func test_slow_the_debugger_in_both_themes() -> void:
	var tab := await play(VILLAGE)
	await until(func(): return "Bram: friendly" in words_in(tab), "the game answers")
	for turn in 3:
		press(tab, "Pass Days" if turn == 1 else "Do Deed")
		await wait(1.0)
	var pictures := {}
	for theme in THEMES:
		await use_theme(theme)
		var pages := []
		for page: String in ["History", "Why", "Opinions", "Rumours"]:
			tab.find_child(page, true, false).show()
			await wait(1.5)
			pages.append(await picture_of(tab))
		save_stacked("debugger-" + theme.to_lower(), pages)
		pictures[theme] = pages
	save_stacked("editor-debugger", [pictures.Default[1], pictures.Light[3]])
	EditorInterface.stop_playing_scene()


func test_slow_the_debugger_shows_play() -> void:
	var tab := await play(SAGA)
	await until(func(): return "waits for a promotion" in words_in(tab), "the game answers")
	var pages := []
	for page: String in ["History", "Why", "Data"]:
		tab.find_child(page, true, false).show()
		await wait(1.5)
		pages.append(await picture_of(tab))
	save_stacked("debugger-play", pages)
	EditorInterface.stop_playing_scene()


func _subjects(meter: RelationshipMeter) -> Dictionary:
	return {
		"meter": _show_meter.bind(meter, null, ""),
		"preset": _show_meter.bind(meter, preset("hearts"), "profile"),
		"forecast": _show_forecast.bind(meter),
		"profile": _show_profile,
		"personality": _show_personality,
		"mode": inspect.bind(preset("courtship").modes[2].duplicate()),
	}


func _show_meter(meter: RelationshipMeter, profile: Resource, unfolded: String) -> void:
	meter.profile = profile
	meter.mode = ""
	await inspect(meter)
	inspector_part("TierLines").folded = profile != null
	if unfolded:
		await unfold(row_of(unfolded))


func _show_forecast(meter: RelationshipMeter) -> void:
	await unfold(row_of("profile"))
	meter.profile = preset("courtship")
	meter.mode = "suitor"
	await frames(5)
	inspector_part("TierLines").folded = true
	inspector_part("PacingForecast").folded = false


func _show_profile() -> void:
	inspector_part("TierLines").folded = false
	inspector_part("PacingForecast").folded = true
	await inspect(preset("companion").duplicate_deep(Resource.DEEP_DUPLICATE_ALL))
	await unfold(row_of("tiers"))


func _show_personality() -> void:
	var tastes := {"loved": ["melon", "honey bun", "sweet"], "hated": ["fish"]}
	tastes.values = {"mercy": 6, "greed": -4}
	await inspect(make("RelationshipPersonality", tastes))
