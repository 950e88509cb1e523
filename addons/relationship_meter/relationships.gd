# Generated from cli/generate/autoload.gd and the rules' declarations by
# `python3 dev.py reference`. Do not edit.
extends Node
## The [code]Relationships[/code] autoload: every character's feelings, by id.
##
## Its methods are flat and take plain arguments, so dialogue addons can call them. They work
## whether or not the character's scene is loaded, once its [RelationshipMeter] has been in the
## tree, or it came from a save or from [method add_character]. They address [member target_id].

# gdlint: disable=load-constant-name,max-public-methods,max-file-lines
@warning_ignore_start("shadowed_variable", "shadowed_variable_base_class")

## The character's feeling has really changed. See [signal RelationshipMeter.tier_changed].
signal tier_changed(character_id: String, old_tier: String, new_tier: String)
## [method value] has moved.
signal value_changed(character_id: String, old_value: float, new_value: float)
## A gift was accepted. [param change] is what it really did to the main axis.
signal gift_received(character_id: String, item: String, reaction: String, change: float)
## One of the profile's milestones was reached. Each fires once ever.
signal milestone_reached(character_id: String, milestone: String)
## One of the profile's gates has opened or closed.
signal gate_changed(character_id: String, gate: String, open: bool)
## The character saw a wrong done to [param other_id]. The receipt is of its own change.
signal witnessed(character_id: String, other_id: String, receipt: Dictionary)
## Another mode is in force: see [method set_mode].
signal mode_changed(character_id: String, mode: String)
## A ceiling was set or lifted: see [method standing].
signal ceiling_changed(character_id: String)
## Gains have reached the line of a tier that needs a promotion. Play its scene, and call
## [method promote].
signal promotion_ready(character_id: String, tier: String)
## [method RelationshipMeter.get_modifiers] has changed.
signal modifiers_changed(character_id: String)
## A modifier has run out, or was removed.
signal modifier_ended(character_id: String, key: String)
## [method RelationshipMeter.get_promises] has changed, if only in the days left.
signal promises_changed(character_id: String)
## A promise was kept or broken.
signal promise_ended(character_id: String, key: String, kept: bool)
## As [signal RelationshipMeter.tier_changed], for every character and target.
signal pair_tier_changed(
	character_id: String, target_id: String, old_tier: String, new_tier: String
)
## As [signal RelationshipMeter.milestone_reached], for every character and target.
signal pair_milestone_reached(character_id: String, target_id: String, milestone: String)
## As [signal RelationshipMeter.receipt_issued], for every character and target.
signal receipt_issued(character_id: String, target_id: String, receipt: Dictionary)
## A character has heard a rumour in [method gossip].
signal rumour_heard(character_id: String, key: String, teller_id: String)
## A save was loaded, a snapshot was restored, or a new game began. Read everything again: no
## other signal fires.
signal state_loaded
## A call that saves a file has ended. If [param error] is OK, the save is really stored, in a
## browser too.
signal save_finished(path: String, error: Error)

# This must come before any member that names RelationshipHandle.
const _HandleStandIn := preload("handle_stand_in.tscn")
const _Runtime := preload("runtime.gd")
const _Conversations := preload("adapters/conversations.gd")
const _HookErrors := preload("hook_errors.gd")
const _INTERNALS := &"RelationshipInternals"
const _DEBUG_AGENT := "res://addons/relationship_meter/debug/agent.gd"
const _NOT_RUNNING := {"ok": false, "error": "Relationship Meter did not start."}
const _NO_HANDLES := {}
const _MOST_HANDLES := 32768

## Whom the methods and signals are about.
var target_id: String:
	get:
		return _ask(&"target_id", [], "player")
	set(id):
		_ask(&"set_target_id", [id])

## Whether days fade relationships. Days that pass while it is off are never charged later.
var fade_enabled: bool:
	get:
		return _ask(&"is_fade_enabled", [], true)
	set(enabled):
		_ask(&"set_fade_enabled", [enabled])

