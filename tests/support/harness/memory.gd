extends RefCounted
## The process's resident memory, which unlike the engine's own count includes Python's.


static func resident_bytes() -> int:
	var status := FileAccess.open("/proc/self/status", FileAccess.READ)
	while status and not status.eof_reached():
		var line := status.get_line()
		if line.begins_with("VmRSS:"):
			return line.to_int() * 1024
	push_error("Resident memory is read from /proc, which only Linux has.")
	return 0
