@tool
extends RefCounted
## The bodies of the requests for one message, in the Chat Completions format.

const _OWN_FIELDS := ["model", "messages", "tools", "tool_choice", "response_format", "stream"]
const _ASK_FOR_CALL := "After each of their messages, call %s once, then answer them in character."
const _ASK_FOR_JSON := (
	'Answer with one JSON object that follows this schema: %s\nIn "evaluation": %s\n'
	+ 'In "reply": only the words that you say to them, in character.'
)

var meter: RelationshipMeter
var tool_name: String
## Each axis's value in the prompt.
var shown := {}

var _fields: Dictionary
var _tool: Dictionary
var _system: String
var _messages := []


func _init(model: String, options: Dictionary, source: RelationshipMeter, persona: String) -> void:
	meter = source
	_fields = {"model": model.strip_edges()}.merged(options.duplicate(true))
	_tool = meter.get_evaluation_tool()
	tool_name = _tool.name
	_system = ("%s\n\n%s" % [persona, meter.get_prompt()]).strip_edges()
	for axis: Dictionary in meter.get_rules().axes:
		shown[axis.name] = meter.get_axis(axis.name)


static func options_problem(options: Dictionary) -> String:
	for field: String in _OWN_FIELDS:
		if field in options:
			return "options has '%s', which the chat decides itself. Remove it." % field
	return ""


func add_messages(history: Array, text: String) -> void:
	_messages = history + [{"role": "user", "content": text}]


## The call is required, since a model that is playing a part seldom makes it unasked.
func for_call() -> Dictionary:
	return _with_tool("required", [])


## For the words of a model that answered with its [param call] alone.
func for_words(call: Dictionary, reasoning: String, receipt: Dictionary) -> Dictionary:
	var said := {"role": "assistant", "content": "", "tool_calls": [call]}
	if reasoning:
		said.reasoning_content = reasoning
	var result := {
		"changes": receipt.changes,
		"notes": receipt.notes,
		"where_you_stand": receipt.new_tier,
		"next": "Answer them in character. Do not mention this call.",
	}
	var outcome := {"role": "tool", "tool_call_id": call.id, "content": JSON.stringify(result)}
	return _with_tool("none", [said, outcome])


func for_json() -> Dictionary:
	# The evaluation comes first, so that the words are written in its light.
	var schema := {
		"type": "object",
		"properties": {"evaluation": _tool.parameters, "reply": {"type": "string", "minLength": 1}},
		"required": ["evaluation", "reply"],
		"additionalProperties": false,
	}
	# Servers hold the model to the schema, but do not show it.
	var body := _body(_ASK_FOR_JSON % [JSON.stringify(schema, "", false), _tool.description], [])
	body.response_format = {
		"type": "json_schema", "json_schema": {"name": "character_turn", "schema": schema}
	}
	return body


func _with_tool(choice: String, more: Array) -> Dictionary:
	var body := _body(_ASK_FOR_CALL % tool_name, more)
	body.tools = [{"type": "function", "function": _tool}]
	body.tool_choice = choice
	return body


func _body(instruction: String, more: Array) -> Dictionary:
	var system := {"role": "system", "content": "%s\n\n%s" % [_system, instruction]}
	return _fields.merged({"messages": [system] + _messages + more})
