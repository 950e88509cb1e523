@tool
extends RefCounted
## Reads a Chat Completions response, trusting none of its shape.

var is_completion := false
var is_cut_off := false
var text := ""
var reasoning := ""
var refusal := ""
## The first call of the evaluation tool, fit to be sent back; empty if there is none.
var tool_call := {}


func _init(body: Variant, tool_name: String) -> void:
	var choices: Array = field(body, "choices", [])
	var choice: Variant = choices[0] if choices else null
	var message: Dictionary = field(choice, "message", {})
	is_completion = not message.is_empty()
	is_cut_off = field(choice, "finish_reason", "") == "length"
	text = _without_thoughts(_content(message))
	reasoning = field(message, "reasoning_content", "")
	refusal = field(message, "refusal", "")
	for call: Variant in field(message, "tool_calls", []):
		if tool_call.is_empty() and field(field(call, "function", {}), "name", "") == tool_name:
			tool_call = _tidy(call)


## A dictionary's entry, or [param default] unless it is there and of the same type.
static func field(data: Variant, key: String, default: Variant) -> Variant:
	var value: Variant = data.get(key) if data is Dictionary else null
	return value if typeof(value) == typeof(default) else default


## Null for anything but JSON. Unlike [method JSON.parse_string], it logs nothing.
static func parse(json_text: String) -> Variant:
	var json := JSON.new()
	return json.data if json.parse(json_text) == OK else null


## The text as a JSON object, which may be inside a fence; empty if it is not one.
func as_object() -> Dictionary:
	var start := text.find("{")
	var data: Variant = parse(text.substr(start, text.rfind("}") - start + 1))
	return data if data is Dictionary else {}


static func _content(message: Dictionary) -> String:
	var content: String = field(message, "content", "")
	for part: Variant in field(message, "content", []):
		if field(part, "type", "") == "text":
			content += field(part, "text", "")
	return content


## Reasoning models think aloud first, and the player must not read that.
static func _without_thoughts(content: String) -> String:
	var words := content.rsplit("</think>", true, 1)[-1].strip_edges() if content else ""
	return "" if words.begins_with("<think>") else words


## It keeps fields that it does not know, because some servers sign their calls.
static func _tidy(call: Dictionary) -> Dictionary:
	var arguments: Variant = call.function.get("arguments")
	if arguments != null and arguments is not String:
		arguments = JSON.stringify(arguments)
	var id: String = field(call, "id", "")
	call.erase("index")
	call.id = id if id else "call00001"
	call.type = "function"
	call.function = {"name": call.function.name, "arguments": arguments if arguments else "{}"}
	return call
