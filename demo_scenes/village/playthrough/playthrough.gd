extends "res://demo_scenes/village/playthrough/hands.gd"
## Plays the whole story when the game is run with "-- --playthrough". It prints each step,
## and exits with 0 only if every one went as expected.

const ErrorCount := preload("error_count.gd")
const ScratchFolder := preload("scratch_folder.gd")
const GAME_SECONDS_PER_FRAME := 0.15

var _passed := 0
var _toasts: Array[String] = []
var _errors := ErrorCount.new()
var _scratch := ScratchFolder.new()


func _enter_tree() -> void:
	game = get_parent()
	game.storage.folder = _scratch.path
	OS.add_logger(_errors)
	super()


func _ready() -> void:
	# However slow this machine is, days pass only by sleeping.
	game.clock.seconds_per_hour = 3600.0
	game.get_node("%Toasts").toast_shown.connect(
		func(_id: String, text: String) -> void: _toasts.append(text)
	)
	var chapters: Array[Callable] = [
		_gifts, _friendly, _week_away, _turned_out, _pip, _rift, _basket, _odile, _saving, _ending
	]
	await _frames(2)
	for index in chapters.size():
		device = (index % Device.size()) as Device
		if failures.is_empty():
			var title := chapters[index].get_method().capitalize()
			print("%s, by %s" % [title, Device.find_key(device).to_lower()])
			await chapters[index].call()
	await _fall_silent()
	_check("The log has no errors", _errors.count, 0)
	OS.remove_logger(_errors)
	for failure in failures:
		print("  FAILED  ", failure)
	print("Playthrough: %d passed, %d failed" % [_passed, failures.size()])
	get_tree().quit(1 if failures else 0)


## Hurries as much as it can without striding past a spot in one frame.
func _process(delta: float) -> void:
	Engine.time_scale = clampf(Engine.time_scale * GAME_SECONDS_PER_FRAME / delta, 1.0, 30.0)


func _gifts() -> void:
	var quit: Button = game.menu.get_node("%Quit")
	_check("Quit is offered, except on the web", quit.visible != OS.has_feature("web"))
	await pick(game.menu, "New game")
	await answer(["Give a gift", "Glazed bun"])
	_check("Bram loves the glazed bun", Relationships.value("bram"), 12.0)
	await answer(["Give a gift", "Apple", "Goodbye"])
	_check("The day's limit cuts the apple", Relationships.value("bram"), 15.0)
	_check("and Bram says so", "enough spoiling" in heard)
	await use("BackDoor")
	_check("The back room is shut to a stranger", game.place.name, &"Inn")
	await use("Bed", ["Sleep"])
	_check("A night costs 4 acorns", [game.bag.count("acorn"), Relationships.day], [8, 1])


func _friendly() -> void:
	await use("FrontDoor")
	await use("Clover", ["Buy", "Glazed bun", "That's all", "Goodbye"])
	await use("InnDoor")
	await use("Bram", ["Give a gift", "Glazed bun", "Give a gift", "Mint tea", "Ask about"])
	_check("A second day of gifts makes Bram friendly", _bram(), ["friendly", 30.0])
	_check("The jar shows it", game.place.find_child("Jar").get_summary().contains("Friendly"))
	_check("His greeting changes", game.folk("bram").greeting.text, "Welcome home, friend!")
	_check("His answers keep to the tier this talk began in", "Between us" not in heard)
	_check("The guild has its own opinion", Relationships.tier("guild"), "neutral")
	await answer(["Goodbye"])
	await use("Bram", ["Be rude", "soup", "Goodbye"])
	_check("A slight does not lose the tier", _bram(), ["friendly", 24.0])
	await use("Bed", ["Not tonight"])
	_check("A friend's bed is cheaper", "2 acorns" in heard)
	await use("BackDoor")
	_check("The back room opens", game.place.name, &"BackRoom")
	await use("Door")
	await use("FrontDoor")


func _week_away() -> void:
	await use("Pip", ["The hills", "Goodbye"])
	await use("Road", ["Leave for a week"])
	_check("A week away fades Bram while the inn is unloaded", _bram(), ["neutral", 12.0])
	await use("Road", ["Leave for a week"])
	await use("Pip", ["Goodbye"])
	_check("Pip remarks on the absence", "I counted" in heard)
	_check("and remembers where you are from", "your hills" in heard)


func _turned_out() -> void:
	await use("InnDoor")
	await use("Bram", ["Be rude", "damp hole", "Be rude", "damp hole"])
	_check("Insults make Bram unfriendly", _bram(), ["unfriendly", -50.0])
	_check("He turns you out", game.place.name, &"Street")
	for _day in 2:
		await use("AppleTree")
		await use("InnDoor", ["Leave a gift", "Apple", "Apologise", "Walk away"])
		await use("Haystack", ["Sleep"])
	_check("The door stays shut at the very edge of the gap", _bram(), ["unfriendly", -20.0])
	await use("InnDoor", ["Apologise"])
	_check("A third apology opens it", [game.place.name, _bram()[0]], [&"Inn", "neutral"])
	await use("FrontDoor")


func _pip() -> void:
	await use("Brook", ["Hop across"])
	_check("Without Pip's trust, nobody comes to the brook", "SPLASH" in heard)
	var affection: float = Relationships.axis("pip", "affection")
	await use("Clover", ["pebbles"])
	_check("Pip sees cruelty to Clover", Relationships.axis("pip", "affection") < affection)
	await use("Pip", ["Talk", "on her mind", "best acorn", "old boot", "Offer", "Back", "Goodbye"])
	_check("and brings it up", "said to Clover" in heard)
	await use("AppleTree")
	await use("Pip", ["Talk", "Hand over", "the road", "the road", "Back", "Goodbye"])
	await use("Brook", ["Hop across"])
	_check("Trusted, she turns up when it counts", game.bag.count("honey"), 1)
	_check("Clover blames the hedgehog for her basket", _believers(), ["clover"])


