extends "ui_case.gd"
## Reads back what was really drawn. The gauges are green on black, so that it can be measured.

const DISPLAY := true
const SIZE := Vector2i(400, 200)

var view: SubViewport


func before_each() -> void:
	super()
	# Drawing the whole window in software would take most of the time.
	get_window().size = Vector2i(64, 64)
	view = add_node("SubViewport", {"size": SIZE, "transparent_bg": true})
	view.render_target_update_mode = SubViewport.UPDATE_ALWAYS


func show_alone(control: RelationshipControl) -> void:
	control.reparent(view, false)
	control.size = SIZE


func green_gauge(meter: RelationshipMeter, style: int, properties := {}) -> RelationshipGauge:
	var gauge := add_gauge({"meter": meter, "style": style, "show_text": false, "animated": false})
	for property: String in properties:
		gauge.set(property, properties[property])
	gauge.add_theme_color_override("fill_color", Color.GREEN)
	gauge.add_theme_color_override("low_color", Color.GREEN)
	show_alone(gauge)
	return gauge


func picture() -> Image:
	await frames(1)
	await RenderingServer.frame_post_draw
	return view.get_texture().get_image()


## The box around every green pixel.
func filled() -> Rect2i:
	var image := await picture()
	var box := Rect2i()
	for y in range(0, SIZE.y, 2):
		for x in range(0, SIZE.x, 2):
			var pixel := image.get_pixel(x, y)
			if pixel.g - pixel.r > 0.5:
				box = box.expand(Vector2i(x, y)) if box.position else Rect2i(x, y, 0, 0)
	return box


func test_a_bar_fills_away_from_zero_in_either_reading_direction() -> void:
	var meter := add_meter({"starting_value": 50})
	var gauge := green_gauge(meter, RelationshipGauge.Style.BAR)
	for row in [[50, false, 200, 300], [-80, false, 40, 200], [50, true, 100, 200]]:
		meter.set_value(row[0])
		gauge.layout_direction = (
			Control.LAYOUT_DIRECTION_RTL if row[1] else Control.LAYOUT_DIRECTION_LTR
		)
		gauge.position = Vector2.ZERO
		var box := await filled()
		assert_near(box.position.x, row[2], 3.0)
		assert_near(box.end.x, row[3], 3.0)


func test_the_bar_spans_the_score_of_the_mode_in_force() -> void:
	var profile := preset("companion").duplicate(true)
	profile.axes[1].maximum = 1000.0
	add_meter({"character_id": "wren", "profile": profile, "mode": "rival"})
	green_gauge(null, RelationshipGauge.Style.BAR, {"character_id": "wren"})
	await frames(1)
	assert_near((await filled()).end.x, 200, 3.0, "a rival's score is trust alone: 50 of 100")


func test_the_bar_keeps_its_place_as_reasons_come() -> void:
	var meter := add_meter({"starting_value": 50})
	green_gauge(meter, RelationshipGauge.Style.BAR, {"show_why": true})
	var before := await filled()
	meter.apply_deed(5, "help")
	meter.apply_deed(-5, "insult")
	assert_true(before.has_area())
	assert_eq(await filled(), before)


func test_hearts_agree_with_the_tier() -> void:
	var meter := add_meter({"profile": preset("hearts")})
	var gauge := green_gauge(meter, RelationshipGauge.Style.HEARTS)
	# At 720 the third heart is still held, by the tier's gap.
	for row in [[875, 0, 140], [720, 0, 117], [720, 10, 117], [690, 0, 104], [1250, 4, 194]]:
		meter.set_value(row[0])
		gauge.heart_count = row[1]
		assert_near((await filled()).end.x, row[2], 3.0, str(row))


## How many hearts have most of their right lobe filled, and how many have any of their left.
func count_hearts(places: int) -> Array:
	var image := await picture()
	var pitch := float(SIZE.x) / places
	var counts := []
	for across: float in [0.26, -0.33]:
		var is_filled := func(index: int) -> bool:
			var pixel := image.get_pixelv(
				Vector2(pitch * (index + 0.5 + across), 100 - pitch * 0.1)
			)
			return pixel.g - pixel.r > 0.5
		counts.append(range(places).filter(is_filled).size())
	return counts


func test_a_heart_that_waits_for_its_promotion_has_a_star_and_is_not_full() -> void:
	var profile := preset("hearts").duplicate(true)
	profile.tiers[2].needs_promotion = true
	var meter := add_meter({"profile": profile})
	var gauge := green_gauge(meter, RelationshipGauge.Style.HEARTS)
	gauge.add_theme_color_override("promotion_color", Color.BLUE)
	meter.apply_deed(900, "", {"unlimited": true})
	assert_eq(await count_hearts(10), [1, 2])
	assert_eq((await picture()).get_pixel(60, 100), Color.BLUE)
	meter.promote()
	assert_eq(await count_hearts(10), [2, 2])
	assert_ne((await picture()).get_pixel(60, 100), Color.BLUE)


func test_a_heart_is_drawn_full_only_when_it_is() -> void:
	var meter := add_meter({"profile": preset("hearts")})
	var gauge := green_gauge(meter, RelationshipGauge.Style.HEARTS)
	for row in [[2249, 0, [8, 9]], [2250, 0, [9, 9]], [2499, 5, [4, 5]], [1500, 5, [3, 3]]]:
		meter.set_value(row[0])
		gauge.heart_count = row[1]
		assert_eq(await count_hearts(row[1] if row[1] else 10), row[2], str(row))


