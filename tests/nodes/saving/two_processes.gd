extends "res://tests/support/meter_case.gd"
## The two halves of one random game on every preset. test_processes.py runs each in its own Godot.

const PRESETS := ["classic", "companion", "five_axes", "hearts"]
const DEEDS := {
	"companion": ["lie", "sincere_apology", "make_laugh", "keep_promise", "discuss_rift"],
	"hearts": ["talk"],
}

var random := RandomNumberGenerator.new()


func add_cast() -> void:
	var tastes := personality({"loved": ["honey"], "hated": ["fish"], "emotionality": 0.8})
	for id: String in PRESETS:
		add_meter({"character_id": id, "profile": preset(id), "personality": tastes})


func play(steps: int) -> Array:
	var heard := record_all(Relationships)
	for step in steps:
		var id: String = PRESETS[random.randi() % 4]
		var choice := random.randi() % 10
		if choice == 0:
			clock.advance_days([1, 1, 1, 8][random.randi() % 4])
		elif choice == 1:
			heard.append(Relationships.remember(id, "step %d" % step))
		elif choice < 4:
			Relationships.give_gift(id, ["honey", "fish", "rock"][random.randi() % 3])
		elif choice < 8 and id in DEEDS:
			Relationships.perform(id, DEEDS[id][random.randi() % DEEDS[id].size()])
		else:
			Relationships.apply_deed(id, random.randf_range(-6, 9))
		heard.append(Relationships.last_receipt(id))
	return heard


func finish(ending: String) -> void:
	random.seed = 2
	FileAccess.open("user://%s.log" % ending, FileAccess.WRITE).store_string(str(play(150)))
	assert_eq(Relationships.save_file("user://%s.json" % ending), OK)


func test_play_save_and_play_on() -> void:
	add_cast()
	random.seed = 1
	play(random.randi_range(100, 300))
	assert_eq(Relationships.save_file("user://middle.json"), OK)
	finish("unbroken")


func test_load_before_the_cast_and_play_on() -> void:
	assert_eq(Relationships.load_file("user://middle.json"), OK)
	add_cast()
	finish("resumed")


func test_load_with_no_cast_and_play_on() -> void:
	assert_eq(Relationships.load_file("user://middle.json"), OK)
	finish("unloaded")
