@tool
extends RefCounted
## The HTTP headers of a chat's requests. No message repeats a key or a value, which may be secret.

# They end in \z, because $ would let a last line break through.
const _KEY := r"^[!-~]*\z"
const _NAME := r"^[\w!#$%&'*+.^`|~-]+\z"
const _VALUE := r"^[ -~]{0,16384}\z"
## These say how a request and its answer are carried, which is not the game's to change.
const _RESERVED: Array[String] = [
	"accept-encoding",
	"connection",
	"content-length",
	"content-type",
	"expect",
	"host",
	"transfer-encoding",
	"upgrade",
]


## A function that returns [param headers], and does not show them when it is printed.
static func hide(headers: Dictionary) -> Callable:
	return func() -> Dictionary: return headers


## Why these cannot be sent, or "".
static func problem(key: String, headers: Dictionary) -> String:
	if not _matches(_KEY, key):
		return "the key has a space or a character that is not ASCII. Copy it again."
	for header: Variant in headers:
		if not _matches(_NAME, header):
			return "a name in headers is not valid. Use letters, digits and dashes, with no colon."
		if str(header).to_lower() in _RESERVED:
			return "headers has '%s', which the chat sets itself. Remove it." % header
		if key and str(header).to_lower() == "authorization":
			return "headers has 'Authorization', and there is a key too. Use one of the two."
		if not _matches(_VALUE, headers[header]):
			return "headers['%s'] is not valid. Use a String of ASCII on one line." % header
	return ""


static func lines(key: String, headers: Dictionary) -> PackedStringArray:
	var all := PackedStringArray(["Content-Type: application/json"])
	if key:
		all.append("Authorization: Bearer " + key)
	for header: String in headers:
		all.append("%s: %s" % [header, headers[header]])
	return all


static func _matches(pattern: String, text: Variant) -> bool:
	var is_text := text is String or text is StringName
	return is_text and RegEx.create_from_string(pattern).search(text) != null
