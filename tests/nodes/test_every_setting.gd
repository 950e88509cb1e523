extends "res://tests/support/meter_case.gd"
## Each setting of each node, given a value that cannot take effect, gets one message with the fix.
##
## A new setting needs a row in unusable_settings.gd, or a place in its ANY_VALUE_WORKS.

const Unusable := preload("unusable_settings.gd")
const ADVICE := "Use|Set|Clear|Turn|Give|Add|Count|Pick|Put|Keep|Name|Edit|Fill|Remove|Did you mean"
const FIX := "[.:] (%s) |; leave |takes a " % ADVICE


class GameTime:
	extends Node
	signal day_changed(day: int)
	var day := 0


var server := TCPServer.new()


func before_each() -> void:
	super()
	if not OS.has_feature("web"):
		server.listen(0, "127.0.0.1")


func after_each() -> void:
	server.stop()
	Relationships._ask(&"forget_set_up")


func test_no_setting_is_left_out() -> void:
	var covered := {}
	for row: Array in Unusable.ROWS:
		covered[[row[0], row[1]]] = true
	var types := _node_types()
	assert_gt(types.size(), 6)
	for type: String in types:
		for setting in _settings_of(type):
			var any_works: bool = setting in Unusable.ANY_VALUE_WORKS.get(type, "").split(" ")
			assert_ne([type, setting] in covered, any_works, "%s.%s" % [type, setting])


func test_each_unusable_value_gets_one_message_with_the_fix() -> void:
	for row: Array in Unusable.ROWS:
		await _try(row[0], row[3] if row.size() > 3 else {}, row[1], row[2])


func test_every_rule_of_a_meter_that_sets_no_rules() -> void:
	var counted := ["character_id", "target_id", "sets_rules", "witness_radius"]
	var values := {"profile": "<hearts>", "personality": "<personality>", "tier_gap": 5}
	var usual := {TYPE_FLOAT: 0.5, TYPE_STRING: "guild", TYPE_DICTIONARY: {"guild": 0.5}}
	var plain := add_meter()
	for setting in _settings_of("RelationshipMeter"):
		if setting not in counted:
			var default: Variant = plain.get(setting)
			var other: Variant = not default if default is bool else usual.get(typeof(default))
			var onlooker := {"character_id": "bram", "sets_rules": false}
			await _try("RelationshipMeter", onlooker, setting, values.get(setting, other))


func _try(type: String, others: Dictionary, setting: String, value: Variant) -> void:
	Relationships.add_character("bram", {"profile": preset("five_axes")})
	var stage := add_node("Node")
	var node := _new(type)
	var note := "%s.%s = %s, with %s" % [type, setting, value, others]
	var given := others.merged({setting: value}, true)
	for property: String in given:
		node.set(property, _real(given[property], stage))
	stage.add_child(node)
	await frames(2)
	_use(node)
	await frames(2)
	var messages := take_errors() + take_warnings()
	if assert_eq(messages.size(), 1, "%s: %s" % [note, messages]):
		assert_has(messages[0].to_lower(), setting, note)
		assert_ne(RegEx.create_from_string(FIX).search(messages[0]), null, messages[0])
	stage.free()
	Relationships.reset()


func _use(node: Node) -> void:
	if node is RelationshipMeter:
		if node.has_relationship():
			node.apply_deed(-1)
		elif not node.sets_rules:
			node.visit()
	elif node is RelationshipClock and node.source is GameTime:
		node.source.day_changed.emit(1)
	elif node is RelationshipChat:
		node.send("Hello")
		node.cancel()


func _server_address() -> String:
	if OS.has_feature("web"):  # A page cannot listen, but its own server does.
		return JavaScriptBridge.eval("location.origin") + "/v1"
	return "http://127.0.0.1:%d/v1" % server.get_local_port()


## A value in angle brackets stands for an object.
func _real(value: Variant, stage: Node) -> Variant:
	if not (value is String and value.begins_with("<")):
		return value
	var others := {
		"<meter>": func() -> Node: return add_meter({"character_id": "bram"}, stage),
		"<classic meter>": func() -> Node: return add_meter({}, stage),
		"<moody meter>": func() -> Node: return add_companion({}, stage),
		"<torn personality>": personality.bind({"loved": ["bun"], "hated": ["bun"]}),
		"<too long>": func() -> String: return "x".repeat(5000),
		"<server>": _server_address,
		"<node>": func() -> Node: return add_node("Node", {}, stage),
		"<personality>": func() -> Resource: return personality({"loved": ["bun"]}),
		"<empty profile>": func() -> Resource: return make("RelationshipProfile"),
	}
	if value == "<time>":
		stage.add_child(GameTime.new())
		return stage.get_child(-1)
	return others[value].call() if value in others else preset(value.substr(1).left(-1))


func _node_types() -> Array:
	var types := Array(ClassDB.get_inheriters_from_class("Node"))
	for script_class in ProjectSettings.get_global_class_list():
		if script_class.path.begins_with("res://addons/relationship_meter/"):
			var script: GDScript = load(script_class.path)
			var is_node := ClassDB.is_parent_class(script.get_instance_base_type(), "Node")
			if is_node and not script.is_abstract():
				types.append(script_class["class"])
	return types.filter(func(type: String) -> bool: return type.begins_with("Relationship"))


func _settings_of(type: String) -> Array[String]:
	var is_native := ClassDB.class_exists(type)
	var properties := (
		ClassDB.class_get_property_list(type, true)
		if is_native
		else _script_of(type).get_script_property_list()
	)
	var names: Array[String] = []
	for property in properties:
		if property.usage & PROPERTY_USAGE_STORAGE:
			names.append(property.name)
	return names


func _new(type: String) -> Node:
	return ClassDB.instantiate(type) if ClassDB.class_exists(type) else _script_of(type).new()


func _script_of(type: String) -> GDScript:
	for script_class in ProjectSettings.get_global_class_list():
		if script_class["class"] == type:
			return load(script_class.path)
	return null
