@tool
extends Node
## Gets one reply: a tool call and then its words, or one JSON object. It changes no relationship.

## [param reply] has [code]text[/code], [code]evaluation[/code], [code]shown[/code] and
## [code]fell_back[/code].
signal answered(reply: Dictionary)
signal failed(kind: String, message: String)

const _ANSWER := preload("chat_answer.gd")
const _HTTP := preload("chat_http.gd")
const _REQUEST := preload("chat_request.gd")

var _http: _HTTP
var _request: _REQUEST
var _next_step: Callable
var _may_fall_back := false
var _fell_back := false
var _is_stopped := false


func start(http: _HTTP, request: _REQUEST, format: String) -> void:
	_http = http
	_request = request
	_may_fall_back = format == "auto"
	http.responded.connect(_on_responded)
	http.failed.connect(_on_http_failed)
	add_child(http)
	if format == "json":
		_ask(request.for_json(), _read_json)
	else:
		_ask(request.for_call(), _read_call)


## Fails once the caller has had the chance to await a signal.
func fail_soon(kind: String, message: String) -> void:
	_fail.call_deferred(kind, message)


## No signal follows this.
func stop() -> void:
	_is_stopped = true
	if _http:
		_http.stop()
	queue_free()


func _ask(body: Dictionary, next_step: Callable) -> void:
	_next_step = next_step
	_http.post(body)


func _on_responded(body: Variant) -> void:
	var answer := _ANSWER.new(body, _request.tool_name)
	if not answer.is_completion:
		_fail("malformed", "The answer is not a chat completion. Check base_url.")
	elif answer.refusal:
		_fail("empty", "The model refused: " + _http.excerpt(answer.refusal))
	else:
		_next_step.call(answer)


func _on_http_failed(kind: String, message: String) -> void:
	# No status means "this model has no tools": servers say it in words, under 400 or 500.
	if _may_fall_back and kind in ["rejected", "server_error"] and message.containsn("tool"):
		_fall_back()
	else:
		_fail(kind, message)


func _fall_back() -> void:
	_may_fall_back = false
	_fell_back = true
	_ask(_request.for_json(), _read_json)


func _read_call(answer: _ANSWER) -> void:
	if answer.tool_call.is_empty():
		if _may_fall_back and answer.text:
			_fall_back()
		else:
			_read_words(answer, "{}")
		return
	_may_fall_back = false
	var evaluation: String = answer.tool_call.function.arguments
	if answer.text or not is_instance_valid(_request.meter):
		_answer(answer.text, evaluation)
		return
	var receipt := _request.meter.preview_evaluation(evaluation, _request.shown)
	if receipt.ok:
		var body := _request.for_words(answer.tool_call, answer.reasoning, receipt)
		_ask(body, _read_words.bind(evaluation))
	else:
		_fail("malformed", receipt.error + _length_hint(answer))


func _read_words(answer: _ANSWER, evaluation: Variant) -> void:
	if answer.text:
		_answer(answer.text, evaluation)
	else:
		_fail("empty", "The model said nothing." + _length_hint(answer))


func _read_json(answer: _ANSWER) -> void:
	var data := answer.as_object()
	var evaluation: Variant = data.get("evaluation")
	evaluation = {} if evaluation == null else evaluation
	var is_sound: bool = (
		data.get("reply") is String and (evaluation is Dictionary or evaluation is String)
	)
	if answer.text and not is_sound:
		var problem := "The model did not write a JSON object with a reply and an evaluation."
		_fail("malformed", problem + _length_hint(answer))
	else:
		answer.text = data.get("reply", "").strip_edges()
		_read_words(answer, evaluation)


func _length_hint(answer: _ANSWER) -> String:
	return " It ran out of tokens: allow more in options." if answer.is_cut_off else ""


func _answer(text: String, evaluation: Variant) -> void:
	answered.emit(
		{"text": text, "evaluation": evaluation, "shown": _request.shown, "fell_back": _fell_back}
	)


func _fail(kind: String, message: String) -> void:
	if not _is_stopped:
		failed.emit(kind, message)