## The world's day, from 0. It is read-only: a [RelationshipClock] passes days.
var day: int:
	get:
		return _ask(&"day", [], 0)
	set(_day):
		push_error("Relationships: day is read-only. Call advance_days on a RelationshipClock.")

## Why the last save or load failed, that of a cast or a script too; empty if it did not.
var last_error: String:
	get:
		return _ask(&"last_error", [], _NOT_RUNNING.error)

# Named by string, so that this script still loads, and says why, when the extension has not.
var _internals: RefCounted
var _hook_errors: _HookErrors
var _conversations := _Conversations.new()
# Those of stored pairs, by character and target. Making one takes far longer than reading it.
var _handles := {}
var _handle_count := 0


func _init() -> void:
	if ClassDB.class_exists(_INTERNALS):
		_internals = ClassDB.instantiate(_INTERNALS)
		_ask(&"signal_through", [self])
		_conversations.follow_loads(_internals)
		if OS.has_feature("web"):
			_ask(&"start_browser_storage")
		# Release exports leave the file out.
		if EngineDebugger.is_active() and ResourceLoader.exists(_DEBUG_AGENT):
			add_child(load(_DEBUG_AGENT).new(_internals), false, INTERNAL_MODE_BACK)
	else:
		push_error(_Runtime.start_problem())
	_conversations.began.connect(begin_conversation)
	_conversations.ended.connect(end_conversation)
	add_child(_conversations, false, INTERNAL_MODE_BACK)


func _notification(what: int) -> void:
	# A phone may end a paused game with no warning, and a hidden page gets no more frames.
	var is_hidden := what == NOTIFICATION_WM_WINDOW_FOCUS_OUT and OS.has_feature("web")
	var is_ending := what in [NOTIFICATION_EXIT_TREE, NOTIFICATION_PREDELETE]
	if is_hidden or is_ending or what == NOTIFICATION_APPLICATION_PAUSED:
		_ask(&"finish_saves")
	if what == NOTIFICATION_PREDELETE:
		_ask(&"signal_through", [null])
		if _hook_errors:
			OS.remove_logger(_hook_errors)


## A [RelationshipHandle]: every method of the character's relationship, with no node.
## An empty [param target_id] is [member target_id] as it is now.
func of(id: String, target_id: String = "") -> RelationshipHandle:
	var of_character: Dictionary = _handles.get(id, _NO_HANDLES)
	var kept: Variant = of_character.get(target_id if target_id else self.target_id)
	return kept if kept else _new_handle(id, target_id)


## The character's live [RelationshipMeter], or null.
func meter(id: String) -> Node:
	return _ask(&"meter", [id])


## The score that tiers are read from. It is read-only: see
## [method RelationshipMeter.set_value].
func value(id: String) -> float:
	return _internals.call(&"value", id) if _internals else 0.0


## The value without its fraction, for text.
func points(id: String) -> int:
	return _internals.call(&"points", id) if _internals else 0


## The tier, read-only. Classic has [code]unfriendly[/code], [code]neutral[/code] and
## [code]friendly[/code].
func tier(id: String) -> String:
	return _internals.call(&"tier", id) if _internals else ""


## The tier when this conversation began. Outside a conversation, the tier.
func opening_tier(id: String) -> String:
	return _internals.call(&"opening_tier", id) if _internals else ""


## Whether there has been any contact yet.
func has_met(id: String) -> bool:
	return _internals.call(&"has_met", id) if _internals else false


## The newest receipt in the history: see [method RelationshipMeter.get_history].
func last_receipt(id: String) -> Dictionary:
	return _internals.call(&"last_receipt", id) if _internals else {}


## Whether the tier is this one or a higher one.
func at_least(id: String, tier_name: String) -> bool:
	return _internals.call(&"at_least", id, tier_name) if _internals else false


## Whether the tier was this one or a higher one when this conversation began.
func opening_at_least(id: String, tier_name: String) -> bool:
	return _internals.call(&"opening_at_least", id, tier_name) if _internals else false


