@tool
extends HTTPRequest
## Posts JSON to a chat server, against one deadline, and keeps the key out of all that it reports.
##
## It polls and uses no thread, because cancelling a threaded request waits for the server.

signal responded(body: Variant)
signal failed(kind: String, message: String)

const _ANSWER := preload("chat_answer.gd")
const _PATH := "/chat/completions"
const _ADDRESS := r"^https?://([\w.-]+|\[[\da-fA-F:.]+\])(:[1-9]\d{0,4})?(/[!-~]*)?$"
const _LARGEST_BODY := 1 << 20
const _EXCERPT_LENGTH := 300

var _url: String
var _read_key: Callable
var _seconds: float
var _started := Time.get_ticks_msec()


func _init(base_url: String, key: String, seconds: float) -> void:
	var parts := base_url.strip_edges().split("?", true, 1)
	parts[0] = parts[0].rstrip("/").trim_suffix(_PATH) + _PATH
	_url = "?".join(parts)
	_read_key = func() -> String: return key
	_seconds = seconds
	process_mode = PROCESS_MODE_ALWAYS
	body_size_limit = _LARGEST_BODY
	# A redirect would take the key to another address.
	max_redirects = 0
	request_completed.connect(_on_completed)


func _process(_delta: float) -> void:
	if _seconds > 0 and Time.get_ticks_msec() - _started > 1000 * _seconds:
		failed.emit(
			"timeout", "No reply came in %s seconds. Try again, or raise timeout." % _seconds
		)


## Why this is no address, or "". It never repeats the address, which might hold a password.
static func address_problem(base_url: String) -> String:
	if base_url.strip_edges().is_empty():
		return "base_url is empty. Use your server's address, up to and including /v1."
	if not _matches(_ADDRESS, base_url.strip_edges()):
		return "base_url is not an address. Use http://HOST:PORT/v1 or https://, with no password."
	return ""


static func key_problem(key: String) -> String:
	var fix := "the key has a space or a character that is not ASCII. Copy it again."
	return "" if _matches("^[!-~]*$", key) else fix


## Capitals only, since some keys would pass for a name in mixed case.
static func is_variable_name(text: String) -> bool:
	return _matches("^([A-Z_][A-Z0-9_]*)?$", text)


func post(body: Dictionary) -> void:
	var headers := PackedStringArray(["Content-Type: application/json"])
	if _read_key.call():
		headers.append("Authorization: Bearer " + _read_key.call())
	var text := JSON.stringify(_printable(body), "", false)
	if request(_url, headers, HTTPClient.METHOD_POST, text) != OK:
		_on_completed.call_deferred(RESULT_CANT_CONNECT, 0, [], [])


func stop() -> void:
	set_block_signals(true)
	cancel_request()


## A server's words, short and on one line. Some repeat the key that they refuse.
func excerpt(text: String) -> String:
	var key: String = _read_key.call()
	var words := text.replace(key, "[key]") if key else text
	return words.replace("\n", " ").strip_escapes().strip_edges().left(_EXCERPT_LENGTH)


func _on_completed(
	result: int, status: int, headers: PackedStringArray, body: PackedByteArray
) -> void:
	if result == RESULT_REDIRECT_LIMIT_REACHED or (status >= 300 and status < 400):
		failed.emit("rejected", "The server redirects. Use its final address as base_url.")
	elif result in [RESULT_BODY_SIZE_LIMIT_EXCEEDED, RESULT_BODY_DECOMPRESS_FAILED]:
		failed.emit("malformed", "The answer is damaged, or larger than a megabyte.")
	elif result == RESULT_TLS_HANDSHAKE_ERROR:
		failed.emit("connection", "No secure connection could be made. Check the certificate.")
	elif result != RESULT_SUCCESS:
		failed.emit("connection", "The server is not reachable, or hung up. Check base_url.")
	else:
		_read(status, headers, body.get_string_from_utf8())


func _read(status: int, headers: PackedStringArray, text: String) -> void:
	var data: Variant = _ANSWER.parse(text)
	var error: Variant = data.get("error") if data is Dictionary else null
	if status >= 400 or error:
		var said: String = error if error is String else _ANSWER.field(error, "message", text)
		var message := "The server answered %d. %s" % [status, excerpt(said)]
		failed.emit(_kind(status), message.strip_edges() + _retry_after(headers))
	elif text.strip_edges().is_empty():
		failed.emit("empty", "The server's answer is empty.")
	else:
		responded.emit(data)


static func _kind(status: int) -> String:
	match status:
		401, 403:
			return "unauthorized"
		408:
			return "timeout"
		429:
			return "rate_limited"
	return "rejected" if status >= 400 and status < 500 else "server_error"


static func _retry_after(headers: PackedStringArray) -> String:
	for header in headers:
		var seconds := header.get_slice(":", 1).strip_edges()
		if header.to_lower().begins_with("retry-after:") and seconds.is_valid_int():
			return " Try again in %s seconds." % seconds
	return ""


## Godot writes control characters into JSON as they are, and servers refuse that.
static func _printable(value: Variant) -> Variant:
	if value is String:
		return RegEx.create_from_string(r"[\x01-\x08\x0b\x0c\x0e-\x1f]").sub(value, " ", true)
	if value is Array:
		return value.map(_printable)
	if value is Dictionary:
		var copy := {}
		for key: Variant in value:
			copy[key] = _printable(value[key])
		return copy
	return value


static func _matches(pattern: String, text: String) -> bool:
	return RegEx.create_from_string(pattern).search(text) != null
