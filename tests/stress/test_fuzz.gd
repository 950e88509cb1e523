extends "res://tests/support/meter_case.gd"
## Every public method and setter, with every kind of value. Nothing crashes or raises in Python,
## and a refused call changes nothing.

const Oddities := preload("oddities.gd")
const LONGEST_ERROR := 2000
# Right for an argument of this name, so that the odd one beside it gets past the first check.
const SOUND := {
	"id": "fern",
	"axis": "trust",
	"axis_name": "trust",
	"deed": "make_laugh",
	"tier": "warm",
	"tier_name": "warm",
	"mode": "day_count",
}
const SOUND_BY_TYPE := {TYPE_STRING: "bun", TYPE_FLOAT: 1.0, TYPE_INT: 1}

var meter: RelationshipMeter

var _oddities: Oddities
var _random := RandomNumberGenerator.new()


func before_each() -> void:
	super()
	_oddities = Oddities.new(self)
	_random.seed = 2026
	meter = add_companion({"character_id": "fern"})
	meter.remember("bun")
	await frames()


func test_the_values_cover_every_variant_type() -> void:
	var types := _oddities.values.map(func(value: Variant) -> int: return typeof(value))
	for type in TYPE_MAX:
		assert_has(types, type)
	var codes := _oddities.values.filter(
		func(value): return value is String and value.length() == 1
	)
	assert_has(codes.map(func(text: String) -> int: return text.unicode_at(0)), 0xD800)


func test_the_meters_methods() -> void:
	_fuzz_methods(meter, _methods_of("RelationshipMeter"))


func test_a_handles_methods() -> void:
	_fuzz_methods(Relationships.of("fern", "guest"), _methods_of("RelationshipHandle"))


func test_the_clocks_methods() -> void:
	_fuzz_methods(clock, _methods_of("RelationshipClock"))


func test_the_autoloads_methods() -> void:
	var methods: Array = Relationships.get_script().get_script_method_list()
	_fuzz_methods(Relationships, methods.filter(func(each): return each.name[0] not in "_@"))


func test_typed_calls() -> void:
	for value: Variant in _oddities.values:
		if value is String:
			var text: String = value
			_try("apply_deed", func(): meter.apply_deed(1, text))
			_try("give_gift", func(): meter.give_gift(text, [text]))
			_try("remember", func(): meter.remember(text, text))
		elif value is float:
			var number: float = value
			_try("apply_deed", func(): meter.apply_deed(number))
			_try("advance_days", func(): meter.advance_days(number))
		elif typeof(value) == TYPE_ARRAY:
			var tags: Array = value
			_try("give_gift", func(): meter.give_gift("bun", tags))
		elif typeof(value) == TYPE_DICTIONARY:
			var details: Dictionary = value
			_try("perform", func(): meter.perform("recall", details))
			_try("apply_changes", func(): meter.apply_changes(details))


## Forty small arrays that hold a trillion items, if each is copied wherever it appears.
func test_slow_an_array_that_doubles_at_each_level_is_refused() -> void:
	var doubling := ["leaf"]
	for depth in 40:
		doubling = [doubling, doubling]
	assert_eq(meter.give_gift("bun", doubling), "")
	expect_error()


func test_the_meters_setters() -> void:
	for property in _properties_of("RelationshipMeter"):
		for index in _sample():
			var other := add_meter({"character_id": "bram"})
			other.apply_deed(1)
			_try_setter(other, property, index, other.apply_deed.bind(-1))
			other.free()
			Relationships.reset()


func test_the_clocks_and_the_autoloads_setters() -> void:
	for property in _properties_of("RelationshipClock"):
		for index in _sample():
			clock.free()
			clock = add_node("RelationshipClock")
			_try_setter(clock, property, index, clock.advance_days.bind(1))
	for property: String in ["target_id", "fade_enabled"]:
		for index in _sample():
			_try_setter(Relationships, property, index, Relationships.characters)


