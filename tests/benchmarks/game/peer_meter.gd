extends Node
## The classic rules as a user would write them instead: tight, statically typed GDScript.

signal value_changed(old_value: float, new_value: float)
signal tier_changed(old_tier: String, new_tier: String)

const Clock := preload("peer_clock.gd")

@export var starting_value := 0.0
@export var enter_at := 30.0
@export var tier_gap := 10.0
@export var daily_gain_limit := 15.0
@export var decay_per_day := 2.0

var clock: Clock
var value := 0.0
var tier := "neutral"

var _side := 0
var _gained := 0.0
var _contacted := false


func _ready() -> void:
	value = starting_value
	_read_tier()
	clock.days_passed.connect(advance_days)


func apply_deed(amount: float) -> float:
	if amount == 0.0 or not is_finite(amount):
		return 0.0
	_contacted = true
	if amount > 0.0:
		amount = minf(amount, minf(daily_gain_limit - _gained, 100.0 - value))
		_gained += amount
	else:
		amount = maxf(amount, -100.0 - value)
	if amount != 0.0:
		_move_to(value + amount)
	return amount


func advance_days(days: int) -> void:
	if days <= 0:
		return
	if _contacted:
		days -= 1
		_contacted = false
	_gained = 0.0
	if days > 0 and value != 0.0:
		_move_to(move_toward(value, 0.0, decay_per_day * days))


func _move_to(new_value: float) -> void:
	var old_value := value
	value = new_value
	var in_place := absf(value) < enter_at if _side == 0 else value * _side >= enter_at - tier_gap
	if in_place:
		value_changed.emit(old_value, new_value)
		return
	var old_tier := tier
	_read_tier()
	value_changed.emit(old_value, new_value)
	tier_changed.emit(old_tier, tier)


func _read_tier() -> void:
	_side = 0 if absf(value) < enter_at else int(signf(value))
	tier = "neutral" if _side == 0 else ("friendly" if _side > 0 else "unfriendly")
