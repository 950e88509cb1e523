@tool
extends Node
## Posts JSON to a chat server, and passes the answer on as it arrives.
##
## It polls and uses no thread: the web has none, and cancelling one waits for the server.

signal began(status: int, retry_after: String)
signal received(data: PackedByteArray)
signal ended
## The server cannot be reached, or hung up.
signal failed(message: String)

const _PATH := "/chat/completions"
const _ADDRESS := r"^(https?)://(([\w.-]+|\[[\da-fA-F:.]+\])(?::([1-9]\d{0,4}))?)(/[!-~]*)?$"
const _BYTES_PER_FRAME := 1 << 16
const _UNREACHABLE := "The server is not reachable, or hung up. Check base_url."
const _INSECURE := "No secure connection could be made. Check the certificate."
const _IN_BROWSER := (
	" In a browser the server must also allow this page's origin (CORS): see the manual's page on"
	+ " the web."
)

var _on_web := OS.has_feature("web")
var _address: RegExMatch
# A closure, so that the debugger does not show the key.
var _read_headers: Callable
var _body: String
var _untried_hosts: Array[String] = []
# There are two only while localhost's IPv4 and IPv6 addresses are both being tried.
var _clients: Array[HTTPClient] = []
var _step: Callable


func _init(base_url: String, headers: PackedStringArray) -> void:
	_address = _match(_ADDRESS, base_url.strip_edges())
	_read_headers = func() -> PackedStringArray: return headers.duplicate()


func _process(_delta: float) -> void:
	if _step:
		_step.call()


## Why this is no address, or "". It never repeats the address, which might hold a password.
static func address_problem(base_url: String) -> String:
	if base_url.strip_edges().is_empty():
		return "base_url is empty. Use your server's address, up to and including /v1."
	if not _match(_ADDRESS, base_url.strip_edges()):
		return "base_url is not an address. Use http://HOST:PORT/v1 or https://, with no password."
	return ""


## Capitals only, since some keys would pass for a name in mixed case.
static func is_variable_name(text: String) -> bool:
	return _match("^([A-Z_][A-Z0-9_]*)?$", text) != null


func post(body: String) -> void:
	close()
	_body = body
	var host := _address.get_string(3)
	if host.begins_with("[") and not _on_web:
		# Godot wants no brackets, and at least four characters.
		host = host.substr(1, host.length() - 2)
		host = "0" + host if host.begins_with("::") else host
	_untried_hosts = [host]
	# On Windows, Godot waits 30 seconds for ::1 before it tries 127.0.0.1, where Ollama is.
	if host.to_lower() == "localhost" and not (_on_web or _is_secure()):
		_untried_hosts.push_front("127.0.0.1")
	_step = _connect


## Hangs up. No signal follows this.
func close() -> void:
	for client in _clients:
		client.close()
	_clients = []
	_step = Callable()


func _connect() -> void:
	if _untried_hosts:
		var port := _address.get_string(4).to_int()
		var tls := TLSOptions.client() if _is_secure() else null
		_clients.append(HTTPClient.new())
		_clients[-1].connect_to_host(_untried_hosts.pop_front(), port if port else -1, tls)
	var is_trying := not _untried_hosts.is_empty()
	for client in _clients:
		client.poll()
		match client.get_status():
			HTTPClient.STATUS_CONNECTED:
				_send(client)
				return
			HTTPClient.STATUS_RESOLVING, HTTPClient.STATUS_CONNECTING:
				is_trying = true
	if not is_trying:
		var is_insecure := _clients[0].get_status() == HTTPClient.STATUS_TLS_HANDSHAKE_ERROR
		_fail(_INSECURE if is_insecure else _UNREACHABLE)


func _send(client: HTTPClient) -> void:
	_clients = [client]
	var headers: PackedStringArray = _read_headers.call()
	if not _on_web:
		headers.append_array(["Host: " + _address.get_string(2), "Connection: close"])
	var parts := _address.get_string(5).split("?", true, 1)
	parts[0] = parts[0].rstrip("/").trim_suffix(_PATH) + _PATH
	_step = _await_headers
	if client.request(HTTPClient.METHOD_POST, "?".join(parts), headers, _body) != OK:
		_fail(_UNREACHABLE)


func _await_headers() -> void:
	var client := _clients[0]
	client.poll()
	match client.get_status():
		HTTPClient.STATUS_REQUESTING:
			return
		HTTPClient.STATUS_BODY:
			_step = _read.bind(_next_chunk)
		HTTPClient.STATUS_CONNECTED:
			# Godot takes an answer with no length to have no body. In HTTP/1.0 it lasts to the end.
			_step = _read.bind(_next_raw_bytes)
		_:
			_fail(_UNREACHABLE)
			return
	var retry_after := ""
	for header in client.get_response_headers():
		if header.to_lower().begins_with("retry-after:"):
			retry_after = header.get_slice(":", 1)
	began.emit(client.get_response_code(), retry_after)


## [param next] appends what has come, and returns OK, ERR_FILE_EOF at the end, or another error.
func _read(next: Callable) -> void:
	var client := _clients[0]
	var data := PackedByteArray()
	var result := OK
	var size := -1
	while result == OK and data.size() > size and data.size() < _BYTES_PER_FRAME:
		size = data.size()
		result = next.call(client, data)
	if data:
		received.emit(data)
	if client not in _clients or result == OK:
		return
	if result == ERR_FILE_EOF:
		close()
		ended.emit()
	else:
		_fail(_UNREACHABLE)


func _next_chunk(client: HTTPClient, data: PackedByteArray) -> Error:
	var ends_by_closing := (
		_on_web or (client.get_response_body_length() < 0 and not client.is_response_chunked())
	)
	data.append_array(client.read_response_body_chunk())
	match client.get_status():
		HTTPClient.STATUS_BODY:
			return OK
		HTTPClient.STATUS_CONNECTED:
			return ERR_FILE_EOF
		HTTPClient.STATUS_DISCONNECTED when ends_by_closing:
			return ERR_FILE_EOF
	return ERR_CONNECTION_ERROR


func _next_raw_bytes(client: HTTPClient, data: PackedByteArray) -> Error:
	var read := client.connection.get_partial_data(_BYTES_PER_FRAME)
	data.append_array(read[1])
	return read[0]


func _fail(message: String) -> void:
	close()
	failed.emit(message + _IN_BROWSER if _on_web else message)


func _is_secure() -> bool:
	return _address.get_string(1) == "https"


static func _match(pattern: String, text: String) -> RegExMatch:
	return RegEx.create_from_string(pattern).search(text)
