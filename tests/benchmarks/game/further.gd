extends "alone_ours.gd"
## Figures with no peer. Most are taken at two sizes, to show how they grow.

const COMPANION := "res://addons/relationship_meter/presets/companion.tres"
const DEEDS := 2000

var _probe: RefCounted = ClassDB.instantiate("PythonProbe")


func idle() -> Dictionary:
	for index in CROWD:
		add_meter(self, 50)
	await first_frame()
	_probe.watch_calls()
	for frame in 100:
		await get_tree().process_frame
	var calls: int = _probe.count_calls()
	_probe.watch_calls()
	clock.advance_days(1)
	require(_probe.count_calls() > 0, "the probe sees calls")
	return {"calls": calls / 100.0}


func companion() -> Dictionary:
	var veteran := _add_companion()
	for batch in 50:
		_chat(veteran)
	var works := {"small": _chat.bind(_add_companion()), "large": _chat.bind(veteran)}
	stopwatch = processor_seconds
	return await interleave(works, DEEDS)


## Everyone is in sight of the deed, which is the most that a deed can cost.
func witnessed() -> Dictionary:
	return await _crowds_at(1.0)


func unwitnessed() -> Dictionary:
	return await _crowds_at(1000.0)


func unloaded() -> Dictionary:
	var seconds := {}
	var declared := 0
	stopwatch = processor_seconds
	for size: Array in [["small", 10_000], ["large", 100_000]]:
		while declared < size[1]:
			declared += 1
			Relationships.add_character("npc%d" % declared, {"starting_value": 90})
		seconds.merge(await interleave({size[0]: clock.advance_days.bind(1)}, 1))
	require(Relationships.value("npc1") == 90 - 4 * (ROUNDS + 1), "the unloaded fade")
	return seconds


## The longest pause while a crowd is made, and then lives through days of deeds.
func collector() -> Dictionary:
	_probe.watch_collector()
	var seconds := {}
	var meters: Array[RelationshipMeter] = []
	for size: Array in [["small", 1000], ["large", CROWD]]:
		while meters.size() < size[1]:
			meters.append(_add_companion())
		for turn in 10:
			for meter in meters:
				meter.perform("make_laugh")
			clock.advance_days(1)
			await get_tree().process_frame
		seconds[size[0]] = [_probe.longest_pause()]
	return seconds


## Half of the gates are open, and half of the milestones reached.
func big_profile() -> Dictionary:
	var works := {}
	for size: Array in [["small", 100], ["large", 1000]]:
		var meter := add_meter(self)
		meter.profile = _profile_of(size[1])
		meter.set_value(size[1] / 2.0)
		works[size[0]] = func() -> void:
			for turn in 5:
				meter.perform("0")
				meter.perform("1")
			require(meter.value == size[1] / 2.0, "the deeds count")
	return await interleave(works, 10, 101)


func _profile_of(count: int) -> RelationshipProfile:
	var axis := RelationshipAxis.new()
	axis.name = "trust"
	axis.maximum = count
	var profile := RelationshipProfile.new()
	var parts := {"tiers": [], "deeds": [], "gates": [], "milestones": []}
	for index in count:
		var tier := RelationshipTier.new()
		tier.enter_at = index
		var deed := RelationshipDeed.new()
		deed.changes = {"trust": -1.5 if index % 2 else 1.5}
		var lines := [RelationshipGate.new(), RelationshipMilestone.new()]
		for line: Resource in lines:
			line.at = index + 1
		var made := [tier, deed] + lines
		for kind in made.size():
			made[kind].name = str(index)
			parts.values()[kind].append(made[kind])
	profile.axes.append(axis)
	for kind: String in parts:
		profile.get(kind).assign(parts[kind])
	return profile


func _add_companion() -> RelationshipMeter:
	var meter := add_meter(self)
	meter.profile = load(COMPANION)
	return meter


func _chat(meter: RelationshipMeter) -> void:
	for turn in DEEDS >> 2:
		meter.perform("make_laugh")
		meter.perform("be_cold")
		meter.perform("keep_promise")
		meter.perform("evade")
		meter.advance_days(1)


func _crowds_at(spacing: float) -> Dictionary:
	stopwatch = processor_seconds
	var seconds := {}
	var meters: Array[RelationshipMeter] = []
	for size: Array in [["small", 100], ["large", 1000]]:
		while meters.size() < size[1]:
			var body := Node2D.new()
			body.position.x = spacing * meters.size()
			add_child(body)
			meters.append(add_meter(body))
			meters[-1].witness_radius = 1500
		await get_tree().process_frame
		var wrong := func() -> void:
			for turn in 10:
				meters[0].apply_deed(-0.1)
		seconds.merge(await interleave({size[0]: wrong}, 10))
	require(meters[1].value < 0 and (meters[-1].value < 0) == (spacing == 1), "those near see it")
	return seconds
