class_name VillageDiary
extends Node
## What has happened in the story, and the tastes found so far. Feelings are not kept here.

signal changed
signal goal_met(text: String)

## Dialogue meets a goal by noting its key.
const GOALS: Dictionary[String, String] = {
	"favourite": "Find the gift that Bram loves",
	"back_room": "Fill Bram's jar to friendly, and see the back room",
	"brook": "Earn Pip's trust, then cross the brook",
	"basket": "Ask Pip about the basket, and clear your name",
	"secret": "Get to know Odile, a little each day",
	"ribbon": "Win the Hearth Guild's ribbon",
}

@export var clock: VillageClock

var _day_noted := {}
var _tastes := {}


func note(event: String) -> void:
	var is_new := not has(event)
	_day_noted[event] = clock.day
	changed.emit()
	if is_new and event in GOALS:
		goal_met.emit(GOALS[event])


func forget(event: String) -> void:
	_day_noted.erase(event)
	changed.emit()


func has(event: String) -> bool:
	return event in _day_noted


func today(event: String) -> bool:
	return _day_noted.get(event, 0) == clock.day


## 0 if it has never happened.
func days_since(event: String) -> int:
	return clock.day - _day_noted.get(event, clock.day)


func goals_left() -> Array:
	return GOALS.keys().filter(func(goal: String) -> bool: return not has(goal))


func note_taste(character_id: String, item: String, reaction: String, _change: float) -> void:
	_tastes["%s/%s" % [character_id, item]] = reaction


## The item's name and, once it has been tried on this character, how it went down.
func label(character_id: String, item: String) -> String:
	var reaction: String = _tastes.get("%s/%s" % [character_id, item], "")
	return VillageBag.NAMES[item] + (" (%s)" % reaction if reaction else "")


func save_state() -> Dictionary:
	return {"events": _day_noted.duplicate(), "tastes": _tastes.duplicate()}


func load_state(state: Dictionary) -> void:
	_day_noted = state.get("events", {})
	_tastes = state.get("tastes", {})
	changed.emit()
