@tool
extends Node
## Gets one reply within the timeout. It posts each of the backend's requests, and passes the
## answer back.

signal grew(text: String)
## Another request is about to go, unless a handler stops the turn.
signal continuing
## [param reply] has the [code]message[/code] for the history, and what the model was
## [code]shown[/code].
signal answered(reply: Dictionary)
signal failed(kind: String, message: String)

const _HTTP := preload("chat_http.gd")

var _http: _HTTP
var _backend: RefCounted
var _seconds := 0.0
var _started := Time.get_ticks_msec()
var _streams := false
var _is_stopped := false


func _init() -> void:
	process_mode = PROCESS_MODE_ALWAYS


func _process(_delta: float) -> void:
	if _seconds > 0 and Time.get_ticks_msec() - _started > 1000 * _seconds:
		_fail("timeout", "No reply came in %s seconds. Try again, or raise timeout." % _seconds)


## [param first_request] is what [param backend] returned when it began the turn.
func start(http: _HTTP, backend: RefCounted, first_request: Dictionary, seconds: float) -> void:
	_http = http
	_backend = backend
	_seconds = seconds
	http.began.connect(backend.chat_begin_answer)
	http.received.connect(_on_received)
	http.ended.connect(_on_ended)
	http.failed.connect(func(message: String) -> void: _fail("connection", message))
	add_child(http)
	_post(first_request)


## Fails at the end of the frame, so that the caller has time to await the signal.
func fail_soon(kind: String, message: String) -> void:
	_fail.call_deferred(kind, message)


## No signal follows this.
func stop() -> void:
	_is_stopped = true
	if _http:
		_http.close()
	queue_free()


func _post(outcome: Dictionary) -> void:
	_streams = outcome.streams
	_http.post(outcome.request)


func _on_received(data: PackedByteArray) -> void:
	if _backend.chat_feed(data.hex_encode()):
		_show_words()
	else:
		_on_ended()


func _on_ended() -> void:
	var outcome: Dictionary = _backend.chat_end_answer()
	if "error" in outcome:
		_fail(outcome.kind, outcome.error)
		return
	_show_words()
	if "request" in outcome:
		continuing.emit()
	if _is_stopped:
		return
	if "request" in outcome:
		_post(outcome)
	else:
		answered.emit(outcome)


func _show_words() -> void:
	if _streams and _backend.chat_has_new_words():
		grew.emit(_backend.chat_take_words())


func _fail(kind: String, message: String) -> void:
	if not _is_stopped:
		failed.emit(kind, message)
