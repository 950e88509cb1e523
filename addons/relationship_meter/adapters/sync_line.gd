extends RefCounted
## A server's record of one connected peer.

var is_listening := false
var wants_world := false
var next_repeat_msec := 0
## The rest of a long message. Each part waits until the peer has asked for it.
var unsent := PackedByteArray()
var unpacked_size := 0
var may_go_on := true
