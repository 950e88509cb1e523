extends "res://tests/support/case.gd"
## This node stands in for the Dialogic autoload, and for its variables.

signal event_handled(event: Resource)
signal timeline_started
signal timeline_ended

const JOINS_SAVES := "relationship_meter/dialogic/join_saves"

# gdlint: ignore=class-variable-name
var VAR := self
var variables := {"who": "bram"}
var current_state_info := {}
var current_event_idx := -1
var current_timeline_events := []
var saves: Node

var _index: RefCounted = load("res://addons/dialogic_additions/RelationshipMeter/index.gd").new()


## Dialogic's `do` line.
class Call:
	extends DialogicEvent
	var autoload_name := "Relationships"
	var method := ""
	var arguments := []

	func _execute() -> void:
		var is_ours := autoload_name == "Relationships"
		(Relationships if is_ours else dialogic).callv(method, arguments)
		finish()


func before_each() -> void:
	var subsystem: Dictionary = _index._get_subsystems()[0]
	saves = load(subsystem.script).new()
	saves.name = subsystem.name
	saves.dialogic = self
	add_child(saves)
	var tastes := make("RelationshipPersonality", {"loved": ["sweet"]})
	Relationships.add_character("bram", {"profile": preset("companion"), "personality": tastes})


func parse_variables(text: String) -> String:
	return text.format(variables)


func set_variable(title: String, value: Variant) -> void:
	variables[title] = value


func run(shortcode: String, fields: Dictionary) -> void:
	var events: Array = _index._get_events().map(func(path): return load(path).new())
	var event: Resource = events.filter(func(each): return each.get_shortcode() == shortcode)[0]
	for field: String in fields:
		event.set(event.get_shortcode_parameters()[field].property, fields[field])
	play(event)


## Runs an event as Dialogic does, but without waiting for the end of the frame.
func play(event: Resource) -> void:
	event.dialogic = self
	current_timeline_events = [event]
	current_event_idx = 0
	var finishes := record(event.event_finished)
	saves._before_event(event)
	event._execute()
	saves._after_event(event)
	current_event_idx = -1
	assert_eq(finishes.size(), 1, "the timeline must go on")


func affection() -> float:
	return Relationships.axis("bram", "affection")


func test_deeds() -> void:
	run("relationship_deed", {"character": "{who}", "amount": "2.5", "reason": "a barrel"})
	assert_eq([affection(), Relationships.last_receipt("bram").reason], [52.5, "a barrel"])
	var details := '{"consistent": false}'
	run("relationship_deed", {"character": "bram", "deed": "refuse_harm", "details": details})
	assert_eq([affection(), Relationships.axis("bram", "trust")], [49.5, 50])


func test_a_gift() -> void:
	var gift := {"character": "bram", "item": "bun", "tags": "a, sweet,", "reaction_variable": "r"}
	run("relationship_gift", gift)
	assert_eq([affection(), variables.r], [56, "loved"])


func test_the_options_of_a_deed() -> void:
	Relationships.add_character("wren")
	var letter := {"character": "bram", "amount": "20", "scale": "1.5", "once": "letter"}
	for attempt in 2:
		run("relationship_deed", letter.merged({"unlimited": true, "contact": false}))
	assert_eq([affection(), Relationships.has_met("bram")], [80, false])
	var wrong := {"character": "bram", "amount": "-20", "seen_by": "wren", "rumour": "bully"}
	run("relationship_deed", wrong)
	assert_true(Relationships.knows("wren", "bully"))


func test_modifiers_promises_and_modes() -> void:
	var bram := Relationships.of("bram")
	var charm := {"character": "bram", "key": "charm"}
	run("relationship_modifier", charm.merged({"amount": "30", "days": "3", "fades": true}))
	run("relationship_modifier", {"character": "bram", "key": "fair", "gain_scale": "2"})
	add_node("RelationshipClock").advance_days(1)
	assert_eq(bram.get_modifiers().map(func(each): return each.amount), [20, 0])
	run("relationship_modifier", charm.merged({"action": "remove"}))
	assert_eq(bram.get_modifiers().map(func(each): return each.gain_scale), [2])
	var roof := {"character": "bram", "key": "roof"}
	run("relationship_promise", roof.merged({"days": "2.0", "kept": "3", "broken": "lie"}))
	var made: Dictionary = bram.get_promises()[0]
	assert_eq([made.key, made.days_left, made.kept, made.broken], ["roof", 2, 3, "lie"])
	run("relationship_promise", roof.merged({"action": "keep"}))
	assert_eq(Relationships.last_receipt("bram").reason, "kept:roof")
	run("relationship_mode", {"character": "bram", "mode": "rival"})
	assert_eq(bram.get_mode(), "rival")


