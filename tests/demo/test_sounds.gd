extends "village_case.gd"
## The village's sounds, measured: as made, and as they leave the engine's mixer.

const REAL_TIME := true


func _init() -> void:
	with_sound = true


func test_each_sound_is_short_quiet_and_free_of_clicks() -> void:
	for tune in VillageSounds.TUNES:
		var samples := _samples(game.sounds.get_node(tune).stream)
		var steps := range(1, samples.size()).map(
			func(at): return absf(samples[at] - samples[at - 1])
		)
		assert_lt(samples.size(), 1.5 * VillageChime.RATE, tune)
		assert_near(_peak(samples), 0.25, 0.001, tune)
		assert_lt(_peak(samples.slice(0, 5) + samples.slice(-200)), 0.01, tune)
		assert_lt(steps.max(), 0.1, tune)


func test_a_note_has_its_pitch() -> void:
	var concert_a := _samples(VillageChime.make([9], 0.0, 2.0))
	var rises := range(1, VillageChime.RATE).filter(
		func(at): return concert_a[at - 1] < 0.0 and concert_a[at] >= 0.0
	)
	assert_near(rises.size(), 440, 1)


func test_a_gift_is_heard_until_sounds_are_turned_off_and_they_stay_off() -> void:
	var mixer := AudioEffectCapture.new()
	mixer.buffer_length = 30.0
	AudioServer.add_bus_effect(0, mixer)
	await begin()
	var loudest := await _loudest_during_a_gift(mixer, "Glazed bun")
	assert_gt(loudest, 0.1)
	assert_lt(loudest, 0.5)
	await hands.press("menu")
	for words: String in ["Options", "Sounds"]:
		await hands.pick(game.menu, words)
	game.free()
	await before_each()
	await begin()
	await get_tree().create_timer(0.3).timeout
	assert_eq(await _loudest_during_a_gift(mixer, "Turnip"), 0)
	AudioServer.remove_bus_effect(0, 0)


func _loudest_during_a_gift(mixer: AudioEffectCapture, item: String) -> float:
	mixer.clear_buffer()
	await hands.use("Bram", ["Give a gift", item, "Goodbye"])
	while mixer.get_frames_available() < AudioServer.get_mix_rate():
		await frames()
	var heard := Array(mixer.get_buffer(mixer.get_frames_available()))
	return _peak(heard.map(func(frame): return frame.x))


func _samples(stream: AudioStreamWAV) -> Array:
	var data := stream.data
	return range(0, data.size(), 2).map(func(at): return data.decode_s16(at) / 32767.0)


func _peak(samples: Array) -> float:
	return maxf(samples.max(), -samples.min())
