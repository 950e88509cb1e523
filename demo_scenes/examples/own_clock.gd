extends Control
## A game that already counts its days. This script never mentions relationships: select the
## RelationshipClock in the scene to see it follow [signal morning_came] and read [member day].

signal morning_came(day: int)

var day := 1


func pass_days(days := 1) -> void:
	day += days
	%Day.text = "Day %d" % day
	morning_came.emit(day)