func _rift() -> void:
	var pip := game.folk("pip").meter
	await use("Pip", ["Not just now", "Nobody wants"])
	await use("Pip", ["took it badly"])
	_check("Cruel words hurt Pip, and half an apology is no use", pip.get_rift_stage(), "hurt")
	await answer(["I'm sorry"])
	for _moment in 12:
		if pip.get_rift_stage() != "ready":
			await answer(["Sit" if pip.get_rift_stage() == "proving" else "Wait quietly"])
	_check("After an apology and patience, she is ready to talk", pip.get_rift_stage(), "ready")
	await answer(["too quiet", "Goodbye"])
	_check("Talking mends the rift", pip.get_rift_stage(), "none")


func _basket() -> void:
	await use("Pip", ["I promise", "Goodbye"])
	_check("Pip has a promise with a due day", _days_to_find_basket(), [2])
	await use("Haystack", ["Sleep"])
	_check("Overnight, Bram hears the rumour", _believers(), ["bram", "clover"])
	_check("A toast says so", "Clover told Bram the rumour" in _toasts)
	_check("The journal says why", "Thinks you took the basket: -9" in await _why("Bram"))
	await use("Pip", ["Goodbye"])
	await use("Haystack", ["Dig"])
	await use("Haystack", ["Sleep"])
	await use_menu(["Save", "Load saved game"])
	_check("The next night, the guild hears it", _believers(), ["bram", "clover", "guild"])
	_check("The promise is on its last day, also after a load", _days_to_find_basket(), [0])
	var trust: float = Relationships.axis("pip", "trust")
	var earned: float = Relationships.of("bram").get_earned()
	await use("Pip")
	_check("Keeping it earns Pip's trust", Relationships.axis("pip", "trust") - trust, 4.0)
	_check("She owns up, and nobody believes the rumour", _believers(), [])
	_check("Bram is back to what was earned", Relationships.value("bram"), earned)
	_check("and the journal has dropped the reason", "basket" not in await _why("Bram"))


func _odile() -> void:
	for words: String in ["show me how", "Watch it", "the ladder"]:
		_check(
			"Day %d: Odile's secret is still safe" % game.clock.day, not game.diary.has("secret")
		)
		await use("Haystack", ["Sleep"])
		await use("Board", ["Sweep"])
		await use("Odile", ["company", words, "Goodbye"])
	_check("She has thawed", Relationships.has_reached("odile", "comfort_zone"))
	_check("and tells it on the third day", "afraid of the dark" in heard)


func _saving() -> void:
	var before := _everything()
	await use_menu(["Save", "New game"])
	await answer(["Goodbye"])
	_check("A new game starts over", [_bram(), game.clock.day], [["neutral", 0.0], 1])
	await use_menu(["Load saved game"])
	_check("The saved game comes back as it was", _everything() == before)
	var value: float = Relationships.value("bram")
	var day: int = Relationships.day
	await use_menu(["Options", "Feelings fade", "Back", "Back to the village"])
	await use("Road", ["Leave for a week"])
	_check("The clock carries on from the save", Relationships.day, day + 7)
	_check("With fading off, a week costs nothing", Relationships.value("bram"), value)


func _ending() -> void:
	for _day in 10:
		if not game.diary.has("ribbon"):
			await use("Haystack", ["Sleep"])
			await use("Board", ["Sweep"])
	_check("Sweeping wins the guild, though not Clover", _tiers(), ["friendly", "neutral"])
	_check("The village lights a lantern for you", "Forty-two lanterns" in heard)
	await press("journal")
	_check(
		"The journal has nothing left to do", game.journal.visible and not game.diary.goals_left()
	)


## Godot reports a sound as leaked if it quits before the mixer has let go of it.
func _fall_silent() -> void:
	game.sounds.muted = true
	var until := Time.get_ticks_msec() + 500
	while Time.get_ticks_msec() < until:
		await _frames(1)


func _why(who: String) -> String:
	await press("journal")
	await pick(game.journal.get_node("%People/" + who), "Why?")
	await _frames(2)
	var reasons := "\n".join(game.journal.page.get_why())
	await pick(game.journal, "Close")
	return reasons


func _believers() -> Array:
	return Relationships.characters().filter(Relationships.knows.bind("basket"))


func _days_to_find_basket() -> Array:
	var promises: Array = Relationships.of("pip").get_promises()
	return promises.map(func(promise: Dictionary) -> int: return promise.days_left)


func _bram() -> Array:
	return [Relationships.tier("bram"), Relationships.value("bram")]


func _tiers() -> Array:
	return [Relationships.tier("guild"), Relationships.tier("clover")]


func _everything() -> Array:
	var all := [game.clock.day, game.bag.save_state(), game.diary.goals_left(), game.place.name]
	for id: String in ["bram", "clover", "guild", "odile", "pip"]:
		all.append([Relationships.value(id), Relationships.tier(id)])
	return all + game.folk("pip").meter.get_memories()


func _check(claim: String, seen: Variant, expected: Variant = true) -> void:
	if seen != expected:
		_give_up("%s: expected %s, saw %s" % [claim, expected, seen])
	if failures.is_empty():
		_passed += 1
		print("  ok  ", claim, "" if seen is bool else ": %s" % [seen])
