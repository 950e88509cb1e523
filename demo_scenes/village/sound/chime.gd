class_name VillageChime
## Makes the sound of soft wooden bars, struck one after another, so the game needs no audio files.

const RATE := 22050
const MIDDLE_C := 261.63
const PEAK := 0.25
# A sound that starts or stops at once clicks.
const ATTACK_SECONDS := 0.008


## [param notes] are semitones above middle C, struck [param gap] seconds apart. Each rings for
## [param ring] seconds.
static func make(notes: Array, gap: float, ring: float) -> AudioStreamWAV:
	var step := int(gap * RATE)
	var length := int(ring * RATE)
	var mix := PackedFloat32Array()
	mix.resize(step * (notes.size() - 1) + length)
	for index in notes.size():
		var turn := TAU * MIDDLE_C * pow(2.0, notes[index] / 12.0) / RATE
		for at in length:
			var left := 1.0 - float(at) / length
			var swell := minf(at / (ATTACK_SECONDS * RATE), 1.0)
			var overtone := 0.15 * pow(left, 8.0) * sin(4.0 * turn * at)
			mix[index * step + at] += swell * pow(left, 3.0) * (sin(turn * at) + overtone)
	return _to_stream(mix)


static func _to_stream(mix: PackedFloat32Array) -> AudioStreamWAV:
	var loudest := 0.0
	for sample in mix:
		loudest = maxf(loudest, absf(sample))
	var data := PackedByteArray()
	data.resize(mix.size() * 2)
	for at in mix.size():
		data.encode_s16(at * 2, roundi(mix[at] / loudest * PEAK * 32767.0))
	var stream := AudioStreamWAV.new()
	stream.format = AudioStreamWAV.FORMAT_16_BITS
	stream.mix_rate = RATE
	stream.data = data
	return stream
