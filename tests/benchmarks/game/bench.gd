extends Node
## What the measurements share. It names none of the addon's classes, as the peer's game has none.

const Memory := preload("res://tests/support/harness/memory.gd")
const Peer := preload("peer_meter.gd")
const PeerClock := preload("peer_clock.gd")
const CROWD := 10_000
const ROUNDS := 15

var peer_clock := PeerClock.new()
## What `interleave` times by. For work that takes milliseconds, set it to `processor_seconds`.
var stopwatch := wall_seconds


func _init() -> void:
	add_child(peer_clock)


## Times each piece of work in turn, round after round, and gives its seconds per operation.
## The first round is a warm-up, and the order alternates.
func interleave(works: Dictionary, operations: int, rounds := ROUNDS) -> Dictionary:
	var seconds := {}
	var order := works.keys()
	for title: String in order:
		seconds[title] = []
	for turn in rounds + 1:
		order.reverse()
		for title: String in order:
			var start: float = stopwatch.call()
			await works[title].call()
			if turn > 0:
				seconds[title].append((stopwatch.call() - start) / operations)
	return seconds


func wall_seconds() -> float:
	return Time.get_ticks_usec() / 1e6


## How long this thread has had a processor. It suits long work, which a busy machine interrupts.
func processor_seconds() -> float:
	OS.delay_usec(1)  # Linux brings the count up to date when a thread sleeps.
	var counts := FileAccess.open("/proc/thread-self/schedstat", FileAccess.READ)
	return counts.get_line().get_slice(" ", 0).to_int() / 1e9


## A figure counts only if the work was really done.
func require(condition: bool, what: String) -> void:
	if not condition:
		push_error("The benchmark did not do its work: " + what)


func add_peer(parent: Node, start := 0.0, decay := 2.0) -> Peer:
	var meter := Peer.new()
	meter.clock = peer_clock
	meter.starting_value = start
	meter.decay_per_day = decay
	parent.add_child(meter)
	return meter


func first_frame() -> Dictionary:
	await get_tree().process_frame
	await get_tree().process_frame
	return {"time": Time.get_unix_time_from_system(), "bytes": Memory.resident_bytes()}


## The resident bytes that each call of `add` costs.
func weigh(add: Callable) -> Dictionary:
	add.call(CROWD)
	await get_tree().process_frame
	var before := Memory.resident_bytes()
	for index in CROWD:
		add.call(index)
	await get_tree().process_frame
	await get_tree().process_frame
	return {"bytes": float(Memory.resident_bytes() - before) / CROWD}
