extends "alone_ours.gd"
## A colony that lives for 6,000 days, with births and deaths.

const NPCS := 200
const MEETINGS := 400
const SAVE := "user://generations.json"

var _alive: Array[String] = []
var _born := 0
var _dice := RandomNumberGenerator.new()


func long_game() -> Dictionary:
	_dice.seed = 1
	for index in NPCS:
		_give_birth()
	var figures := {"small": _live_until(600), "large": _live_until(6000)}
	require(Relationships.characters().size() == NPCS and _born > 3 * NPCS, "generations pass")
	return figures


## The times are of the last 300 days. The memory is that of the whole process.
func _live_until(last_day: int) -> Dictionary:
	var seconds := []
	while Relationships.day < last_day:
		for meeting in MEETINGS:
			var one := _dice.randi() % NPCS
			var other := (one + _dice.randi_range(1, NPCS - 1)) % NPCS
			Relationships.of(_alive[one], _alive[other]).apply_deed(_dice.randi_range(-8, 8), "met")
		if Relationships.day % 10 == 0:
			Relationships.remove_character(_alive.pop_at(_dice.randi() % NPCS))
			_give_birth()
		if Relationships.day % 30 == 0:
			Relationships.forget_idle_pairs(30)
		var start := Time.get_ticks_usec()
		clock.advance_days(1)
		seconds.append((Time.get_ticks_usec() - start) / 1e6)
	require(Relationships.save_file(SAVE) == OK, "the colony is saved")
	return {
		"seconds": seconds.slice(-300),
		"save": FileAccess.open(SAVE, FileAccess.READ).get_length(),
		"memory": Memory.resident_bytes(),
	}


func _give_birth() -> void:
	_born += 1
	_alive.append("npc%d" % _born)
	Relationships.spawn_character(_alive[-1])
