extends "res://tests/support/case.gd"
## Hooks written in GDScript, and all that one might do to the change that it runs in.

const FIELDS := [
	"character_id", "target_id", "axis", "amount", "reason", "kind", "source_id", "seen_by"
]

var _meter: RelationshipMeter


class Halver:
	extends Node

	func halve(change: RelationshipChange) -> float:
		return change.amount / 2.0

	func as_lambda() -> Callable:
		return func(change: RelationshipChange) -> float: return halve(change)


func before_each() -> void:
	add_node("RelationshipClock")
	_meter = add_node("RelationshipMeter", {character_id = "bram"})


func test_hooks_run_in_order_and_each_writes_its_line() -> void:
	_hook("double", func(change: RelationshipChange) -> float: return change.amount * 2)
	_hook("same", func(change: RelationshipChange) -> float: return change.amount)
	_hook("less", func(change: RelationshipChange) -> int: return int(change.amount) - 1)
	assert_eq(_lines(_meter.preview_deed(4)), [["base", 4], ["double", 4], ["less", -1]])
	assert_eq(_meter.apply_deed(4), 7)
	_hook("double", func(change: RelationshipChange) -> float: return change.amount * 3)
	assert_eq(_meter.apply_deed(-1), -4, "a hook that is replaced keeps its place")
	assert_eq([Relationships.remove_hook("less"), Relationships.remove_hook("less")], [true, false])
	Relationships.reset()
	assert_eq(_meter.apply_deed(1), 3, "hooks are set-up")


func test_a_change_says_whose_it_is_and_where_it_came_from() -> void:
	Relationships.add_character("guild")
	Relationships.add_character("guard")
	Relationships.update_character("bram", {faction = "guild", faction_share = 0.5})
	var seen := []
	var note := func(change: RelationshipChange) -> float:
		seen.append(FIELDS.map(change.get))
		return change.amount * 2
	_hook("note", note)
	_meter.apply_deed(-10, "theft", {seen_by = ["guard"]})
	var axis: String = _meter.get_rules().axes[0].name
	assert_eq(seen[0], ["bram", "player", axis, -10, "theft", "deed", "", ["guard"]])
	assert_eq(seen[1], ["guild", "player", axis, -5, "member:bram", "share", "bram", ["guard"]])
	assert_eq([seen[2][0]] + seen[2].slice(5), ["guard", "witness", "bram", ["guard"]])
	assert_eq(Relationships.opinions_about("player"), {guard = -6, guild = -10, bram = -20})


func test_a_refused_gift_keeps_its_tags_and_costs_nothing() -> void:
	Relationships.update_character("bram", {personality = {loved = ["flower"]}})
	var seen := []
	var refuse := func(change: RelationshipChange) -> void:
		seen.append([change.kind, change.reason, change.reaction, change.tags])
		change.refuse()
	_hook("no_flowers", refuse)
	var gifts := record(_meter.gift_received)
	assert_eq(_meter.give_gift("rose", ["flower"]), "refused")
	var receipt: Dictionary = _meter.get_history().back()
	assert_eq(seen, [["gift", "rose", "loved", ["flower"]]])
	assert_eq([receipt.reaction, receipt.notes], ["refused", ["no_flowers"]])
	assert_eq([_meter.value, gifts, _meter.get_standing().gifts_today], [0, [], 0])


func test_data_is_previewed_saved_and_restored_with_the_change() -> void:
	var count := func(change: RelationshipChange) -> float:
		change.set_data("deeds", change.get_data("deeds", 0) + 1)
		Relationships.set_world_data("last", {who = change.character_id})
		return change.amount
	_hook("count", count)
	_meter.preview_deed(1)
	assert_eq([_meter.get_data("deeds"), Relationships.get_world_data("last")], [null, null])
	_meter.apply_deed(1)
	var save := JSON.stringify(Relationships.save_state())
	var moment := Relationships.snapshot()
	_meter.apply_deed(1)
	assert_eq(Relationships.get_data("bram", "deeds"), 2)
	Relationships.restore(moment)
	assert_eq(_meter.get_data("deeds"), 1)
	Relationships.remove_hook("count")
	Relationships.reset()
	assert_eq(Relationships.load_state(JSON.parse_string(save)), OK)
	assert_eq([_meter.get_data("deeds"), Relationships.get_world_data("last")], [1, {who = "bram"}])