## The value of one axis. Classic has only [code]affinity[/code].
func axis(id: String, axis_name: String) -> float:
	return _internals.call(&"axis", id, axis_name) if _internals else 0.0


## Whether one of the profile's gates is open.
func is_open(id: String, gate: String) -> bool:
	return _internals.call(&"is_open", id, gate) if _internals else false


## Whether one of the profile's milestones has ever been reached.
func has_reached(id: String, milestone: String) -> bool:
	return _internals.call(&"has_reached", id, milestone) if _internals else false


## What a journal shows. See [method RelationshipMeter.get_standing].
func standing(id: String) -> Dictionary:
	return _internals.call(&"standing", id) if _internals else {}


## The mood in a word. See [method RelationshipMeter.get_mood_name].
func mood(id: String) -> String:
	return _internals.call(&"mood", id) if _internals else ""


## Why [method value], or one axis, is what it is: lines that add up to it, the largest first.
## See [method RelationshipMeter.explain].
func explain(id: String, axis_name: String = "") -> Array:
	return _internals.call(&"explain", id, axis_name) if _internals else []


## The reaction to each item that this target has given, for a social tab. It is saved.
func get_known_tastes(id: String) -> Dictionary:
	return _internals.call(&"get_known_tastes", id) if _internals else {}


## Offers [param amount] to the main axis, and returns the real change. See
## [method RelationshipMeter.apply_deed].
func apply_deed(id: String, amount: float, reason: String = "", options: Dictionary = {}) -> float:
	return _internals.call(&"apply_deed", id, amount, reason, options) if _internals else 0.0


## Gives an item, which the personality judges by its id and then its [param tags]. See
## [method RelationshipMeter.give_gift].
func give_gift(id: String, item: String, tags: Array = [], options: Dictionary = {}) -> String:
	return _internals.call(&"give_gift", id, item, tags, options) if _internals else ""


## Does one of the profile's named deeds, and returns its receipt: see
## [method RelationshipMeter.get_history]. See [method RelationshipMeter.perform].
func perform(
	id: String, deed: String, details: Dictionary = {}, options: Dictionary = {}
) -> Dictionary:
	return _internals.call(&"perform", id, deed, details, options) if _internals else _NOT_RUNNING


## Whether a deed or gift has counted with this id as its [code]once[/code] option.
func has_done(id: String, key: String) -> bool:
	return _internals.call(&"has_done", id, key) if _internals else false


## Counts as contact, so the relationship does not fade today. It changes no value.
func visit(id: String) -> void:
	if _internals:
		_internals.call(&"visit", id)


## Stops gains short of the next tier above [param tier_name], until [code]""[/code] lifts the
## ceiling. See [method RelationshipMeter.set_ceiling].
func set_ceiling(id: String, tier_name: String) -> void:
	if _internals:
		_internals.call(&"set_ceiling", id, tier_name)


## The mode in force, or [code]""[/code] if the profile has none.
func get_mode(id: String) -> String:
	return _internals.call(&"get_mode", id) if _internals else ""


## Changes the mode as part of the story, such as to [code]married[/code]. See
## [method RelationshipMeter.set_mode].
func set_mode(id: String, mode: String) -> void:
	if _internals:
		_internals.call(&"set_mode", id, mode)


## The tier that waits for [method promote], or [code]""[/code]. Only a tier with
## [code]needs_promotion[/code] waits. See [method RelationshipMeter.get_promotion].
func get_promotion(id: String) -> String:
	return _internals.call(&"get_promotion", id) if _internals else ""


## Enters the tier that waits, and returns its name, or [code]""[/code] if none waits. See
## [method RelationshipMeter.promote].
func promote(id: String) -> String:
	return _internals.call(&"promote", id) if _internals else ""


## The milestones that are reached and not yet taken, oldest first. See
## [method RelationshipMeter.get_waiting_milestones].
func get_waiting_milestones(id: String) -> Array[String]:
	return Array(
		_internals.call(&"get_waiting_milestones", id) if _internals else [], TYPE_STRING, &"", null
	)


