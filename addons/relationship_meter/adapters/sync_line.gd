extends RefCounted
## A server's record of one connected peer, and of the numbered parts that are on their way to it.
##
## A page drops even reliable packets once 64 KB wait, and reads none while its tab is hidden. So
## only a few parts are out at a time, and each is kept until the peer says that it has it.

const PACKING := FileAccess.COMPRESSION_DEFLATE
## The size of the empty part that tells a peer at which number to begin.
const BEGINNING := -1
## What may be unacknowledged. The rest of a page's buffer is left to the game's own RPCs.
const WINDOW_BYTES := 16 << 10
## The same for [method RelationshipSync.flush], which is in a hurry.
const FLUSH_WINDOW_BYTES := 32 << 10
const _SILENCE_MSEC := 3000
# About what Godot adds to a part, so that many tiny ones also fill the window.
const _HEADER_BYTES := 32

var is_listening := false
var wants_world := false
var wants_parts_again := false
var has_been_reported := false
var next_repeat_msec := 0
var next_number := 0
## Oldest first, each as the arguments of [code]RelationshipSync._receive[/code].
var unacknowledged: Array[Array] = []

var _unacknowledged_bytes := 0
var _message := PackedByteArray()
var _unpacked_size := 0
var _position := 0
var _waiting_since_msec := Time.get_ticks_msec()
var _checks_made := 0


## Forgets all that was on its way.
func clear() -> void:
	acknowledge(next_number)
	_position = _message.size()


func begin() -> Array:
	return _add_part(PackedByteArray(), BEGINNING)


func is_between_messages() -> bool:
	return _position == _message.size()


func put_message(packed: PackedByteArray, unpacked_size: int) -> void:
	_message = packed
	_unpacked_size = unpacked_size
	_position = 0


func has_room(part_bytes: int, window_bytes: int) -> bool:
	return _unacknowledged_bytes + part_bytes + _HEADER_BYTES <= window_bytes


## The unpacked size comes with a message's last part, and is 0 in the others.
func take_part(most_bytes: int) -> Array:
	var bytes := _message.slice(_position, _position + most_bytes)
	_position += bytes.size()
	if not is_between_messages():
		return _add_part(bytes, 0)
	put_message(PackedByteArray(), _unpacked_size)
	return _add_part(bytes, _unpacked_size)


## The peer has every part before this number.
func acknowledge(number: int) -> void:
	while unacknowledged and unacknowledged[0][0] < number:
		_unacknowledged_bytes -= unacknowledged.pop_front()[1].size() + _HEADER_BYTES
		wants_parts_again = false
		_wait_from_now()


## Whether the peer has left something unanswered for seconds.
func is_silent() -> bool:
	var owes_answer := not (is_listening and unacknowledged.is_empty())
	return owes_answer and Time.get_ticks_msec() > _waiting_since_msec + _SILENCE_MSEC


## Whether to ask a silent peer what it has. Each wait is twice the last, so that the questions
## never fill its buffer.
func take_check() -> bool:
	var due_msec := _waiting_since_msec + (_SILENCE_MSEC << _checks_made)
	if unacknowledged.is_empty() or Time.get_ticks_msec() <= due_msec:
		return false
	_checks_made += 1
	return true


func _add_part(bytes: PackedByteArray, size: int) -> Array:
	if unacknowledged.is_empty():
		_wait_from_now()
	unacknowledged.append([next_number, bytes, size])
	_unacknowledged_bytes += bytes.size() + _HEADER_BYTES
	next_number += 1
	return unacknowledged[-1]


func _wait_from_now() -> void:
	_waiting_since_msec = Time.get_ticks_msec()
	_checks_made = 0
