extends "alone_ours.gd"
## The stock controls: frames of animation beside the engine's own bar, and costs at two sizes.

const COMPANION := "res://addons/relationship_meter/presets/companion.tres"
const GAUGES := 100


func bars() -> Dictionary:
	return await _animate(RelationshipGauge.Style.BAR, Vector2(200, 44))


func jars() -> Dictionary:
	return await _animate(RelationshipGauge.Style.JAR, Vector2(260, 200))


func hearts() -> Dictionary:
	return await _animate(RelationshipGauge.Style.HEARTS, Vector2(200, 64))


## From making the panel until it has been laid out and drawn.
func panel() -> Dictionary:
	var meters := {}
	for size: Array in [["small", 64], ["large", 640]]:
		var meter := add_meter(self)
		meter.profile = load(COMPANION).duplicate(true)
		meter.profile.memory_limit = size[1]
		for index: int in size[1]:
			meter.remember(
				"We met at stall %d, and talked until the lamps were lit." % index, "joy"
			)
		meters[size[0]] = meter
	var seconds := {"small": [], "large": []}
	for turn in ROUNDS:
		for size: String in meters:
			seconds[size].append(await _open_panel(meters[size]))
	return seconds


## The gauges are there first, each waiting for its character.
func declare() -> Dictionary:
	var seconds := {"small": [], "large": []}
	for turn in 5:
		for size: Array in [["small", 100], ["large", 1000]]:
			seconds[size[0]].append(await _declare_beside_gauges(size[1]))
	return seconds


# A round is a whole animation, from the change of value to the last frame that moves. Values
# swing across zero and both tier lines, so there are promotions and bad standings too.
func _animate(style: RelationshipGauge.Style, size: Vector2) -> Dictionary:
	var gauges: Array[RelationshipGauge] = []
	var peers: Array[ProgressBar] = []
	for index in GAUGES:
		var gauge := RelationshipGauge.new()
		gauge.meter = add_meter(self)
		gauge.style = style
		gauges.append(gauge)
		peers.append(ProgressBar.new())
		peers[-1].min_value = -100
		for control: Control in [gauge, peers[-1]]:
			control.size = size
			add_child(control)
	await first_frame()
	var seconds := {"ours": [], "peer": []}
	for turn in 7:
		var start := processor_seconds()
		for index in GAUGES:
			gauges[index].meter.set_value(_swing(turn + index))
		await first_frame()
		var frames := 2
		while gauges.any(func(gauge: RelationshipGauge) -> bool: return gauge.is_animating()):
			await get_tree().process_frame
			frames += 1
		require(frames > 45, "the gauges move")
		seconds.ours.append((processor_seconds() - start) / frames)
		start = processor_seconds()
		for index in GAUGES:
			create_tween().tween_property(
				peers[index], "value", _swing(turn + index), frames / 60.0
			)
		for frame in frames + 1:
			await get_tree().process_frame
		require(is_equal_approx(peers[0].value, _swing(turn)), "the peer's bars move")
		seconds.peer.append((processor_seconds() - start) / (frames + 1))
	return seconds


func _swing(step: int) -> float:
	return [-60.0, 10.0, 45.0, 80.0][step % 4]


func _open_panel(meter: RelationshipMeter) -> float:
	var start := processor_seconds()
	var page := RelationshipPanel.new()
	page.meter = meter
	page.size = Vector2(800, 600)
	add_child(page)
	await first_frame()
	var seconds := processor_seconds() - start
	var overflows := func(list: ScrollContainer) -> bool:
		return list.get_v_scroll_bar().max_value > maxf(list.size.y, page.size.y)
	var lists := page.find_children("*", "ScrollContainer", true, false)
	require(lists.any(overflows), "memories fill the view")
	page.free()
	return seconds


func _declare_beside_gauges(count: int) -> float:
	var gauges := Control.new()
	add_child(gauges)
	for index in count:
		var gauge := RelationshipGauge.new()
		gauge.character_id = "npc%d" % index
		gauges.add_child(gauge)
	await first_frame()
	var start := processor_seconds()
	for index in count:
		Relationships.add_character("npc%d" % index, {"starting_value": 40})
	await first_frame()
	var seconds := processor_seconds() - start
	require(gauges.get_child(-1).accessibility_name == "Friendly, 40", "the gauges show them")
	gauges.free()
	for index in count:
		Relationships.remove_character("npc%d" % index)
	return seconds