## Takes the oldest milestone that waits, or the one named, and returns its name. See
## [method RelationshipMeter.take_milestone].
func take_milestone(id: String, milestone: String = "") -> String:
	return _internals.call(&"take_milestone", id, milestone) if _internals else ""


## A copy of the value that [method set_data] has kept under [param key], or else
## [param default].
func get_data(id: String, key: String, default: Variant = null) -> Variant:
	return _internals.call(&"get_data", id, key, default) if _internals else null


## Keeps a JSON value with this relationship. A null removes the key. See
## [method RelationshipMeter.set_data].
func set_data(id: String, key: String, value: Variant) -> void:
	if _internals:
		_internals.call(&"set_data", id, key, value)


## Lays [param amount] on top of what was earned, as for a charm or a grudge. It is not contact.
## See [method RelationshipMeter.add_modifier].
func add_modifier(id: String, key: String, amount: float, options: Dictionary = {}) -> void:
	if _internals:
		_internals.call(&"add_modifier", id, key, amount, options)


## Ends every modifier with this key, a rumour too, and returns whether there was one.
func remove_modifier(id: String, key: String) -> bool:
	return _internals.call(&"remove_modifier", id, key) if _internals else false


## Promises something. It can be kept until [param days] have passed, and breaks on the next.
## See [method RelationshipMeter.make_promise].
func make_promise(id: String, key: String, days: int, options: Dictionary = {}) -> void:
	if _internals:
		_internals.call(&"make_promise", id, key, days, options)


## Keeps an open promise, and returns the receipt, whose reason is [code]kept:[/code] and the
## key.
func keep_promise(id: String, key: String) -> Dictionary:
	return _internals.call(&"keep_promise", id, key) if _internals else _NOT_RUNNING


## Breaks an open promise now, at its usual cost, and returns the receipt.
func break_promise(id: String, key: String) -> Dictionary:
	return _internals.call(&"break_promise", id, key) if _internals else _NOT_RUNNING


## Calls off an open promise, at no cost. Only [code]promises_changed[/code] fires.
func cancel_promise(id: String, key: String) -> void:
	if _internals:
		_internals.call(&"cancel_promise", id, key)


## Whether this promise is made, and neither kept nor broken yet.
func has_promise(id: String, key: String) -> bool:
	return _internals.call(&"has_promise", id, key) if _internals else false


## Keeps a memory, and returns its id, which is above 0. See
## [method RelationshipMeter.remember].
func remember(id: String, text: String, emotion: String = "", shared: bool = false) -> int:
	return _internals.call(&"remember", id, text, emotion, shared) if _internals else 0


## Does the profile's deed of bringing up a memory, for the memory with this text. See
## [method RelationshipMeter.recall].
func recall(id: String, text: String) -> Dictionary:
	return _internals.call(&"recall", id, text) if _internals else _NOT_RUNNING


## Declares a character that needs no node. [param settings] are any of a meter's properties.[br]
## [br]
## It is set-up, so it holds in every game. Call it again to change the set-up. With a
## [code]target_id[/code] among the settings, the others apply to that one pair, on top of the
## character's own. Resources are read at the call.
func add_character(id: String, settings: Dictionary = {}) -> void:
	if _internals:
		_internals.call(&"add_character", id, settings)


## Declares a character for each row of a CSV or TSV file.[br]
## [br]
## A bad sheet declares nobody, and the error lists every bad cell by row and column.
func load_cast(path: String) -> Error:
	return _internals.call(&"load_cast", path) if _internals else ERR_UNAVAILABLE


## Makes a character of this game alone, such as a baby. An id that is in use is refused.[br]
## [br]
## It is play: its settings are saved, and a new game or an earlier save does not have it.
func spawn_character(id: String, settings: Dictionary = {}) -> void:
	if _internals:
		_internals.call(&"spawn_character", id, settings)


