extends Node
## The peer's clock: one signal, connected to every meter.

signal days_passed(days: int)

var day := 0


func advance_days(days: int) -> void:
	day += days
	days_passed.emit(days)