func test_a_hook_may_read_anyone_even_a_meter_that_was_just_added() -> void:
	_meter.apply_deed(1)
	_hook("copy", func(_change: RelationshipChange) -> float: return Relationships.value("odile"))
	for deed: Callable in [_meter.apply_deed.bind(1), _meter.give_gift.bind("tea")]:
		var other := add_node("RelationshipMeter", {character_id = "odile", starting_value = 3})
		var before := _meter.value
		deed.call()
		assert_eq(_meter.value - before, 3)
		other.free()
		Relationships.remove_character("odile")


func test_the_debugger_may_look_while_a_hook_waits_at_a_breakpoint() -> void:
	_meter.apply_deed(1)
	var look := func(change: RelationshipChange) -> float:
		var key: String = Relationships._ask(&"debug_snapshot", ["", ""]).rows[0].key
		for page: String in ["", "opinions", "rumours"]:
			assert_has(Relationships._ask(&"debug_snapshot", ["", key, page]).chosen, "axes")
		return change.amount
	_hook("look", look)
	assert_eq(_meter.apply_deed(2), 2)


func test_an_answer_that_is_no_finite_number_fails_the_call() -> void:
	for answer: Variant in [NAN, INF, null, "5", true, [1], Vector2.ONE, self]:
		_assert_fails(func(_change: RelationshipChange) -> Variant: return answer, "returned")


func test_a_runtime_error_fails_the_call_and_does_not_pass_for_zero() -> void:
	if not OS.is_debug_build():
		assert_true(OS.has_feature("release"), "a release build detects no runtime errors")
		return
	var broken := func(change: RelationshipChange) -> float:
		var prices := {}
		return change.amount * prices.tea
	var assign := func(change: Variant) -> float:
		change.amount = 1.0
		return change.amount
	_assert_fails(broken, "test_hooks.gd:")
	_assert_fails(func(change: RelationshipChange) -> float: return broken.call(change) + 1, "tea")
	_assert_fails(assign, "read-only")
	assert_eq(_log.take(Logger.ERROR_TYPE_SCRIPT, []).size(), 3, "Godot logs each itself too")
	Relationships.remove_hook("odd")
	assert_eq(_meter.apply_deed(5), 5)


func test_a_refused_read_or_bad_data_fails_the_call() -> void:
	_assert_fails(func(_change: Object) -> float: return Relationships.value("brom"), "'brom'")
	var keep_a_node := func(change: RelationshipChange) -> float:
		change.set_data("who", self)
		return 1.0
	_assert_fails(keep_a_node, "could not set its data")


func test_a_callable_of_the_wrong_shape_is_named() -> void:
	_assert_fails(func() -> float: return 1.0, "one argument")
	_assert_fails(func(amount: float) -> float: return amount, "one argument")
	Relationships.add_hook("nothing", Callable())
	expect_error("cannot be called")
	Relationships.add_hook("ceiling", func(_change: Object) -> float: return 1.0)
	expect_error("Choose another name")


func test_a_hook_that_awaits_fails_and_what_it_does_later_is_refused() -> void:
	var late := func(change: RelationshipChange) -> float:
		await get_tree().process_frame
		change.set_data("late", true)
		return 1.0
	_assert_fails(late, "await")
	await frames(2)
	expect_error("This change is over")
	assert_eq(_meter.get_data("late"), null)


func test_a_hook_that_calls_for_another_change_fails() -> void:
	var clock: RelationshipClock = get_child(0)
	var moment := Relationships.snapshot()
	var save := Relationships.save_state()
	Relationships.save_file("user://hooks.json")
	for action: Callable in [
		_meter.apply_deed.bind(1),
		_meter.preview_deed.bind(1),
		_meter.set_value.bind(9),
		_meter.load_state.bind(_meter.save_state()),
		clock.advance_days.bind(1),
		Relationships.load_state.bind(save),
		Relationships.load_file.bind("user://hooks.json"),
		Relationships.restore.bind(moment),
		Relationships.reset,
		Relationships.add_character.bind("odile"),
		Relationships.remove_character.bind("bram"),
		Relationships.save_state,
		Relationships.save_file.bind("user://hooks.json"),
		Relationships.snapshot,
	]:
		var meddle := func(change: RelationshipChange) -> float:
			action.call()
			return change.amount
		_assert_fails(meddle, "Nothing has changed", str(action))


