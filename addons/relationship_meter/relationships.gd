# Generated from cli/generate/autoload.gd and the rules' declarations by
# `python3 dev.py reference`. Do not edit.
extends Node
## The [code]Relationships[/code] autoload: every character's feelings, by id.
##
## Its methods are flat and take plain arguments, so dialogue addons can call them. They work
## whether or not the character's scene is loaded, once its [RelationshipMeter] has been in the
## tree, or it came from a save or from [method add_character]. They address [member target_id].

# gdlint: disable=load-constant-name,max-public-methods,max-file-lines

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
## [method RelationshipMeter.get_modifiers] has changed.
signal modifiers_changed(character_id: String)
## A modifier has run out, or was removed.
signal modifier_ended(character_id: String, key: String)
## [method RelationshipMeter.get_promises] has changed, if only in the days left.
signal promises_changed(character_id: String)
## A promise was kept, or its last day has passed and it is broken.
signal promise_ended(character_id: String, key: String, kept: bool)
## A character has heard a rumour in [method gossip].
signal rumour_heard(character_id: String, key: String, teller_id: String)
## There is a new receipt, for any target, even for a gain that was cut to nothing.
signal receipt_issued(character_id: String, target_id: String, receipt: Dictionary)
## As [signal tier_changed], for every target.
signal pair_tier_changed(
	character_id: String, target_id: String, old_tier: String, new_tier: String
)
## As [signal milestone_reached], for every target.
signal pair_milestone_reached(character_id: String, target_id: String, milestone: String)
## A save was loaded, or a new game began. Read everything again: no other signal fires.
signal state_loaded

# This must come before any member that names RelationshipHandle.
const _HandleStandIn := preload("handle_stand_in.tscn")
const _Runtime := preload("runtime.gd")
const _Conversations := preload("adapters/conversations.gd")
const _INTERNALS := &"RelationshipInternals"
const _DEBUG_AGENT := "res://addons/relationship_meter/debug/agent.gd"
const _NOT_RUNNING := {"ok": false, "error": "Relationship Meter did not start."}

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

## Why the last save, load or [method load_cast] failed; empty if it did not.
var last_error: String:
	get:
		return _ask(&"last_error", [], _NOT_RUNNING.error)

# Named by string, so that this script still loads, and says why, when the extension has not.
var _internals: RefCounted
var _conversations := _Conversations.new()


func _init() -> void:
	if ClassDB.class_exists(_INTERNALS):
		_internals = ClassDB.instantiate(_INTERNALS)
		_ask(&"signal_through", [self])
		# Release exports leave the file out.
		if EngineDebugger.is_active() and ResourceLoader.exists(_DEBUG_AGENT):
			add_child(load(_DEBUG_AGENT).new(_internals), false, INTERNAL_MODE_BACK)
	else:
		push_error(_Runtime.start_problem())
	_conversations.began.connect(begin_conversation)
	_conversations.ended.connect(end_conversation)
	state_loaded.connect(_conversations.interrupt)
	add_child(_conversations, false, INTERNAL_MODE_BACK)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		_ask(&"signal_through", [null])


## A [RelationshipHandle]: every method of the character's relationship, with no node.
## An empty [param target_id] is [member target_id] as it is now.
@warning_ignore("shadowed_variable")
func of(id: String, target_id: String = "") -> RelationshipHandle:
	return _ask(&"of", [id, target_id])


## The score that tiers are read from. It is read-only: see [method RelationshipMeter.set_value].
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


## Counts as contact, which spares today from fading, and does nothing more.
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


## The oldest milestone that is reached and not yet taken, or [code]""[/code]. It is then taken. See
## [method RelationshipMeter.take_milestone].
func take_milestone(id: String) -> String:
	return _internals.call(&"take_milestone", id) if _internals else ""


## Lays [param amount] on top of what was earned, as for a charm or a grudge. It is not contact. See
## [method RelationshipMeter.add_modifier].
func add_modifier(id: String, key: String, amount: float, options: Dictionary = {}) -> void:
	if _internals:
		_internals.call(&"add_modifier", id, key, amount, options)


## Ends every modifier with this key, a rumour too, and returns whether there was one.
func remove_modifier(id: String, key: String) -> bool:
	return _internals.call(&"remove_modifier", id, key) if _internals else false


## Why [method value], or one axis, is what it is: lines that add up to it, the largest first. See
## [method RelationshipMeter.explain].
func explain(id: String, axis_name: String = "") -> Array:
	return _internals.call(&"explain", id, axis_name) if _internals else []


## Promises something. It can be kept until [param days] have passed, and breaks on the next. See
## [method RelationshipMeter.make_promise].
func make_promise(id: String, key: String, days: int, options: Dictionary = {}) -> void:
	if _internals:
		_internals.call(&"make_promise", id, key, days, options)


## Keeps an open promise, and returns the receipt, whose reason is [code]kept:[/code] and the key.
func keep_promise(id: String, key: String) -> Dictionary:
	return _internals.call(&"keep_promise", id, key) if _internals else _NOT_RUNNING


## Whether this promise is made, and neither kept nor broken yet.
func has_promise(id: String, key: String) -> bool:
	return _internals.call(&"has_promise", id, key) if _internals else false


## Keeps a memory, and returns its id, which is above 0. See [method RelationshipMeter.remember].
func remember(id: String, text: String, emotion: String = "", shared: bool = false) -> int:
	return _internals.call(&"remember", id, text, emotion, shared) if _internals else 0


