extends "alone_ours.gd"
## The same work for us and for the peer, interleaved in one process.
##
## Each loop is written twice, so that both sides make statically typed calls.

# Rounds of small work are short and many, so that few are interrupted on a busy machine.
const SHORT_ROUNDS := 1001
const DEEDS := 100
const READS := 2000
const SLOW_FADE := 0.0625

var _heard := 0
var _meters: Array[RelationshipMeter] = []
var _peers: Array[Peer] = []


func deed(id := "") -> Dictionary:
	var meter := add_meter(self)
	meter.character_id = id
	var peer := add_peer(self)
	for each: Node in [meter, peer]:
		each.daily_gain_limit = 1e6
		each.value_changed.connect(_on_value_changed)
	var ours := func() -> void:
		for turn in DEEDS >> 1:
			meter.apply_deed(1.0)
			meter.apply_deed(-1.0)
	var theirs := func() -> void:
		for turn in DEEDS >> 1:
			peer.apply_deed(1.0)
			peer.apply_deed(-1.0)
	var seconds := await interleave({"ours": ours, "peer": theirs}, DEEDS, SHORT_ROUNDS)
	require(_heard == 2 * DEEDS * (SHORT_ROUNDS + 1), "every deed is heard")
	return seconds


## The autoload repeats the signals of a meter with an id.
func deed_with_id() -> Dictionary:
	return await deed("mira")


func tier() -> Dictionary:
	var meter := add_meter(self, 50)
	var peer := add_peer(self, 50)
	var last := {}
	var ours := func() -> void:
		var read: String
		for turn in READS:
			read = meter.tier
		last.ours = read
	var theirs := func() -> void:
		var read: String
		for turn in READS:
			read = peer.tier
		last.peer = read
	var seconds := await interleave({"ours": ours, "peer": theirs}, READS, SHORT_ROUNDS)
	require(last.values() == ["friendly", "friendly"], "the tier is read")
	return seconds


func day() -> Dictionary:
	await _gather_crowds()
	return await _pass_days(clock.advance_days.bind(1), peer_clock.advance_days.bind(1))


func day_heard() -> Dictionary:
	await _gather_crowds()
	for each: Node in get_children().slice(2):
		each.value_changed.connect(_on_value_changed)
	var seconds := await _pass_days(clock.advance_days.bind(1), peer_clock.advance_days.bind(1))
	require(_heard == 2 * CROWD * (ROUNDS + 1), "every fade is heard")
	return seconds


## A frame passes before the freeing, since a relationship is made at the end of one.
func make() -> Dictionary:
	var ours := func() -> void:
		var town := Node.new()
		add_child(town)
		for index in CROWD:
			town.add_child(RelationshipMeter.new())
		await get_tree().process_frame
		town.free()
	var theirs := func() -> void:
		var town := Node.new()
		add_child(town)
		for index in CROWD:
			var peer := Peer.new()
			peer.clock = peer_clock
			town.add_child(peer)
		await get_tree().process_frame
		town.free()
	stopwatch = processor_seconds
	return await interleave({"ours": ours, "peer": theirs}, 1)


func _gather_crowds() -> void:
	for index in CROWD:
		_meters.append(add_meter(self, 90, SLOW_FADE))
	for index in CROWD:
		_peers.append(add_peer(self, 90, SLOW_FADE))
	await get_tree().process_frame


func _pass_days(ours: Callable, theirs: Callable) -> Dictionary:
	stopwatch = processor_seconds
	var seconds := await interleave({"ours": ours, "peer": theirs}, 1)
	var faded := 90 - SLOW_FADE * (ROUNDS + 1)
	for index in CROWD:
		require(_meters[index].value == faded and _peers[index].value == faded, "all fade")
	return seconds


func _on_value_changed(_old_value: float, _new_value: float) -> void:
	_heard += 1