func test_a_hook_may_remove_or_replace_itself() -> void:
	var once := func(change: RelationshipChange) -> float:
		Relationships.remove_hook("once")
		return change.amount * 2
	var first := func(change: RelationshipChange) -> float:
		_hook("turn", func(next: RelationshipChange) -> float: return next.amount - 1)
		return change.amount + 1
	_hook("once", once)
	_hook("turn", first)
	assert_eq([_meter.apply_deed(2), _meter.apply_deed(2)], [5, 1])


func test_a_hook_goes_with_its_object() -> void:
	var halver := Halver.new()
	_hook("method", halver.halve)
	_hook("lambda", halver.as_lambda())
	assert_eq(_meter.apply_deed(8), 2)
	halver.free()
	assert_eq(_meter.apply_deed(8), 8)
	for visit in 300:  # More than a world holds at once.
		halver = Halver.new()
		_hook("visit %d" % visit, halver.halve)
		halver.free()
	assert_false(Relationships.remove_hook("visit 299"))


func test_a_hook_may_free_the_meter_whose_change_it_is() -> void:
	for id: String in ["odile", ""]:
		for is_queued: bool in [false, true]:
			var npc := add_node("Node")
			var doomed := add_node("RelationshipMeter", {character_id = id}, npc)
			doomed.set_value(0)
			var free_it := func(change: RelationshipChange) -> float:
				npc.call(&"queue_free" if is_queued else &"free")
				return change.amount
			_hook("free", free_it)
			var typed: RelationshipMeter = doomed
			# The engine has one route for typed calls, and another for the rest.
			assert_eq(typed.apply_deed(2) if id else doomed.call("apply_deed", 2), 2)
			await frames(2)
			assert_false(is_instance_valid(doomed))
	assert_eq(Relationships.value("odile"), 2)


func test_a_hook_may_make_a_meter_and_change_its_properties() -> void:
	var spawn := func(change: RelationshipChange) -> float:
		add_node("RelationshipMeter", {character_id = "pip", starting_value = 4})
		_meter.daily_gain_limit = 3
		return change.amount
	_hook("spawn", spawn)
	assert_eq(_meter.apply_deed(5), 5)
	Relationships.remove_hook("spawn")
	assert_eq([Relationships.value("pip"), _meter.apply_deed(5)], [4, 0])


func test_a_change_that_is_kept_says_that_it_is_over() -> void:
	var kept: Array[RelationshipChange] = []
	var keep := func(change: RelationshipChange) -> float:
		kept.append(change)
		return change.amount
	_hook("keep", keep)
	_meter.apply_deed(2)
	Relationships.remove_hook("keep")
	assert_eq(kept[0].amount, 0)
	kept[0].set_data("late", 1)
	kept[0].refuse()
	RelationshipChange.new().get_data("late")
	var errors := take_errors()
	assert_eq(errors.size(), 4)
	assert_true(errors.all(func(text: String) -> bool: return "This change is over" in text))
	assert_eq([_meter.value, _meter.get_data("late")], [2, null])


func _hook(title: String, callable: Callable) -> void:
	Relationships.add_hook(title, callable)


func _lines(receipt: Dictionary) -> Array:
	return receipt.lines.map(func(line: Dictionary) -> Array: return [line.cause, line.amount])


# An earlier hook keeps data, which must be taken back with all the rest.
func _assert_fails(callable: Callable, words: String, note := "") -> void:
	var mark := func(change: RelationshipChange) -> float:
		change.set_data("marked", true)
		return change.amount
	_hook("mark", mark)
	_hook("odd", callable)
	var before := Relationships.save_state()
	var signals := record_all(_meter)
	assert_eq(_meter.apply_deed(5), 0, note)
	var errors := take_errors()
	var last: String = errors.back() if errors else ""
	assert_has(last, "apply_deed: The hook 'odd' ", note)
	assert_has(last, words, note)
	assert_eq([Relationships.save_state(), signals], [before, []], note)
