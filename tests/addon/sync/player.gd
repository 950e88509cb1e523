extends Node
## What one player reads and hears. The server keeps one for each client, to compare with.

const CAST: Array[String] = ["bram", "wren", "odile", "guild"]

var story := []
var loads := 0

var _target: String


func _init(target: String, sets_rules: bool) -> void:
	_target = target
	for id in CAST:
		var meter := RelationshipMeter.new()
		meter.name = id
		meter.character_id = id
		meter.target_id = target
		meter.sets_rules = sets_rules
		if sets_rules:  # Unlike any of the server's.
			meter.follow_clock = false
			meter.starting_value = 77
		add_child(meter)
		for each in ClassDB.class_get_signal_list(&"RelationshipMeter", true):
			if each.name not in ["state_loaded", "rules_changed"]:
				meter.connect(each.name, _hear.bind(id, each.name))
	var clock := RelationshipClock.new()
	clock.name = "Clock"
	clock.days_passed.connect(_hear.bind("days_passed"))
	add_child(clock)
	for title: String in ["pair_tier_changed", "pair_milestone_reached", "receipt_issued"]:
		Relationships.connect(title, _hear_pair.bind(title))
	Relationships.state_loaded.connect(func() -> void: loads += 1)


func readings() -> Dictionary:
	var all := {"day": Relationships.day, "opinions": Relationships.opinions_about(_target)}
	for id in Relationships.characters():
		var one: Object = get_node(id) if id in CAST else Relationships.of(id, _target)
		all[id] = [one.value, one.tier, one.get_mode(), one.save_state(), one.get_standing()]
		all[id] += [one.explain(), one.get_modifiers(), one.get_mood(), one.preview_gift("bun")]
	return all


func _hear(...heard: Array) -> void:
	story.append(heard)


func _hear_pair(...heard: Array) -> void:
	if heard[1] == _target:
		story.append(heard)
