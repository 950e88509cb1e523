extends Node
## A client's own single-player game. Its meter follows the local player, as the guide says.

var _meter := RelationshipMeter.new()
var _clock := RelationshipClock.new()
var _save: Dictionary


func begin() -> void:
	_meter.character_id = "bram"
	_meter.faction = "guild"
	_meter.enter_at = 50
	add_child(_meter)
	_clock.days_per_week = 3
	add_child(_clock)
	Relationships.state_loaded.connect(func() -> void: _meter.target_id = Relationships.target_id)
	var nature := RelationshipPersonality.new()
	nature.loved = ["heirloom"]
	for id: String in ["guild", "odile", "cat"]:
		Relationships.add_character(id, {"personality": nature})
	_meter.set_value(80)
	_save = Relationships.save_state()


## The host's fading, stances, item tags or calendar would each change the result.
func load_and_play() -> Dictionary:
	Relationships.load_state(_save)
	var result := {"bram_as_loaded": Relationships.value("bram"), "cast": Relationships.characters()}
	Relationships.apply_deed("bram", -12)
	for day in 5:
		Relationships.give_gift("cat", "pie")
		_clock.advance_days(1)
	result.standing = Relationships.of("cat").get_standing()
	result.save = Relationships.save_state()
	return result