## Changes some of any character's settings, as when a companion defects.[br]
## [br]
## It is play: it is saved, outranks the set-up, and ends with a new game. Only the fields given
## are saved, so a patch still reaches the others. With a [code]target_id[/code] among the
## changes, the others apply to that one pair.
func update_character(id: String, changes: Dictionary = {}) -> void:
	if _internals:
		_internals.call(&"update_character", id, changes)


## Takes a character out of this game, with its feelings and those of others about it.[br]
## [br]
## It is play: a new game or an earlier save has the character back. One that has a live meter
## starts over instead, and declaring the id again brings in a newcomer. For a death, use
## [method set_retired].
func remove_character(id: String) -> void:
	if _internals:
		_internals.call(&"remove_character", id)


## Marks a character as dead, departed or locked out, or brings it back. It is play.[br]
## [br]
## Its feelings read as they were. A deed changes nothing, and its receipt has the note
## [param retired]. It does not fade, witness, react, gossip or take shares, and promises made
## to it or by it are called off. Others keep what they feel about it.
func set_retired(id: String, retired: bool) -> void:
	if _internals:
		_internals.call(&"set_retired", id, retired)


## Whether [method set_retired] has retired the character in this game.
func is_retired(id: String) -> bool:
	return _internals.call(&"is_retired", id) if _internals else false


## The settings in force for a character, as [method add_character] takes them.
func get_settings(id: String) -> Dictionary:
	return _internals.call(&"get_settings", id) if _internals else {}


## Whether the world knows this id.
func has_character(id: String) -> bool:
	return _internals.call(&"has_character", id) if _internals else false


## The id of every character, sorted.
func characters() -> Array[String]:
	return Array(_internals.call(&"characters") if _internals else [], TYPE_STRING, &"", null)


## Drops the pairs that nothing would miss, and returns how many. It keeps saves small.[br]
## [br]
## A pair goes if it is back at its start, has had no contact for [param days], and holds
## nothing but its history. One that is declared, or that a meter has named, stays.
func forget_idle_pairs(days: int) -> int:
	return _internals.call(&"forget_idle_pairs", days) if _internals else 0


## How a character feels about others, as [code]{target_id: value}[/code], highest first.[br]
## [br]
## It lists the pairs that are stored, but not a player whom nothing has touched. With
## [param among], it lists just those ids, stored or not, and ties keep their order.
func opinions_of(id: String, among: Array = []) -> Dictionary:
	return _internals.call(&"opinions_of", id, among) if _internals else {}


## How characters feel about a target, as [code]{id: value}[/code], highest first.[br]
## [br]
## It lists the pairs that are stored. With [param among], it lists just those ids, stored or
## not, and ties keep their order.
func opinions_about(target_id: String, among: Array = []) -> Dictionary:
	return _internals.call(&"opinions_about", target_id, among) if _internals else {}


## Has each character judge a choice, and returns [code]{id: receipt}[/code].[br]
## [br]
## Each is offered the sum of its personality's [code]values[/code] for these tags. One that has
## no view of them, or is retired, is left out. The options are those of [method apply_deed],
## and [code]target_id[/code].
func react(ids: Array, tags: Array, options: Dictionary = {}) -> Dictionary:
	return _internals.call(&"react", ids, tags, options) if _internals else {}


## Gives [param other] this share, -1 to 1, of what [param faction] is offered, directly or by a
## member.[br]
## [br]
## The share goes no further, is not contact, and raises nobody past the tier [param ceiling].
## It is set-up, so it holds in every game. A share of 0 ends it.
func set_stance(faction: String, other: String, share: float, ceiling: String = "") -> void:
	if _internals:
		_internals.call(&"set_stance", faction, other, share, ceiling)


## As [method set_stance], for a war or a peace. It is play: it is saved, and ends with a new
## game.
func update_stance(faction: String, other: String, share: float, ceiling: String = "") -> void:
	if _internals:
		_internals.call(&"update_stance", faction, other, share, ceiling)


