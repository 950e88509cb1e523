extends Node
## A game's own calendar, which signals while its date is half updated.

signal time_changed(hours: float)
signal day_changed(day: int)
signal month_changed(month: int)

var year := 2025
var month := 1:
	set(value):
		month = value
		month_changed.emit(month)
var day := 1:
	set(value):
		day = value
		day_changed.emit(day)
var current_time := 8.0:
	set(hours):
		current_time = fposmod(hours, 24)
		if current_time != hours:
			set_from_unix_timestamp(get_unix_timestamp() + floori(hours / 24) * 86400)
		time_changed.emit(current_time)


func get_unix_timestamp() -> int:
	var first := Time.get_unix_time_from_datetime_dict({"year": year, "month": month, "day": 1})
	return first + (day - 1) * 86400 + int(current_time * 3600)


func set_from_unix_timestamp(seconds: int) -> void:
	var date := Time.get_date_dict_from_unix_time(seconds)
	year = date.year
	month = date.month
	day = date.day
