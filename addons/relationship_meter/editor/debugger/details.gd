@tool
extends VBoxContainer
## The chosen relationship: how it stands, a graph of its value, and its receipts.

const Look := preload("../look.gd")
const Plot := preload("../plot.gd")
const ReceiptWords := preload("receipt_words.gd")

const _MOST_SAMPLES := 300

var _summary := Label.new()
var _plot := Plot.new(60.0)
var _receipts := ItemList.new()
## For each row seen since the game started, its [day, value] each time that either changed.
var _samples: Dictionary[String, Array] = {}
var _shown := {}


func _init() -> void:
	size_flags_vertical = SIZE_EXPAND_FILL
	auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
	_summary.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
	_plot.tooltip_text = "The value at each change seen while this tab was open, over the days."
	_receipts.size_flags_horizontal = SIZE_EXPAND_FILL
	_receipts.size_flags_stretch_ratio = 1.3
	_receipts.accessibility_name = "Receipts, newest first"
	var split := HSplitContainer.new()
	split.size_flags_vertical = SIZE_EXPAND_FILL
	split.add_child(_plot)
	split.add_child(_receipts)
	add_child(_summary)
	add_child(split)


func forget_graphs() -> void:
	_samples.clear()


func show_snapshot(snapshot: Dictionary) -> void:
	var chosen: Dictionary = snapshot.chosen
	for row: Dictionary in snapshot.rows + ([chosen] if chosen else []):
		_sample(row.key, [snapshot.day, row.value])
	_draw_graph(chosen)
	if chosen == _shown:
		return
	_shown = chosen
	_summary.text = _summarize(chosen) if chosen else ""
	_receipts.clear()
	var receipts: Array = chosen.get("receipts", [])
	for index in range(receipts.size() - 1, -1, -1):
		_receipts.add_item(ReceiptWords.describe(receipts[index], chosen.axes.size() > 1))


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


func _summarize(chosen: Dictionary) -> String:
	var parts: Array[String] = ["%s: %s" % [chosen.name, chosen.tier]]
	for axis: String in chosen.axes:
		parts.append("%s %s" % [axis, Look.number(chosen.axes[axis])])
	if chosen.gain_left >= 0.0:
		parts.append("%s left to gain today" % Look.number(chosen.gain_left))
	if chosen.mood:
		parts.append("mood " + chosen.mood)
	if chosen.rift != "none":
		parts.append("rift " + chosen.rift)
	return "  |  ".join(parts)
