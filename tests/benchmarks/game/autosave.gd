extends "alone_ours.gd"
## A save file of a played cast, beside Godot's own JSON on the same document.

const COMPANION := "res://addons/relationship_meter/presets/companion.tres"
const CAST := 500
const DEEDS: Array[String] = ["make_laugh", "keep_promise", "evade", "share_interest", "be_cold"]
const OURS := "user://ours.json"
const THEIRS := "user://theirs.json"


## A day passes before each save, as in a game that saves every night.
func save() -> Dictionary:
	_play()
	var seconds := {"ours": [], "peer": []}
	for turn in ROUNDS + 1:
		clock.advance_days(1)
		var start := Time.get_ticks_usec()
		require(Relationships.save_file(OURS) == OK, "the game is saved")
		seconds.ours.append((Time.get_ticks_usec() - start) / 1e6)
		var document := Relationships.save_state()
		start = Time.get_ticks_usec()
		var file := FileAccess.open(THEIRS, FileAccess.WRITE)
		file.store_string(JSON.stringify(document))
		file.close()
		seconds.peer.append((Time.get_ticks_usec() - start) / 1e6)
	return {"ours": seconds.ours.slice(1), "peer": seconds.peer.slice(1)}


func load_back() -> Dictionary:
	_play()
	Relationships.save_file(OURS)
	var ours := func() -> void: require(Relationships.load_file(OURS) == OK, "the game is loaded")
	var theirs := func() -> void:
		var document: Dictionary = JSON.parse_string(FileAccess.get_file_as_string(OURS))
		require(document.relationships.size() == CAST, "the file is parsed")
	stopwatch = processor_seconds
	return await interleave({"ours": ours, "peer": theirs}, 1)


## Each has a full history, a mood and three memories.
func _play() -> void:
	for index in CAST:
		Relationships.add_character("npc%d" % index, {"profile": load(COMPANION)})
	for day in 6:
		for index in CAST:
			var id := "npc%d" % index
			for turn in 4:
				Relationships.perform(id, DEEDS[(index + day + turn) % DEEDS.size()])
			if day % 2:
				Relationships.remember(id, "We walked to the mill on day %d." % day, "joy")
		clock.advance_days(1)
