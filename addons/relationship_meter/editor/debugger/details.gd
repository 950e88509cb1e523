@tool
extends VBoxContainer
## The chosen relationship: how it stands, above a page for each question about it.

## The page or the rumour has changed, so the last snapshot is out of date.
signal wish_changed
## A relationship was clicked in a drawing.
signal chosen(key: String)

const DataPage := preload("data_page.gd")
const HistoryPage := preload("history_page.gd")
const Look := preload("../look.gd")
const OpinionsPage := preload("opinions_page.gd")
const RumoursPage := preload("rumours_page.gd")
const WhyPage := preload("why_page.gd")

var history := HistoryPage.new()
var rumours := RumoursPage.new()

var _summary := Label.new()
var _pages := TabContainer.new()


func _init() -> void:
	size_flags_vertical = SIZE_EXPAND_FILL
	auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
	_summary.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
	_summary.mouse_filter = MOUSE_FILTER_PASS
	_pages.size_flags_vertical = SIZE_EXPAND_FILL
	_pages.theme_type_variation = &"TabContainerInner"
	var opinions := OpinionsPage.new()
	for each: Control in [history, WhyPage.new(), opinions, rumours, DataPage.new()]:
		_pages.add_child(each)
	_pages.tab_changed.connect(wish_changed.emit.unbind(1))
	rumours.rumour_changed.connect(wish_changed.emit)
	rumours.diagram.chosen.connect(chosen.emit)
	opinions.diagram.chosen.connect(chosen.emit)
	add_child(_summary)
	add_child(_pages)


## The game works out opinions, rumours and its own data only for the page that shows them.
func page() -> String:
	return _pages.get_current_tab_control().name.to_lower()


func show_snapshot(snapshot: Dictionary) -> void:
	_summary.text = _summarize(snapshot.chosen) if snapshot.chosen else ""
	_summary.tooltip_text = _summary.text
	for each in _pages.get_children():
		each.show_snapshot(snapshot)


func _summarize(shown: Dictionary) -> String:
	var parts: Array[String] = ["%s: %s" % [shown.name, shown.tier]]
	if shown.is_retired:
		parts.append("retired")
	if shown.promotion:
		parts.append("%s waits for a promotion" % shown.promotion)
	for axis: String in shown.axes:
		parts.append("%s %s" % [axis, Look.number(shown.axes[axis])])
	for topic: String in ["mode", "ceiling", "mood", "rift"]:
		if shown[topic]:
			parts.append("%s %s" % [topic, shown[topic]])
	if shown.gain_left >= 0.0:
		parts.append("%s left to gain today" % Look.number(shown.gain_left))
	return "  |  ".join(parts)
