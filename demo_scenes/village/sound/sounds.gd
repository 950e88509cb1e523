class_name VillageSounds
extends Node
## The village's few sounds. Each has a player of its own, so that one does not cut another short.

## Each tune's notes, the seconds between them, the seconds that each rings, and its decibels.
const TUNES: Dictionary[String, Array] = {
	"line": [[7], 0.0, 0.09, -14.0],
	"glad": [[12, 19], 0.09, 0.5, -4.0],
	"cross": [[3, -2], 0.14, 0.5, -4.0],
	"dawn": [[0, 7, 14], 0.24, 0.9, -6.0],
	"goal": [[12, 16, 19, 24], 0.12, 0.8, 0.0],
}

var muted := false:
	set(value):
		muted = value
		if muted:
			propagate_call("stop")


func _ready() -> void:
	for tune in TUNES:
		var player := AudioStreamPlayer.new()
		player.name = tune
		player.stream = VillageChime.make(TUNES[tune][0], TUNES[tune][1], TUNES[tune][2])
		player.volume_db = TUNES[tune][3]
		add_child(player)


func play(tune: String) -> void:
	if not muted:
		get_node(tune).play()
