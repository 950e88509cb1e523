class_name VillageDialogue
extends Node
## Plays a dialogue tree: a JSON file of named sections, each a list of steps.
## Conditions, effects and {text in braces} are Godot expressions.
## docs/guides/village.md has the format.

## [param who] is empty for narration. Each choice is {"text", "item"}.
signal line_shown(who: String, text: String, choices: Array[Dictionary])
signal finished

const STEP_KEYS: Array[String] = ["if", "do", "who", "say", "tell", "choices", "go"]
const CHOICE_KEYS: Array[String] = ["if", "each", "item", "text", "do", "go"]
const MOST_SILENT_STEPS := 1000

var _tree: JSON
var _section := ""
var _steps: Array = []
var _choices: Array[Dictionary] = []
var _names := {}
var _braces := RegEx.create_from_string("\\{([^{}]+)\\}")


## [param names] holds the objects that the tree's expressions may use.
func play(tree: JSON, section: String, names: Dictionary) -> void:
	_tree = tree
	_names = names.merged({"item": ""})
	_choices = []
	_go(section)
	advance()


func is_playing() -> bool:
	return _tree != null


## Moves past the line on show. If that line has choices, say which was taken.
func advance(choice := 0) -> void:
	if _choices:
		var taken := _choices[choice]
		_choices = []
		_names.item = taken.item
		_do(taken)
		if "go" in taken:
			_go(taken.go)
	for _step in MOST_SILENT_STEPS:
		if _steps.is_empty():
			break
		if _run(_steps.pop_front()):
			return
	if _steps:
		_fail('it goes round without saying anything. Check each "go".')
	_tree = null
	finished.emit()


## Returns whether the step showed a line.
func _run(step: Variant) -> bool:
	if not _applies(step, STEP_KEYS):
		return false
	_do(step)
	var text := _fill(step.get("say", step.get("tell", "")))
	for choice: Variant in step.get("choices", []):
		_offer(choice)
	if "go" in step:
		_go(step.go)
	if text:
		var who: String = step.get("who", _tree.data.get("who", "")) if "say" in step else ""
		line_shown.emit(who, text, _choices)
	return text != ""


func _offer(choice: Variant) -> void:
	if not _applies(choice, CHOICE_KEYS):
		return
	var items: Variant = _evaluate(choice.each) if "each" in choice else [choice.get("item", "")]
	for item: String in items if items is Array else []:
		_names.item = item
		_choices.append(choice.merged({"text": _fill(choice.get("text", "")), "item": item}, true))


func _applies(entry: Variant, known_keys: Array[String]) -> bool:
	var mistake := _mistake_in(entry, known_keys)
	if mistake:
		_fail(mistake)
		return false
	return "if" not in entry or _evaluate(entry["if"])


func _mistake_in(entry: Variant, known_keys: Array[String]) -> String:
	if entry is not Dictionary:
		return '%s should be an object, such as {"say": "Hello."}.' % JSON.stringify(entry)
	for key: String in entry:
		if key not in known_keys:
			return '"%s" is not a known key. Use %s.' % [key, ", ".join(known_keys)]
		var wants_list := key == "choices" or (key == "do" and entry[key] is Array)
		if typeof(entry[key]) != (TYPE_ARRAY if wants_list else TYPE_STRING):
			return '"%s" should be %s.' % [key, "a list" if wants_list else "text, in quotes"]
	if "choices" in entry and not entry.get("say", entry.get("tell", "")):
		return 'these choices answer no line. Give their step a "say" or a "tell".'
	return ""


func _do(entry: Dictionary) -> void:
	var effects: Variant = entry.get("do", [])
	for effect: String in effects if effects is Array else [effects]:
		_evaluate(effect)


func _go(section: String) -> void:
	var steps: Variant = _tree.data.get(section) if _tree.data is Dictionary else null
	_steps = steps.duplicate() if steps is Array else []
	if steps is not Array:
		_fail('there is no section "%s". Add it, or correct the name.' % section)
	_section = section


func _fill(text: String) -> String:
	for found in _braces.search_all(text):
		text = text.replace(found.get_string(), str(_evaluate(found.get_string(1))))
	return text


func _evaluate(code: String) -> Variant:
	var expression := Expression.new()
	if expression.parse(code, _names.keys()) == OK:
		var result: Variant = expression.execute(_names.values(), null, false)
		if not expression.has_execute_failed():
			return result
	_fail('"%s" failed: %s' % [code, expression.get_error_text()])
	return null


func _fail(problem: String) -> void:
	push_error('Dialogue %s, section "%s": %s' % [_tree.resource_path, _section, problem])
