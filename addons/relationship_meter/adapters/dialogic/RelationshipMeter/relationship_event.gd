@tool
extends DialogicEvent
## What the events share. Every text field can hold a Dialogic {variable}.

const _PRESETS := "res://addons/relationship_meter/presets/"
const _SVG := '<svg width="64" height="64" viewBox="0 0 16 16"><path fill="#fff" d="%s"/></svg>'

## The character_id of the one that it is done to.
var character := ""

# The event's own fields, with their defaults. Each has the same name in a timeline as here.
var _fields := {}
# The fields that go into the call's options, with their types. TYPE_NIL is a number or a name.
var _options := {}
var _problem := ""
var _problem_in_text := ""
var _icon_outline := ""
var _icon: Texture2D


func _init() -> void:
	event_category = "Logic"
	set_default_color("Color6")


func get_shortcode_parameters() -> Dictionary:
	var parameters := {}
	for field: String in _fields.keys() + _options.keys():
		var usual: Variant = _fields[field] if field in _fields else _default_of(field)
		parameters[field] = {"property": field, "default": usual}
	return parameters


# Dialogic itself passes over a field that it does not know, and a switch that it cannot read.
func from_text(text: String) -> void:
	super(text)
	_problem = ""
	var known := get_shortcode_parameters()
	var written := parse_shortcode_parameters(text)
	for field: String in written:
		if field not in known:
			_refuse("there is no field '%s'. Use '%s'." % [field, "', '".join(known.keys())])
		elif known[field].default is bool and written[field] not in ["true", "false"]:
			_refuse("%s is '%s'. Use true or false." % [field, written[field]])
	_problem_in_text = _problem


func _execute() -> void:
	_problem = _problem_in_text
	var relationships := dialogic.get_node("/root/Relationships")
	var action := _prepare(relationships)
	if _problem:
		push_error("%s: %s" % [to_text(), _problem])
	elif not dialogic.get_node("RelationshipSaves").act_once(action):
		_catch_up(relationships)
	finish()


# Reads the fields, and returns what to do. It is not done if any was refused.
func _prepare(_relationships: Node) -> Callable:
	return Callable()


# Runs in place of the action, when the save just loaded has that already.
func _catch_up(_relationships: Node) -> void:
	pass


func _store(variable: String, value: String) -> void:
	if variable:
		dialogic.VAR.set_variable(variable, value)


func _refuse(problem: String) -> void:
	if _problem.is_empty():
		_problem = problem


func _refuse_action(known: Array[String]) -> Callable:
	_refuse("action is '%s'. Use one of '%s'." % [get("action"), "', '".join(known)])
	return Callable()


func _warn_unused(fields: Array, because: String) -> void:
	var parameters := get_shortcode_parameters()
	for field: String in fields:
		if not is_same(get(field), parameters[field].default):
			var advice := "Remove it in the text editor."
			push_warning("%s: %s does nothing with %s. %s" % [to_text(), field, because, advice])


# Drawn here, since Dialogic asks for it before a newly copied image would have been imported.
func _get_icon() -> Resource:
	if _icon == null:
		var image := Image.new()
		image.load_svg_from_string(_SVG % _icon_outline)
		_icon = ImageTexture.create_from_image(image)
	return _icon


func _filled(text: String) -> String:
	return dialogic.VAR.parse_variables(text).strip_edges()


func _number(field: String) -> float:
	var text := _filled(get(field))
	if not text.is_valid_float():
		_refuse("%s is '%s'. Use a number such as 2.5." % [field, text])
	return text.to_float()


func _whole(field: String) -> int:
	var text := _filled(get(field))
	# Dialogic's variables are often floats.
	if not text.is_valid_float() or text.to_float() != text.to_int():
		_refuse("%s is '%s'. Use a whole number such as 3." % [field, text])
	return text.to_int()


func _list(field: String, is_needed := false) -> Array:
	var names := []
	for each in _filled(get(field)).split(","):
		if each.strip_edges():
			names.append(each.strip_edges())
	if is_needed and get(field).is_empty():
		_refuse("%s is empty. Name one or more, with commas between them." % field)
	return names


func _default_of(option: String) -> Variant:
	return {TYPE_BOOL: false}.get(_options[option], "")


func _chosen_options() -> Dictionary:
	var chosen := {}
	for option: String in _options:
		if not is_same(get(option), _default_of(option)):
			chosen[option] = _read_option(option)
	return chosen


func _read_option(option: String) -> Variant:
	match _options[option]:
		TYPE_BOOL:
			return get(option)
		TYPE_INT:
			return _whole(option)
		TYPE_FLOAT:
			return _number(option)
		TYPE_ARRAY:
			return _list(option)
	var text := _filled(get(option))
	if _options[option] == TYPE_NIL and text.is_valid_float():
		return text.to_float()
	return text


func _add_actions(labels: Dictionary) -> void:
	var options := []
	for action: String in labels:
		options.append({"label": labels[action], "value": action})
	add_header_edit("action", ValueType.FIXED_OPTIONS, {"options": options})


func _add_header_text(field: String, left_text: String, hint: String, condition := "") -> void:
	var options := {"left_text": left_text, "placeholder": hint}
	add_header_edit(field, ValueType.SINGLELINE_TEXT, options, condition)


func _add_body_text(field: String, left_text: String, hint := "", condition := "") -> void:
	var options := {"left_text": left_text, "placeholder": hint}
	add_body_edit(field, ValueType.SINGLELINE_TEXT, options, condition)


func _add_body_switch(field: String, left_text: String, condition := "") -> void:
	add_body_edit(field, ValueType.BOOL, {"left_text": left_text}, condition)


func _add_character_field(left_text: String) -> void:
	var options := {
		"left_text": left_text, "placeholder": "character_id", "suggestions_func": _suggest_ids
	}
	add_header_edit("character", ValueType.DYNAMIC_OPTIONS, options)


func _suggest_ids(typed: String) -> Dictionary:
	var ids := _open_meters().map(func(meter: Node) -> String: return meter.get_resolved_id())
	return _suggestions(typed, ids + DialogicResourceUtil.get_character_directory().keys())


# The names of the deeds, modes or milestones in the open scenes' profiles, and in the presets.
func _suggest_parts(typed: String, kind: String) -> Dictionary:
	var profiles := _open_meters().map(func(meter: Node) -> Resource: return meter.profile)
	for file in ResourceLoader.list_directory(_PRESETS):
		profiles.append(load(_PRESETS + file))
	var names := []
	for profile: Resource in profiles:
		for each: Resource in profile.get(kind) if profile else []:
			if each:
				names.append(each.name)
	return _suggestions(typed, names)


# What was typed is on offer too: most characters are in scenes that are not open.
func _suggestions(typed: String, names: Array) -> Dictionary:
	var suggestions := {}
	for each: String in names + [typed]:
		if each:
			suggestions[each] = {"value": each}
	return suggestions


func _open_meters() -> Array:
	var meters := []
	# By name, since an exported game has no such class.
	for root: Node in Engine.get_singleton("EditorInterface").get_open_scene_roots():
		meters += root.find_children("*", "RelationshipMeter", true, false)
	return meters