## The share that [param other] now gets of what [param faction] is offered. It is 0 with no
## stance.
func get_stance(faction: String, other: String) -> float:
	return _internals.call(&"get_stance", faction, other) if _internals else 0.0


## Gives each of [param known_by] a rumour, which is a fading modifier that [method gossip]
## passes on.[br]
## [br]
## The options:[br]
## - [code]days[/code] is how long it lasts, by default 14.[br]
## - [code]retell[/code] is the part of it that a hearer gets, by default 0.5.[br]
## - [code]reason[/code] is what [method explain] calls it, by default the key.[br]
## - [code]target_id[/code] is whom it is about.
func start_rumour(key: String, amount: float, known_by: Array, options: Dictionary = {}) -> void:
	if _internals:
		_internals.call(&"start_rumour", key, amount, known_by, options)


## Has each of two characters tell the other the rumours that it has not heard.[br]
## [br]
## It returns the keys that were passed.
func gossip(a: String, b: String) -> Array[String]:
	return Array(_internals.call(&"gossip", a, b) if _internals else [], TYPE_STRING, &"", null)


## Whether a character holds this rumour.
func knows(id: String, key: String) -> bool:
	return _internals.call(&"knows", id, key) if _internals else false


## Takes a rumour's effect from everyone, and returns how many relationships had it.
func disprove(key: String) -> int:
	return _internals.call(&"disprove", key) if _internals else 0


## Each rumour held, as [method RelationshipMeter.get_modifiers] gives it, with
## [code]character_id[/code] and [code]target_id[/code].
func rumours() -> Array:
	return _internals.call(&"rumours") if _internals else []


## Gives an item tags that it always has, so that a line of dialogue need only name it.[br]
## [br]
## They are set-up, and so outlast a load or a reset.
func set_item_tags(item: String, tags: Array) -> void:
	if _internals:
		_internals.call(&"set_item_tags", item, tags)


## Says which names a patch has changed, so that every load finds its state again.[br]
## [br]
## Its keys are any of [code]"characters"[/code], [code]"axes"[/code], [code]"tiers"[/code],
## [code]"gates"[/code], [code]"milestones"[/code], [code]"modes"[/code] and
## [code]"deeds"[/code]. Each has a dictionary from old names to new ones, as in
## [code]{"characters": {"yuki": "yukiko"}}[/code]. It is set-up, and replaces any earlier
## renames. A save that has both names is refused.
func set_renames(renames: Dictionary) -> void:
	if _internals:
		_internals.call(&"set_renames", renames)


## Adds a rule of your own. [param callable] gets a [RelationshipChange], and returns the
## amount.[br]
## [br]
## It runs for each axis of each amount that anyone is offered, after repeats and before the
## daily limit and the ceiling. Any difference becomes a line of the receipt, under
## [param name]. Hooks are set-up, and run in the order added. Adding a name again replaces that
## hook.[br]
## [br]
## A hook may read anything, and change only data. If it fails, so does the whole call, and
## nothing has changed.
func add_hook(name: String, callable: Callable) -> void:
	if _internals:
		_internals.call(&"add_hook", name, callable)


## Removes a hook, and returns whether there was one of this name.
func remove_hook(name: String) -> bool:
	return _internals.call(&"remove_hook", name) if _internals else false


## Runs a Python file of your game's, and calls its [code]setup(world)[/code] with Python's
## [code]World[/code].[br]
## [br]
## It can declare characters, add hooks and listen to signals. If it fails, nothing has changed,
## and the error has its file and line. Loading a file again replaces the hooks and listeners of
## its last load. End its name in [code]rules.py[/code], so that it is exported.[br]
## [br]
## A script can do all that your game can, so load only files that you trust.
func load_script(path: String) -> Error:
	return _internals.call(&"load_script", path) if _internals else ERR_UNAVAILABLE


## A copy of the value that [method set_world_data] has kept under [param key], or else
## [param default].
func get_world_data(key: String, default: Variant = null) -> Variant:
	return _internals.call(&"get_world_data", key, default) if _internals else null