func test_a_ceiling_shows_no_heart_beyond_it() -> void:
	var meter := add_meter({"profile": preset("hearts")})
	var gauge := green_gauge(meter, RelationshipGauge.Style.HEARTS)
	meter.set_ceiling("hearts_8")
	meter.apply_deed(2500, "", {"unlimited": true})
	assert_eq([await count_hearts(10), gauge.get_summary()], [[8, 8], "8 hearts, 2249"])
	meter.set_ceiling("")
	assert_eq(await count_hearts(10), [8, 9])


func test_the_jar_rises_smoothly_to_its_line() -> void:
	var meter := add_meter()
	var gauge := green_gauge(meter, RelationshipGauge.Style.JAR, {"show_line_names": false})
	var before := (await filled()).position.y
	gauge.animated = true
	meter.set_value(25)
	await frames(8)
	var during := (await filled()).position.y
	gauge.animated = false
	var after := (await filled()).position.y
	assert_true(before > during and during > after, str([before, during, after]))
	var image := await picture()
	var line := range(after, 0, -1).filter(func(y): return image.get_pixel(250, y).r > 0.4)
	meter.set_value(30)
	assert_near((await filled()).position.y, line[0], 3.0, "30 is on the friendly line")


func test_the_jar_sours_with_the_tier_and_not_below_zero() -> void:
	var meter := add_meter({"starting_value": -29})
	var gauge := green_gauge(meter, RelationshipGauge.Style.JAR)
	gauge.add_theme_color_override("low_color", Color.BLUE)
	assert_true((await filled()).has_area())
	meter.set_value(-30)
	assert_false((await filled()).has_area())


func test_a_bad_standing_differs_without_its_colour() -> void:
	var meter := add_companion()
	for style in RelationshipGauge.Style.values():
		var gauge := green_gauge(meter, style, {"show_lines": false})
		var pictures := []
		# The gap lets one value be wary or cordial.
		for values in [[30, 43], [50, 43]]:
			for value in values:
				meter.set_value(value)
			pictures.append((await picture()).get_data())
		assert_true(pictures[0] != pictures[1])
		gauge.free()


func test_every_mood_has_a_face_of_its_own_in_one_colour() -> void:
	var orb := add_orb({"show_text": false, "animated": false})
	for item in ["neutral", "excited", "content", "upset", "gloomy"]:
		orb.add_theme_color_override(item + "_color", Color.GRAY)
	show_alone(orb)
	var faces := {}
	for signs in 8:
		var push := {"name": "push"}
		for bit in 3:
			push[["pleasure", "arousal", "dominance"][bit]] = 0.3 if signs & 1 << bit else -0.3
		var profile := preset("five_axes").duplicate(true)
		profile.deeds = [make("RelationshipDeed", push)]
		orb.meter = add_meter({"profile": profile})
		orb.meter.perform("push")
		faces[(await picture()).get_data()] = orb.get_summary()
	assert_eq(faces.size(), 8, str(faces.values()))


func test_an_override_beats_a_variation_which_beats_the_type() -> void:
	var gauge := add_gauge({"meter": add_meter({"starting_value": 90}), "show_text": false})
	show_alone(gauge)
	gauge.theme = Theme.new()
	gauge.theme.set_type_variation("Loud", "RelationshipGauge")
	gauge.theme.set_color("fill_color", "RelationshipGauge", Color.RED)
	gauge.theme.set_color("fill_color", "Loud", Color.GREEN)
	gauge.theme.set_font_size("font_size", "RelationshipGauge", 40)
	assert_near((await picture()).get_pixel(300, 100).h, Color.RED.h, 0.01)
	assert_eq(gauge.get_minimum_size(), Vector2(160, 32))
	gauge.theme_type_variation = "Loud"
	assert_near((await picture()).get_pixel(300, 100).h, Color.GREEN.h, 0.01)
	gauge.add_theme_color_override("fill_color", Color.BLUE)
	assert_near((await picture()).get_pixel(300, 100).h, Color.BLUE.h, 0.01)
	gauge.add_theme_stylebox_override("fill", make("StyleBoxFlat", {"bg_color": Color.YELLOW}))
	assert_eq((await picture()).get_pixel(300, 100), Color.YELLOW)


func test_a_theme_can_bring_its_own_hearts() -> void:
	var gauge := green_gauge(add_meter({"starting_value": 30}), RelationshipGauge.Style.HEARTS)
	for row in [["heart_full", Color.RED], ["heart_empty", Color.BLUE]]:
		var image := Image.create(4, 4, false, Image.FORMAT_RGBA8)
		image.fill(row[1])
		gauge.add_theme_icon_override(row[0], ImageTexture.create_from_image(image))
	var shown := await picture()
	assert_eq([shown.get_pixel(110, 100), shown.get_pixel(130, 100)], [Color.RED, Color.BLUE])
	gauge.remove_theme_icon_override("heart_full")
	assert_eq((await picture()).get_pixel(360, 100), Color.BLUE, "the empty one works alone too")


func test_every_preset_draws_cleanly_at_its_ends_and_at_any_size() -> void:
	for title in ["classic", "companion", "five_axes", "hearts", "courtship"]:
		var meter := add_meter({"profile": preset(title)})
		for style in RelationshipGauge.Style.values():
			show_alone(add_gauge({"meter": meter, "style": style, "title": title}))
		if meter.get_rules().has_mood:
			show_alone(add_orb({"meter": meter}))
		await frames(1)
		for row in [[1, Vector2(1200, 900)], [0, Vector2.ZERO], [1, Vector2(0, 600)]]:
			meter.set_value(meter.get_score_bounds()[row[0]])
			for control in view.get_children():
				control.size = row[1]
			assert_false((await picture()).is_invisible())
		for control in view.get_children():
			control.free()
