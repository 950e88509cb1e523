extends "res://tests/support/case.gd"
## This node stands in for the Dialogic autoload, and for its variables.

signal event_handled(event: Resource)
signal timeline_ended

const JOINS_SAVES := "relationship_meter/dialogic/join_saves"

# gdlint: ignore=class-variable-name
var VAR := self
var variables := {"who": "bram"}
var current_state_info := {}
var current_event_idx := -1
var saves: Node

var _index: RefCounted = load("res://addons/dialogic_additions/RelationshipMeter/index.gd").new()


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
	event.dialogic = self
	var finishes := record(event.event_finished)
	event._execute()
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
	assert_eq(bram.get_promises(), [{"key": "roof", "days_left": 2, "kept": 3, "broken": "lie"}])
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
	assert_eq([affection(), Relationships.value("wren")], [42, 8])
	run("relationship_rumour", {"action": "disprove", "key": "thief"})
	assert_eq([affection(), Relationships.value("wren")], [50, 12])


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