## Keeps a JSON value with the world, such as the chapter. A null removes the key.[br]
## [br]
## It is play: it is saved, previewed and restored, and every co-op client can read it.
func set_world_data(key: String, value: Variant) -> void:
	if _internals:
		_internals.call(&"set_world_data", key, value)


## Holds every [method opening_tier] at the present tier until [method end_conversation].[br]
## [br]
## The conversations of Dialogue Manager and Dialogic call both by themselves.
func begin_conversation() -> void:
	if _internals:
		_internals.call(&"begin_conversation")


## Starts a new game: all play ends, and the set-up stays. [signal state_loaded] fires.[br]
## [br]
## Declared characters and live meters start over, and all other characters are forgotten.
func reset() -> void:
	if _internals:
		_internals.call(&"reset")


## The whole world, as a dictionary that survives JSON, a ConfigFile or a resource.
func save_state() -> Dictionary:
	return _internals.call(&"save_state") if _internals else {}


## Replaces the world with one that [method save_state] gave. On an error, nothing changes.
func load_state(state: Variant) -> Error:
	return _internals.call(&"load_state", state) if _internals else ERR_UNAVAILABLE


## Writes the world to a JSON file, atomically, and keeps the previous file as PATH.bak.[br]
## [br]
## [signal save_finished] fires once it is really stored.
func save_file(path: String) -> Error:
	return _internals.call(&"save_file", path) if _internals else ERR_UNAVAILABLE


## As [method save_file], but a few milliseconds at a time, while play goes on.[br]
## [br]
## The file holds the world as it is at the call. [signal save_finished] tells how it went.
## Quitting finishes it first, and so does another save to that path, or a load of it.[br]
## [br]
## Godot does the work by itself, also while the game is paused. In plain Python, call
## [code]advance()[/code] on the result each frame.
func save_file_in_background(path: String) -> Error:
	return _internals.call(&"save_file_in_background", path) if _internals else ERR_UNAVAILABLE


## Replaces the world with a file's. On an error, nothing changes.
func load_file(path: String) -> Error:
	return _internals.call(&"load_file", path) if _internals else ERR_UNAVAILABLE


## Remembers the world as it is now, for [method restore]. It takes next to no time.[br]
## [br]
## Hold as many as you like, as for stepping back through dialogue. A snapshot lives in memory
## until you let go of it, and cannot be saved.
func snapshot() -> RefCounted:
	return _internals.call(&"snapshot") if _internals else null


## Puts the world back to a [param snapshot], as loading a save of that moment would.[br]
## [br]
## Only [signal state_loaded] fires. Snapshots can be restored in any order, and more than once.
func restore(snapshot: Variant) -> void:
	if _internals:
		_internals.call(&"restore", snapshot)


## Runs [param callable], takes back all that it did to the world, and returns its receipts.[br]
## [br]
## Those of factions and witnesses are among them. No signal fires. What the callable does to
## the rest of your game is not taken back.
func preview(callable: Callable) -> Array:
	return _internals.call(&"preview", callable) if _internals else []


## Lets every [method opening_tier] follow the tier again.
func end_conversation() -> void:
	_conversations.forget()
	_ask(&"end_conversation")


func _new_handle(id: String, target_id: String) -> RelationshipHandle:
	var handle: RelationshipHandle = _ask(&"of", [id, target_id])
	if handle and _ask(&"is_stored", [id, handle.target_id]):
		if _handle_count == _MOST_HANDLES:
			_handles.clear()
			_handle_count = 0
		_handles.get_or_add(id, {})[handle.target_id] = handle
		_handle_count += 1
	return handle


# The rules call this when a hook is added. A release build detects no runtime errors.
func _watch_for_hook_errors() -> void:
	if _hook_errors == null and OS.is_debug_build():
		_hook_errors = _HookErrors.new(_internals)
		OS.add_logger(_hook_errors)


func _ask(method: StringName, arguments: Array = [], if_not_running: Variant = null) -> Variant:
	return _internals.callv(method, arguments) if _internals else if_not_running
