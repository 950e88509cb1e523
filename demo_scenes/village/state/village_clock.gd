class_name VillageClock
extends Node
## The village's own time of day. It knows nothing of relationships: in main.tscn, a
## RelationshipClock follows [signal day_started] and reads [member day].

signal day_started(day: int)

const DAWN := 7.0

@export var seconds_per_hour := 6.0

var day := 1
## Runs from one dawn to the next, 7 to 31, so that a night belongs to one day.
var hour := DAWN
var running := false


func _process(delta: float) -> void:
	if running:
		hour += delta / seconds_per_hour
		if hour >= DAWN + 24.0:
			skip_to_dawn(1)


func skip_to_dawn(days: int) -> void:
	day += days
	hour = DAWN
	day_started.emit(day)


func describe() -> String:
	var part := "night"
	if hour < 12.0:
		part = "morning"
	elif hour < 17.0:
		part = "afternoon"
	elif hour < 20.0:
		part = "evening"
	return "Day %d, %s" % [day, part]


func save_state() -> Dictionary:
	return {"day": day, "hour": hour}


func load_state(state: Dictionary) -> void:
	day = state.get("day", 1)
	hour = state.get("hour", 11.0)