func test_reactions_and_rumours() -> void:
	var values := make("RelationshipPersonality", {"values": {"mercy": 6}})
	Relationships.add_character("wren", {"personality": values})
	run("relationship_reaction", {"characters": "{who}, wren", "tags": "mercy", "scale": "2"})
	run("relationship_rumour", {"key": "thief", "amount": "-8", "characters": "bram"})
	run("relationship_rumour", {"action": "gossip", "characters": "bram, wren"})
	# Half of 8 is retold, and Wren's range is twice as wide as Bram's.
	assert_eq([affection(), Relationships.value("wren")], [42, 12 - 8])
	run("relationship_rumour", {"action": "disprove", "key": "thief"})
	assert_eq([affection(), Relationships.value("wren")], [50, 12])


func test_a_promise_is_broken_cancelled_or_kept_by_waiting() -> void:
	var roof := {"character": "bram", "key": "roof"}
	var terms := {"days": "1", "kept": "30", "broken": "-5", "by_waiting": true, "unlimited": true}
	for action: String in ["cancel", "break"]:
		run("relationship_promise", roof.merged(terms))
		run("relationship_promise", roof.merged({"action": action}))
		assert_eq(affection(), 50 if action == "cancel" else 45)
	Relationships.fade_enabled = false
	run("relationship_promise", roof.merged(terms))
	add_node("RelationshipClock").advance_days(1)
	Relationships.fade_enabled = true
	assert_eq(Relationships.last_receipt("bram").reason, "kept:roof")
	assert_gt(affection(), 65)


func test_quality_a_named_milestone_and_retirement() -> void:
	var tastes := make("RelationshipPersonality", {"loved": ["daisy"]})
	Relationships.add_character("ada", {"profile": preset("courtship"), "personality": tastes})
	run("relationship_gift", {"character": "ada", "item": "daisy", "quality": "1.5"})
	assert_eq(Relationships.value("ada"), 120)
	Relationships.apply_deed("ada", 900)
	for expected: String in ["hearts_4", ""]:
		run("relationship_milestone", {"character": "ada", "milestone": "hearts_4", "variable": "m"})
		assert_eq(variables.m, expected)
	assert_eq(Relationships.get_waiting_milestones("ada"), ["hearts_2"])
	run("relationship_retirement", {"character": "ada"})
	assert_true(Relationships.is_retired("ada"))
	run("relationship_retirement", {"character": "ada", "action": "return"})
	assert_false(Relationships.is_retired("ada"))


func test_a_promotion_and_a_mutual_deed() -> void:
	var ranks: RelationshipProfile = preset("plain").duplicate_deep(Resource.DEEP_DUPLICATE_ALL)
	ranks.tiers[2].needs_promotion = true
	for id: String in ["wren", "player"]:
		Relationships.add_character(id, {"profile": ranks})
	run("relationship_deed", {"character": "wren", "amount": "40", "mutual": true})
	assert_eq(Relationships.of("player", "wren").get_promotion(), "friendly")
	run("relationship_promotion", {"character": "wren"})
	assert_eq(Relationships.tier("wren"), "friendly")


func test_a_field_that_does_nothing_is_a_warning() -> void:
	run("relationship_deed", {"character": "bram", "deed": "make_laugh", "amount": "9"})
	expect_warning("amount does nothing with a named deed")


func test_a_mistyped_field_is_one_error_and_changes_nothing() -> void:
	for amount: String in ["", "2,5", "five"]:
		run("relationship_deed", {"character": "bram", "amount": amount})
		expect_error("amount is '%s'" % amount)
	run("relationship_deed", {"character": "bram", "deed": "lie", "details": "dark"})
	expect_error("details is 'dark'")
	run("relationship_gift", {"character": "barm", "item": "bun"})
	expect_error("Did you mean 'bram'")
	run("relationship_promise", {"character": "bram", "key": "roof", "days": "1.5"})
	expect_error("days is '1.5'")
	run("relationship_modifier", {"character": "bram", "key": "charm", "action": "delete"})
	expect_error("Use one of 'add', 'remove'")
	run("relationship_rumour", {"action": "gossip", "characters": "bram"})
	expect_error("Name the two")
	run("relationship_reaction", {"characters": "bram"})
	expect_error("tags is empty")
	assert_false(Relationships.has_met("bram"))


