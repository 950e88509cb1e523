extends "alone_ours.gd"
## What a hook and attitudes cost.

const DEEDS := 100
const NPCS := 1000

var _hooked := 0


## Ours is what the hook adds to a deed, and the peer's is its whole deed.
func hook() -> Dictionary:
	var meter := add_meter(self)
	var peer := add_peer(self)
	for each: Node in [meter, peer]:
		each.daily_gain_limit = 1e6
		each.value_changed.connect(func(_old_value: float, _new_value: float) -> void: pass)
	var plain := func() -> void:
		for turn in DEEDS >> 1:
			meter.apply_deed(1.0)
			meter.apply_deed(-1.0)
	var hooked := func() -> void:
		Relationships.add_hook("hard", _halve)
		plain.call()
		Relationships.remove_hook("hard")
	var theirs := func() -> void:
		for turn in DEEDS >> 1:
			peer.apply_deed(1.0)
			peer.apply_deed(-1.0)
	var seconds := await interleave({"plain": plain, "hooked": hooked, "peer": theirs}, DEEDS, 500)
	require(_hooked == DEEDS * 501, "the hook runs for each deed")
	var least: float = seconds.plain.min()
	var added: Array = seconds.hooked.map(func(each: float) -> float: return each - least)
	return {"ours": added, "peer": seconds.peer}


## How many pairs are stored by giving everyone attitudes, and reading 50 opinions of each.
func attitudes() -> Dictionary:
	for index in NPCS:
		Relationships.add_character("npc%d" % index)
	var before: int = Relationships.save_state().relationships.size()
	_give_attitudes()
	for index in NPCS:
		for step in range(1, 51):
			var opinion := Relationships.of("npc%d" % index, "npc%d" % ((index + step) % NPCS))
			require(opinion.value == 10, "the attitude counts")
	return {"pairs": Relationships.save_state().relationships.size() - before}


## Among 1,000 NPCs, 100 have a stored opinion of one character, and all have one of another.
func retag() -> Dictionary:
	_give_attitudes()
	var works := {}
	for size: Array in [["small", 100], ["large", NPCS]]:
		var id: String = size[0]
		Relationships.add_character(id)
		for index: int in size[1]:
			Relationships.of("npc%d" % index, id).apply_deed(1)
		works[id] = func() -> void:
			Relationships.update_character(id, {"character_tags": ["noble"]})
			require(Relationships.of("npc0", id).value == 11, "the tag counts")
			Relationships.update_character(id, {"character_tags": []})
	stopwatch = processor_seconds
	return await interleave(works, 2)


func _give_attitudes() -> void:
	var snob := RelationshipPersonality.new()
	snob.attitudes = {"noble": 10}
	for index in NPCS:
		var settings := {"personality": snob, "character_tags": ["noble"]}
		Relationships.add_character("npc%d" % index, settings)


func _halve(change: RelationshipChange) -> float:
	_hooked += 1
	return change.amount * 0.5