## Does the profile's deed of bringing up a memory, for the memory with this text. See
## [method RelationshipMeter.recall].
func recall(id: String, text: String) -> Dictionary:
	return _internals.call(&"recall", id, text) if _internals else _NOT_RUNNING


## Holds every [method opening_tier] at the present tier until [method end_conversation].
## The conversations of Dialogue Manager and Dialogic call both by themselves.
func begin_conversation() -> void:
	_ask(&"begin_conversation")


## Lets every [method opening_tier] follow the tier again.
func end_conversation() -> void:
	_conversations.forget()
	_ask(&"end_conversation")


## Gives an item tags that it always has, so that a line of dialogue need only name it.
func set_item_tags(item: String, tags: Array) -> void:
	_ask(&"set_item_tags", [item, tags])


## Declares a character that needs no node. [param settings] are any of the meter's properties;
## resources in it are read now. It can be repeated, and it outlasts a load or a reset.
func add_character(id: String, settings: Dictionary = {}) -> void:
	_ask(&"add_character", [id, settings])


## Changes only these settings of a character's declaration.
func update_character(id: String, changes: Dictionary) -> void:
	_ask(&"update_character", [id, changes])


## Whether the world knows this id.
func has_character(id: String) -> bool:
	return _ask(&"has_character", [id], false)


## Declares a character for each row of a CSV or TSV file. A bad sheet declares nobody, and
## [member last_error] lists every bad cell by row and column.
func load_cast(path: String) -> Error:
	return _ask(&"load_cast", [path], ERR_UNAVAILABLE)


## Forgets a character. One that has a live meter starts over instead.
func remove_character(id: String) -> void:
	_ask(&"remove_character", [id])


## The id of every character, sorted.
func characters() -> Array[String]:
	return Array(_ask(&"characters", [], []), TYPE_STRING, &"", null)


## The character's live [RelationshipMeter], or null.
func meter(id: String) -> Node:
	return _ask(&"meter", [id])


## How the character feels about each target, as [code]{target_id: value}[/code]. It lists the
## pairs that have state.
func opinions_of(id: String) -> Dictionary:
	return _ask(&"opinions_of", [id], {})


## How each character feels about a target, as [code]{id: value}[/code]. It lists the pairs that
## have state.
@warning_ignore("shadowed_variable")
func opinions_about(target_id: String) -> Dictionary:
	return _ask(&"opinions_about", [target_id], {})


## Offers each character the sum of its [member RelationshipPersonality.values] for these tags, and
## returns [code]{id: receipt}[/code]. One with no view of them is left out. [param options] are
## those of [method apply_deed], and [code]target_id[/code].
func react(ids: Array, tags: Array, options: Dictionary = {}) -> Dictionary:
	return _ask(&"react", [ids, tags, options], {})


## Gives [param other] this share, -1 to 1, of what [param faction] is offered, directly or through
## a member. It goes no further, is not contact, and raises nobody past the tier [param ceiling].
## It outlasts a load or a reset, and a share of 0 ends it.
func set_stance(faction: String, other: String, share: float, ceiling: String = "") -> void:
	_ask(&"set_stance", [faction, other, share, ceiling])


## Gives each of [param known_by] a rumour, which is a fading modifier that [method gossip] passes
## on. The options are [code]days[/code] (14), [code]retell[/code] (0.5), [code]reason[/code] and
## [code]target_id[/code].
func start_rumour(key: String, amount: float, known_by: Array, options: Dictionary = {}) -> void:
	_ask(&"start_rumour", [key, amount, known_by, options])


## Each of two characters tells the other the rumours that it has not heard, at
## [code]retell[/code] times its own present amount. Returns the keys passed.
func gossip(a: String, b: String) -> Array[String]:
	return Array(_ask(&"gossip", [a, b], []), TYPE_STRING, &"", null)


## Whether the character holds this rumour.
func knows(id: String, key: String) -> bool:
	return _ask(&"knows", [id, key], false)


## Takes a rumour's effect from everyone, exactly, and returns how many relationships had it.
func disprove(key: String) -> int:
	return _ask(&"disprove", [key], 0)


## Each rumour that is held, as [method RelationshipMeter.get_modifiers] gives it, with
## [code]character_id[/code] and [code]target_id[/code].
func rumours() -> Array:
	return _ask(&"rumours", [], [])


## Starts a new game: live meters and declared characters start over, and the rest are forgotten.
## [member fade_enabled] stays, and [signal state_loaded] fires.
func reset() -> void:
	_ask(&"reset")


## The whole world, as a Dictionary that survives JSON, a ConfigFile or a resource.
func save_state() -> Dictionary:
	return _ask(&"save_state", [], {})


## Replaces the world with a saved one. On an error nothing changes: see [member last_error].
func load_state(state: Variant) -> Error:
	return _ask(&"load_state", [state], ERR_UNAVAILABLE)


## Writes the world to a JSON file, atomically, and keeps the previous file as a backup.
func save_file(path: String) -> Error:
	return _ask(&"save_file", [path], ERR_UNAVAILABLE)


## Replaces the world with a file's. On an error nothing changes: see [member last_error].
func load_file(path: String) -> Error:
	return _ask(&"load_file", [path], ERR_UNAVAILABLE)


func _ask(method: StringName, arguments: Array = [], if_not_running: Variant = null) -> Variant:
	return _internals.callv(method, arguments) if _internals else if_not_running
