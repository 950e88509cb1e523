class_name VillageChatBox
extends Control
## Typed talk with Odile. The RelationshipChat sends it, and her own verdict moves her meter.

## The box grows with a reply up to this share of the screen's height, and then scrolls.
const TALLEST_REPLY := 0.4
## What to tell the player about each kind of failure. The chat's own message is for developers.
const PROBLEMS: Dictionary[String, String] = {
	"not_configured": "The server under Options needs an address like http://127.0.0.1:11434/v1.",
	"connection": "The server cannot be reached. Check that it is running, and see Options.",
	"timeout": "The server took too long. Try again.",
	"unauthorized": "The server wants a key. Start the game with one in VILLAGE_API_KEY.",
	"rate_limited": "The server is busy. Wait a little, and try again.",
	"rejected": "The server refused. Check its address and the model's name under Options.",
}
const OTHER_PROBLEM := "Something went wrong with the model. Try again."

@export var storage: VillageStorage

var _sent := ""

@onready var chat: RelationshipChat = $RelationshipChat
@onready var reply: Label = %Reply
@onready var message: LineEdit = %Message


func _ready() -> void:
	reply.resized.connect(_on_reply_resized, CONNECT_DEFERRED)
	%Scroll.get_v_scroll_bar().changed.connect(_show_last_line, CONNECT_DEFERRED)


func _input(event: InputEvent) -> void:
	# Before the text field, which would take the first Esc for itself.
	if visible and event.is_action_pressed("ui_cancel"):
		accept_event()
		close()


func is_set_up() -> bool:
	return storage.options.server.strip_edges() != "" and storage.options.model.strip_edges() != ""


func open() -> void:
	chat.base_url = storage.options.server.strip_edges()
	chat.model = storage.options.model.strip_edges()
	chat.set_api_key(OS.get_environment("VILLAGE_API_KEY"))
	reply.text = "Well? I am listening."
	show()
	message.grab_focus()
	message.edit()


func close() -> void:
	chat.cancel()
	hide()


func _send() -> void:
	if message.text.strip_edges() and not chat.is_busy():
		reply.text = "..."
		_sent = message.text
		message.clear()
		chat.send(_sent)


func _on_reply_resized() -> void:
	%Scroll.custom_minimum_size.y = minf(reply.size.y, size.y * TALLEST_REPLY)


func _show_last_line() -> void:
	%Scroll.scroll_vertical = int(reply.size.y)


func _on_chat_reply_grew(text: String) -> void:
	reply.text = text if text else "..."


func _on_chat_replied(text: String, _receipt: Dictionary) -> void:
	reply.text = text


## The message goes back in its field, to be sent again, ahead of anything typed since.
func _on_chat_failed(kind: String, _problem: String) -> void:
	reply.text = "(No answer. %s)" % PROBLEMS.get(kind, OTHER_PROBLEM)
	message.text = _sent + " " + message.text if message.text else _sent
	message.caret_column = message.text.length()
