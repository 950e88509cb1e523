extends "res://tests/support/case.gd"
## The game's own Python. These tests also run in exports, where the sample comes from the pack.

const SAMPLE := "res://tests/nodes/own_rules/sample_rules.py"
const OWN := "user://own_rules.py"


class Output:
	extends Logger
	var lines := []

	func _log_message(message: String, _error: bool) -> void:
		lines.append(message)


func test_a_script_declares_hooks_listens_and_prints() -> void:
	assert_eq([Relationships.load_script(SAMPLE), Relationships.load_script(SAMPLE)], [OK, OK])
	var output := Output.new()
	OS.add_logger(output)
	assert_eq(Relationships.apply_deed("wren", 60), 45)
	OS.remove_logger(output)
	assert_eq(output.lines, ["<wren> is friendly 村\n"])
	assert_eq(Relationships.get_world_data("tiers"), 1)


func test_every_module_that_a_refusal_offers_can_be_imported() -> void:
	assert_eq(_load(["import os"]), ERR_INVALID_DATA)
	var error := expect_error([OWN + ":1", "cannot import os"])
	var offered := error.get_slice("Use ", 1).get_slice(", or ", 0)
	assert_has(offered, "dataclasses, enum")
	assert_eq(_load(["import __future__, " + offered, "def setup(world): pass"]), OK)


func test_an_error_is_logged_once_with_its_line_and_changes_nothing() -> void:
	add_node("RelationshipClock")
	var meter := add_node("RelationshipMeter", {character_id = "bram", starting_value = 5})
	var signals := record_all(meter, ["value_changed", "tier_changed", "state_loaded"])
	var lines := ["def setup(world):", " world.add_character('odile')"]
	lines += [" world.get('bram').apply_deed(9)", " world.add_hook('zero', lambda c: 0)", " 1 / 0"]
	assert_eq(_load(lines), ERR_INVALID_DATA)
	expect_error([OWN + ":5: ZeroDivisionError", "nothing has changed"])
	assert_has(Relationships.last_error, OWN + ":5")
	assert_eq([Relationships.characters(), meter.value, signals], [["bram"], 5, []])
	assert_eq(meter.apply_deed(2), 2)
	assert_eq(signals, [["value_changed", 5, 7]])

	assert_eq(_load(["x = 1", "def setup(world)"]), ERR_INVALID_DATA)
	expect_error(OWN + ":2: SyntaxError")
	assert_eq(Relationships.load_script("res://no_rules.py"), ERR_FILE_NOT_FOUND)
	expect_error("res://no_rules.py: There is no such file")


func test_a_meter_may_rely_on_a_profile_that_a_script_declares_later_in_the_frame() -> void:
	add_node("RelationshipClock")
	var meter := add_node("RelationshipMeter", {character_id = "ada", starting_value = 1000})
	var lines := ["from relationship_meter import presets", "def setup(world):"]
	assert_eq(_load(lines + [" world.add_character('ada', profile=presets.hearts())"]), OK)
	assert_eq(meter.value, 1000)


func test_a_failing_hook_undoes_the_deed_and_a_failing_handler_does_not() -> void:
	Relationships.load_script(SAMPLE)
	_load(["def setup(world):", " world.on('value_changed', lambda *all: all[9])"])
	assert_eq(Relationships.apply_deed("wren", 4), 3)
	expect_error(["handler of value_changed", OWN + ":2: IndexError"])
	_load(["def setup(world):", " world.add_hook('odd', lambda change: change.amuont)"])
	assert_eq([Relationships.apply_deed("wren", 4), Relationships.value("wren")], [0, 3])
	expect_error(["hook 'odd'", OWN + ":2: AttributeError"])


func test_a_script_loads_sheets_and_scripts_through_the_engine() -> void:
	_write("user://own.cast.csv", ["id,starting_value", "pip,7"])
	var lines := ["def setup(world):", " world.load_cast('own.cast.csv')"]
	assert_eq(_load(lines + [" world.load_script('%s')" % SAMPLE]), OK)
	assert_eq(Relationships.opinions_about("player"), {pip = 7, wren = 0})


func _load(lines: Array) -> Error:
	_write(OWN, lines)
	return Relationships.load_script(OWN)


func _write(path: String, lines: Array) -> void:
	FileAccess.open(path, FileAccess.WRITE).store_string("\n".join(lines))