func test_the_resources_setters() -> void:
	for type in ClassDB.get_inheriters_from_class("Resource"):
		if not type.begins_with("Relationship"):
			continue
		for property in _properties_of(type):
			for index in _sample():
				var resource := make(type)
				_try_setter(resource, property, index, resource.get_problem)


## Every value under --slow. Otherwise a different share of them each time.
func _sample() -> Array:
	return range(_random.randi() % _stride(), _oddities.values.size(), _stride())


## One value in this many is tried. Under the sanitizers, which are slow, it is set higher.
func _stride() -> int:
	return 1 if slow else maxi(4, OS.get_environment("TEST_FUZZ_STRIDE").to_int())


func _fuzz_methods(target: Object, methods: Array) -> void:
	assert_gt(methods.size(), 3)
	var values := _oddities.values
	for method: Dictionary in methods:
		for place in method.args.size():
			for index in _sample():
				var arguments: Array = method.args.map(_sound_value)
				arguments[place] = values[index]
				_try_method(target, method.name, arguments, "value %d at %d" % [index, place])
		# The next method starts from a world that is not at the end of time or full of characters.
		Relationships.reset()
	for turn in 3000 if slow else int(800.0 / _stride()):
		var method: Dictionary = methods[_random.randi() % methods.size()]
		var arguments: Array = method.args.map(_sound_value)
		for place in arguments.size():
			if _random.randf() < 0.5:
				arguments[place] = values[_random.randi() % values.size()]
		_try_method(target, method.name, arguments, "turn %d" % turn)
		if turn % 200 == 0:
			Relationships.reset()
	Relationships.reset()


func _try_method(target: Object, method: String, arguments: Array, note: String) -> void:
	if "_file" in method and typeof(arguments[0]) in [TYPE_STRING, TYPE_STRING_NAME]:
		arguments[0] = "user://" + arguments[0]
	elif "_file" in method and typeof(arguments[0]) == TYPE_NODE_PATH:
		arguments[0] = ^"user://nowhere"
	_try("%s, %s" % [method, note], func(): target.callv(method, arguments))


func _try(note: String, action: Callable) -> void:
	var before := _world()
	action.call()
	var errors := _judge_log(note)
	if errors:
		assert_eq(errors.size(), 1, "%s: %s" % [note, errors])
		assert_true(_world() == before, "%s was refused, but changed the world" % note)


func _try_setter(target: Object, property: String, index: int, use: Callable) -> void:
	var note := "%s.%s = value %d" % [target.get_class(), property, index]
	target.set(property, _oddities.values[index])
	use.call()
	_judge_log(note)
	assert_true(is_finite(meter.value), note)


func _judge_log(note: String) -> Array[String]:
	take_warnings()
	var errors := take_errors()
	for text in errors:
		assert_lacks(text, "Traceback", note)
		assert_lt(text.length(), LONGEST_ERROR, note)
	return errors


func _world() -> Array:
	return [Relationships.save_state(), meter.get_history(), clock.day]


func _sound_value(argument: Dictionary) -> Variant:
	if argument.type == TYPE_SIGNAL:
		return renamed
	if argument.type == TYPE_STRING and argument.name in SOUND:
		return SOUND[argument.name]
	return SOUND_BY_TYPE.get(argument.type, type_convert(null, argument.type))


## All but the accessors of properties, which the tests of setters reach.
func _methods_of(type: String) -> Array:
	var accessors := []
	for property in _properties_of(type):
		accessors.append(String(ClassDB.class_get_property_setter(type, property)))
	var methods := ClassDB.class_get_method_list(type, true)
	return methods.filter(func(method: Dictionary) -> bool: return method.name not in accessors)


func _properties_of(type: String) -> Array[String]:
	var names: Array[String] = []
	for property in ClassDB.class_get_property_list(type, true):
		if property.usage & PROPERTY_USAGE_STORAGE:
			names.append(property.name)
	return names
