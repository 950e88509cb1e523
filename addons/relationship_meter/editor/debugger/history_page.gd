@tool
extends HSplitContainer
## A graph of the chosen relationship's value, and its receipts.

const Lines := preload("lines.gd")
const Plot := preload("../plot.gd")
const ReceiptWords := preload("receipt_words.gd")

const _MOST_SAMPLES := 300

var _plot := Plot.new(60.0)
var _receipts := Lines.new("Receipts")
## For each row seen since the game started, its [day, value] each time that either changed.
var _samples: Dictionary[String, Array] = {}


func _init() -> void:
	name = "History"
	_plot.tooltip_text = "The value at each change seen while this tab was open, over the days."
	_receipts.size_flags_stretch_ratio = 1.3
	add_child(_plot)
	add_child(_receipts)


func forget_graphs() -> void:
	_samples.clear()


func show_snapshot(snapshot: Dictionary) -> void:
	var chosen: Dictionary = snapshot.chosen
	for row: Dictionary in snapshot.rows + ([chosen] if chosen else []):
		_sample(row.key, [snapshot.day, row.value])
	_draw_graph(chosen)
	var lines := []
	for receipt: Dictionary in chosen.get("receipts", []):
		lines.push_front(ReceiptWords.describe(receipt, chosen.axes.size() > 1))
	_receipts.show_lines("Receipts, newest first", lines)


func _sample(key: String, sample: Array) -> void:
	# The first one twice, so that there is a line to draw.
	var samples: Array = _samples.get_or_add(key, [sample, sample])
	if samples[-1] != sample:
		samples.append(sample)
		if samples.size() > _MOST_SAMPLES:
			samples.pop_front()


func _draw_graph(chosen: Dictionary) -> void:
	var samples: Array = _samples[chosen.key] if chosen else []
	var days := samples.map(func(sample: Array) -> int: return sample[0])
	var values := samples.map(func(sample: Array) -> float: return sample[1])
	_plot.plot(chosen, [values], days)
