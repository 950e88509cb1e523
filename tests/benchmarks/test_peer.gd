extends "res://tests/support/meter_case.gd"
## The benchmarks compare like with like, and keep compiling.

const Peer := preload("game/peer_meter.gd")
const PeerClock := preload("game/peer_clock.gd")


func test_the_peer_plays_the_same_rules_as_the_meter() -> void:
	var peer := Peer.new()
	peer.clock = PeerClock.new()
	add_child(peer.clock)
	add_child(peer)
	var meter := add_meter()
	var random := RandomNumberGenerator.new()
	random.seed = 1
	var names := ["value_changed", "tier_changed"]
	var ours := names.map(func(title: String) -> Array: return record(meter.get(title)))
	var theirs := names.map(func(title: String) -> Array: return record(peer.get(title)))
	for turn in 3000:
		if random.randf() < 0.4:
			var days := random.randi_range(1, 3)
			clock.advance_days(days)
			peer.clock.advance_days(days)
		else:
			var amount := random.randi_range(-60, 100) / 4.0
			assert_eq(meter.apply_deed(amount), peer.apply_deed(amount))
	assert_gt(ours[1].size(), 20)
	assert_eq(ours, theirs)


func test_the_benchmark_scripts_compile() -> void:
	var folder := "res://tests/benchmarks/game"
	for file in ResourceLoader.list_directory(folder):
		if file.ends_with(".gd"):
			assert_true(load(folder.path_join(file)).can_instantiate(), file)