func test_a_save_made_by_a_deed_is_restored_without_doing_it_again() -> void:
	var deed := {"character": "bram", "amount": "4"}
	var slots := []
	var save := func() -> void: slots.append(var_to_bytes(saves.state))
	Relationships.value_changed.connect(save.unbind(3), CONNECT_ONE_SHOT)
	run("relationship_deed", deed)
	Relationships.apply_deed("bram", -20)
	saves.state = bytes_to_var(slots[0])
	run("relationship_deed", deed)
	assert_eq(affection(), 54)
	run("relationship_deed", deed)
	assert_eq(affection(), 58)


func reward() -> void:
	Relationships.apply_deed("bram", 4)
	variables.gold = variables.get("gold", 0) + 10


func test_a_save_made_inside_a_do_line_pays_once() -> void:
	for autoload: String in ["Relationships", "Quests"]:
		Relationships.reset()
		var line := Call.new()
		line.autoload_name = autoload
		line.method = "apply_deed" if autoload == "Relationships" else "reward"
		line.arguments = ["bram", 4] if autoload == "Relationships" else []
		var slots := []
		var save := func() -> void: slots.append(saves.state)
		Relationships.value_changed.connect(save.unbind(3), CONNECT_ONE_SHOT)
		play(line)
		assert_eq(affection(), 54, "saving changes nothing")
		variables.gold = 0
		saves.state = slots[0]
		play(line)
		assert_eq([affection(), variables.gold], [54, 10 if autoload == "Quests" else 0])
		play(line)
		assert_eq(affection(), 58)


func test_a_save_made_by_a_gift_still_gives_its_reaction() -> void:
	var gift := {"character": "bram", "item": "bun", "tags": "sweet", "reaction_variable": "saved"}
	var slots := []
	var save := func() -> void: slots.append(saves.state)
	Relationships.value_changed.connect(save.unbind(3), CONNECT_ONE_SHOT)
	run("relationship_gift", gift)
	variables.saved = ""
	saves.state = slots[0]
	run("relationship_gift", gift)
	assert_eq([affection(), variables.saved], [56, "loved"])


func test_a_save_holds_all_play() -> void:
	Relationships.spawn_character("baby")
	Relationships.update_character("bram", {"character_tags": ["traitor"]})
	Relationships.update_stance("bram", "baby", 0.5)
	Relationships.set_data("bram", "debt", 3)
	Relationships.set_world_data("chapter", "two")
	Relationships.set_retired("bram", true)
	var played := Relationships.save_state()
	var slot := var_to_bytes(saves.state)
	Relationships.reset()
	saves.state = bytes_to_var(slot)
	assert_eq(Relationships.save_state(), played)
	assert_true(Relationships.is_retired("bram") and Relationships.has_character("baby"))


func test_only_the_timeline_that_follows_a_load_is_resumed() -> void:
	for next: Callable in [event_handled.emit.bind(null), timeline_ended.emit]:
		saves.state = saves.state
		assert_true(saves.is_resuming)
		next.call()
		assert_false(saves.is_resuming)


func test_in_alpha_19_a_load_restores_and_a_change_of_style_does_not() -> void:
	saves.save_game_state()
	Relationships.apply_deed("bram", 4)
	saves.load_game_state(saves.LoadFlags.ONLY_DNODES)
	assert_eq(affection(), 54)
	saves.load_game_state()
	assert_eq(affection(), 50)


func test_a_game_can_keep_relationships_out_of_its_dialogic_saves() -> void:
	var slot: Dictionary = saves.state
	Relationships.apply_deed("bram", 4)
	ProjectSettings.set_setting(JOINS_SAVES, false)
	saves.state = slot
	assert_eq([affection(), saves.state], [54, {}])
	ProjectSettings.set_setting(JOINS_SAVES, null)
