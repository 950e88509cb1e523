class_name VillageChatBox
extends Control
## Typed talk with Odile. The RelationshipChat sends it, and her own verdict moves her meter.

@export var storage: VillageStorage

@onready var chat: RelationshipChat = $RelationshipChat
@onready var reply: Label = %Reply
@onready var message: LineEdit = %Message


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
		chat.send(message.text)


func _on_chat_reply_grew(text: String) -> void:
	reply.text = text if text else "..."


func _on_chat_replied(text: String, _receipt: Dictionary) -> void:
	reply.text = text
	message.clear()


## The message stays in its field, to be sent again.
func _on_chat_failed(_kind: String, problem: String) -> void:
	reply.text = "(No answer. Check the server under Options. %s)" % problem
