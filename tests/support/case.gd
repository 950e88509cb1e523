@tool
extends Node
## The base of every GDScript test; tests/README.md shows how to write one.
##
## Each test function gets a new instance, in the tree. Its children are freed afterwards.

const Log := preload("harness/log.gd")
const _ADDON := "res://addons/relationship_meter"

## True under [code]--slow[/code], when stress tests use their full sizes.
var slow := false

var _log: Log
var _failures: Array[String] = []
var _assertions := 0


## Runs before each test of the file, and may await.
func before_each() -> void:
	pass


## Runs after each test of the file, and may await.
func after_each() -> void:
	pass


func assert_true(condition: bool, note := "") -> bool:
	return _check(condition, "expected true", note)


func assert_false(condition: bool, note := "") -> bool:
	return _check(not condition, "expected false", note)


## Compares by value, at any depth. 3 equals 3.0, and a packed array equals a plain one.
func assert_eq(got: Variant, expected: Variant, note := "") -> bool:
	if _same(got, expected):
		return _check(true, "", note)
	return _check(false, "expected %s, got %s" % [_show(expected), _show(got)], note)


func assert_ne(got: Variant, other: Variant, note := "") -> bool:
	return _check(not _same(got, other), "expected anything but %s" % _show(other), note)


func assert_near(got: float, expected: float, tolerance := 0.000001, note := "") -> bool:
	var problem := "expected %s within %s, got %s" % [expected, tolerance, got]
	return _check(absf(got - expected) <= tolerance, problem, note)


func assert_lt(got: float, limit: float, note := "") -> bool:
	return _check(got < limit, "expected under %s, got %s" % [limit, got], note)


func assert_gt(got: float, limit: float, note := "") -> bool:
	return _check(got > limit, "expected over %s, got %s" % [limit, got], note)


## Looks for an item in an array, a key in a dictionary, or words in a string.
func assert_has(whole: Variant, part: Variant, note := "") -> bool:
	return _check(part in whole, "expected %s in %s" % [_show(part), _show(whole)], note)


func assert_lacks(whole: Variant, part: Variant, note := "") -> bool:
	return _check(part not in whole, "expected no %s in %s" % [_show(part), _show(whole)], note)


func fail(note: String) -> void:
	_check(false, "failed", note)


## Call after the action: exactly one error logged so far holds all the words (a String or an
## Array of them). It then stops counting against the test. Returns its text.
func expect_error(words: Variant = []) -> String:
	return _expect(Logger.ERROR_TYPE_ERROR, "error", words)


## The same as [method expect_error], for a warning.
func expect_warning(words: Variant = []) -> String:
	return _expect(Logger.ERROR_TYPE_WARNING, "warning", words)


## Accepts every error logged so far and returns the texts, for a test that judges them itself.
func take_errors() -> Array[String]:
	return _log.take(Logger.ERROR_TYPE_ERROR, [])


## The same as [method take_errors], for warnings.
func take_warnings() -> Array[String]:
	return _log.take(Logger.ERROR_TYPE_WARNING, [])


## Returns an array that gains the arguments of each emission: [code][[0.0, 8.0]][/code].
func record(watched: Signal) -> Array:
	var emissions := []
	watched.connect(func(...arguments: Array) -> void: emissions.append(arguments))
	return emissions


## Records several signals in order, name first: [code][["value_changed", 0.0, 8.0]][/code].
## With no names, it records all that the object has beyond those of a Node.
func record_all(source: Object, names := []) -> Array:
	var emissions := []
	for description in source.get_signal_list():
		var title: String = description.name
		if title in names or (names.is_empty() and not ClassDB.class_has_signal("Node", title)):
			var note := func(...arguments: Array) -> void: emissions.append([title] + arguments)
			source.connect(title, note)
	return emissions


## Await this to let frames pass. Each is 1/60 s of game time, however fast it runs.
func frames(count := 1) -> void:
	for frame in count:
		await get_tree().process_frame


## Makes a node of an engine class, sets its properties and adds it under the parent (or here).
func add_node(type: String, properties := {}, parent: Node = null) -> Node:
	var node: Node = make(type, properties)
	(parent if parent else self).add_child(node)
	return node


## Makes an object of an engine class with these properties, outside the tree.
func make(type: String, properties := {}) -> Object:
	var object: Object = ClassDB.instantiate(type)
	for property: String in properties:
		if property not in object:
			fail("%s has no property %s" % [type, property])
		object.set(property, properties[property])
	return object


## Loads a built-in profile: classic, companion, five_axes or hearts.
func preset(title: String) -> Resource:
	return load("%s/presets/%s.tres" % [_ADDON, title])


## Await this to save the window as NAME.png; it needs a run with [code]display=True[/code].
func screenshot(title: String) -> Image:
	await frames()
	# An idle editor draws no frame of its own.
	RenderingServer.force_draw()
	var image := get_tree().root.get_texture().get_image()
	var folder := OS.get_environment("TEST_SCREENSHOTS")
	assert_eq(image.save_png(folder.path_join(title + ".png")), OK, "saving the screenshot")
	return image


func _expect(type: int, kind: String, words: Variant) -> String:
	var wanted: Array = words if words is Array else [words]
	var found := _log.take(type, wanted)
	var problem := "expected one %s with %s, got %d" % [kind, wanted, found.size()]
	return found[0] if _check(found.size() == 1, problem, "") else ""


func _check(passed: bool, problem: String, note: String) -> bool:
	_assertions += 1
	if not passed:
		_failures.append("%s: %s%s" % [_caller(), problem, " (%s)" % note if note else ""])
	return passed


func _caller() -> String:
	var places: Array[String] = []
	for trace in Engine.capture_script_backtraces():
		for frame in trace.get_frame_count():
			var file := trace.get_frame_file(frame)
			if not file.ends_with("support/case.gd") and "support/harness/" not in file:
				places.append("%s:%d" % [file.get_file(), trace.get_frame_line(frame)])
	return " < ".join(places)


static func _show(value: Variant) -> String:
	return (str(value) if value is Object else var_to_str(value)).replace("\n", " ").left(2000)


static func _same(left: Variant, right: Variant) -> bool:
	if typeof(left) >= TYPE_ARRAY and typeof(right) >= TYPE_ARRAY:
		var matches := func(index: int) -> bool: return _same(left[index], right[index])
		return left.size() == right.size() and range(left.size()).all(matches)
	if left is Dictionary and right is Dictionary:
		var matches := func(key: Variant) -> bool:
			return key in right and _same(left[key], right[key])
		return left.size() == right.size() and left.keys().all(matches)
	return _kind(left) == _kind(right) and left == right


static func _kind(value: Variant) -> int:
	if value == null:
		return TYPE_NIL
	return {TYPE_INT: TYPE_FLOAT, TYPE_STRING_NAME: TYPE_STRING}.get(typeof(value), typeof(value))
