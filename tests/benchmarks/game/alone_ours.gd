extends "bench.gd"
## Our side of what needs a process to itself.

var clock := RelationshipClock.new()


func _ready() -> void:
	add_child(clock)


func start() -> Dictionary:
	require(add_meter(self).apply_deed(8) == 8, "a first deed")
	return await first_frame()


func memory() -> Dictionary:
	return await weigh(func(_index: int) -> void: add_meter(self, 50))


func memory_with_ids() -> Dictionary:
	return await weigh(func(index: int) -> void: add_meter(self, 50).character_id = "npc%d" % index)


func add_meter(parent: Node, start_at := 0.0, decay := 2.0) -> RelationshipMeter:
	var meter := RelationshipMeter.new()
	meter.starting_value = start_at
	meter.decay_per_day = decay
	parent.add_child(meter)
	return meter
