extends RefCounted
## A client's end of a [code]sync_line.gd[/code]: it puts the server's numbered parts together.

# gdlint: disable=load-constant-name
const _Line := preload("sync_line.gd")
const _MOST_BYTES := 256 << 20
# A frame that takes this long was a pause, in which packets may have been dropped.
const _PAUSE_MSEC := 1000

## It is -1 until the server has said where the numbers begin.
var next_part := -1
var owes_acknowledgement := false
var wants_parts_again := false

var _packed := PackedByteArray()
var _has_missed_a_part := false
var _last_frame_msec := Time.get_ticks_msec()


## Returns whether the part has completed a message.
func put(number: int, part: PackedByteArray, unpacked_size: int) -> bool:
	if number < next_part:
		return false
	if unpacked_size == _Line.BEGINNING:
		_packed.clear()
	elif number > next_part:
		wants_parts_again = wants_parts_again or not _has_missed_a_part
		_has_missed_a_part = true
		return false
	next_part = number + 1
	owes_acknowledgement = true
	_has_missed_a_part = false
	if _packed.size() < _MOST_BYTES:
		_packed.append_array(part)
	return unpacked_size not in [0, _Line.BEGINNING]


## It is empty if the message cannot be unpacked. The size is needed since
## [method PackedByteArray.decompress_dynamic] never returns if bytes follow the packed ones.
func take_message(unpacked_size: int) -> String:
	var message := PackedByteArray()
	if _packed and unpacked_size > 0 and unpacked_size <= _MOST_BYTES:
		message = _packed.decompress(unpacked_size, _Line.PACKING)
	_packed = PackedByteArray()
	return message.get_string_from_ascii()


func note_frame() -> void:
	if next_part >= 0 and Time.get_ticks_msec() > _last_frame_msec + _PAUSE_MSEC:
		wants_parts_again = true
	_last_frame_msec = Time.get_ticks_msec()
