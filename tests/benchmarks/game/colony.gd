extends "alone_ours.gd"
## A colony of 500 NPCs with 50 opinions each, of which a tenth are fading.

const NPCS := 500
const OPINIONS := 50
const FADE := 0.0625
const DAYS := 60
const READS := 500
const OURS := "user://colony.json"
const THEIRS := "user://theirs.json"

var _ids: Array[String] = []
var _heard := {"ours": 0, "peer": 0}
var _saved: Array[Error] = []


## The same opinions as a user would keep them, with no node for each.
class PeerColony:
	signal tier_changed(id: String, target_id: String, old_side: int, new_side: int)

	class Opinion:
		var id: String
		var target_id: String
		var value := 0.0
		var side := 0
		var gained := 0.0
		var contacted := false

	var opinions: Array[Opinion] = []

	func pass_day() -> void:
		for opinion in opinions:
			opinion.gained = 0.0
			if opinion.contacted:
				opinion.contacted = false
			elif opinion.value != 0.0:
				opinion.value = move_toward(opinion.value, 0.0, FADE)
				if opinion.side != 0 and opinion.value * opinion.side < 20.0:
					var old_side := opinion.side
					opinion.side = 0
					tier_changed.emit(opinion.id, opinion.target_id, old_side, 0)


func colony_day() -> Dictionary:
	var peer := _settle()
	Relationships.pair_tier_changed.connect(_count.bind("ours").unbind(4))
	peer.tier_changed.connect(_count.bind("peer").unbind(4))
	stopwatch = processor_seconds
	var works := {"ours": clock.advance_days.bind(1), "peer": peer.pass_day}
	var seconds := await interleave(works, 1, DAYS)
	require(_heard.ours == _heard.peer and _heard.ours > 500, "both hear the same tiers change")
	for opinion in peer.opinions:
		require(Relationships.of(opinion.id, opinion.target_id).value == opinion.value, "all fade")
	return seconds


## The longest frame of each save, the call included. A deed is done in every frame.
func background() -> Dictionary:
	_settle()
	Relationships.save_file(OURS)  # So that each save has a backup to make.
	Relationships.save_finished.connect(_on_save_finished)
	var seconds := {"ours": [], "peer": []}
	for turn in 4:
		clock.advance_days(1)
		var document := Relationships.save_state()
		var start := Time.get_ticks_usec()
		var file := FileAccess.open(THEIRS, FileAccess.WRITE)
		file.store_string(JSON.stringify(document))
		file.close()
		seconds.peer.append((Time.get_ticks_usec() - start) / 1e6)
		seconds.ours.append(await _longest_frame_of_a_save())
	require(_saved == [OK, OK, OK, OK], "each save succeeds")
	var saved: Dictionary = JSON.parse_string(FileAccess.get_file_as_string(OURS))
	require(saved.relationships.size() == NPCS * (OPINIONS + 1), "the file has every pair")
	return seconds


func pair_read() -> Dictionary:
	_settle()
	var targets: Array[String] = _ids.slice(1)
	targets.append(_ids[0])
	var sums := {}
	var ours := func() -> void:
		var sum := 0.0
		for index in READS:
			sum += Relationships.of(_ids[index], targets[index]).value
		sums.ours = sum
	var theirs := func() -> void:
		var sum := 0.0
		for index in READS:
			sum += Relationships.value(_ids[index])
		sums.peer = sum
	var seconds := await interleave({"ours": ours, "peer": theirs}, READS, 201)
	require(sums.ours > 20 * READS and sums.peer == 0, "the values are read")
	return seconds


## The deed is timed too, since that is where a held snapshot does its copying.
func snapshot() -> Dictionary:
	_settle()
	var held := [Relationships.snapshot()]
	var ours := func() -> void:
		Relationships.of(_ids[held.size()], _ids[0]).apply_deed(-1)
		held.append(Relationships.snapshot())
	var seconds := await interleave({"ours": ours, "peer": Relationships.save_state}, 1, 3)
	Relationships.restore(held[0])
	require(Relationships.of(_ids[1], _ids[0]).value == 0, "the deeds are taken back")
	return seconds


## Every opinion has a history. Those that still fade are near the line where their tier ends.
func _settle() -> PeerColony:
	var peer := PeerColony.new()
	for index in NPCS:
		_ids.append("npc%d" % index)
		Relationships.add_character(_ids[index], {"decay_per_day": FADE})
	for index in NPCS:
		for step in OPINIONS:
			var opinion := PeerColony.Opinion.new()
			opinion.id = _ids[index]
			opinion.target_id = _ids[(index + step + 1) % NPCS]
			var pair: RelationshipHandle = Relationships.of(opinion.id, opinion.target_id)
			pair.apply_deed(4, "chat")
			pair.apply_deed(-4, "quarrel")
			if step % 10 == 0:
				opinion.value = 20.0 + (index % 100 + 1) * FADE
				opinion.side = 1
				pair.set_value(40)
				pair.set_value(opinion.value)
			opinion.contacted = true
			peer.opinions.append(opinion)
	clock.advance_days(1)
	peer.pass_day()
	return peer


func _longest_frame_of_a_save() -> float:
	await get_tree().process_frame
	var earlier := _saved.size()
	var longest := 0
	var start := Time.get_ticks_usec()
	Relationships.save_file_in_background(OURS)
	while _saved.size() == earlier:
		Relationships.apply_deed(_ids.pick_random(), 1)
		await get_tree().process_frame
		longest = maxi(longest, Time.get_ticks_usec() - start)
		start = Time.get_ticks_usec()
	return longest / 1e6


func _count(side: String) -> void:
	_heard[side] += 1


func _on_save_finished(_path: String, error: Error) -> void:
	_saved.append(error)
