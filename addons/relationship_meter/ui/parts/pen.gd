@tool
extends RefCounted
## Draws shapes whose edges are smooth at any scale. The Compatibility renderer has no 2D
## antialiasing, so each edge gets a fringe one screen pixel wide.

const ThemeItems := preload("theme_items.gd")
const Recording := preload("recording.gd")

static var _known_strips: Dictionary[Vector3i, PackedInt32Array] = {}

var canvas: Control
var items: ThemeItems
## The size of a screen pixel, in the control's units.
var pixel_size := 1.0

var _recording: Recording


func _init(control: Control, theme_items: ThemeItems) -> void:
	canvas = control
	items = theme_items
	pixel_size = pixel_size_of(control)


static func pixel_size_of(control: Control) -> float:
	var view := control.get_viewport()
	var whole := view.get_final_transform() * control.get_global_transform_with_canvas()
	var scale := whole.get_scale().abs()
	# Zooming in does not draw a control again, so never assume that it stays small.
	var stretch := view.get_stretch_transform().get_scale().x
	return 1.0 / maxf(maxf(scale.x, scale.y), minf(stretch, 1.0))


static func bounds(points: PackedVector2Array) -> Rect2:
	var rect := Rect2(points[0], Vector2(0, 0.001))
	for point in points:
		rect = rect.expand(point)
	return rect


static func ellipse(centre: Vector2, radii: Vector2) -> PackedVector2Array:
	return arc(centre, radii, 0.0, TAU).slice(1)


static func arc(centre: Vector2, radii: Vector2, from: float, to: float) -> PackedVector2Array:
	var fineness := clampf(sqrt(maxf(radii.x, radii.y)) * 1.3, 2.0, 20.0)
	var steps := maxi(ceili(absf(to - from) * fineness), 2)
	var points := PackedVector2Array()
	for step in steps + 1:
		points.append(centre + Vector2.from_angle(lerpf(from, to, float(step) / steps)) * radii)
	return points


static func box(rect: Rect2) -> PackedVector2Array:
	var start := rect.position
	return [start, Vector2(rect.end.x, start.y), rect.end, Vector2(start.x, rect.end.y)]


static func pill(rect: Rect2) -> PackedVector2Array:
	var radii := Vector2(minf(rect.size.y, rect.size.x * 0.99), rect.size.y) / 2.0
	var left := rect.position + radii
	return arc(rect.end - radii, radii, -PI / 2, PI / 2) + arc(left, radii, PI / 2, PI * 1.5)


## Joins cubic curves. After the first point, each takes two handles and an end.
static func curves(path: PackedVector2Array, steps: int) -> PackedVector2Array:
	var points := PackedVector2Array()
	for at in range(0, path.size() - 1, 3):
		for step in steps:
			var along := float(step) / steps
			points.append(
				path[at].bezier_interpolate(path[at + 1], path[at + 2], path[at + 3], along)
			)
	return points


## Completes a shape from its right half, which runs from its top middle towards its bottom middle.
static func mirrored(half: PackedVector2Array, bottom: Vector2) -> PackedVector2Array:
	var left := Transform2D.FLIP_X * half.slice(1)
	left.reverse()
	return half + PackedVector2Array([bottom]) + left


## What [param drawing] draws with this pen, kept to be played later.
func record(drawing: Callable) -> Recording:
	var made := Recording.new(canvas.get_canvas_item())
	_recording = made
	drawing.call()
	_recording = null
	made.close()
	return made


## Calls one of the engine's drawing methods, or records the call.
func paint(step: Callable) -> void:
	if _recording:
		_recording.add_step(step)
	else:
		step.call()


## Fills a shape, shading from [param top] to [param bottom] if that is given.
func fill(points: PackedVector2Array, top: Color, bottom := top) -> void:
	var triangles := Geometry2D.triangulate_polygon(points)
	if triangles.is_empty():
		return
	var shades := _shades(points, top, bottom)
	var outward := (
		-pixel_size / 2.0 if Geometry2D.is_polygon_clockwise(points) else pixel_size / 2.0
	)
	var fringe := shades.duplicate()
	for index in fringe.size():
		fringe[index].a = 0.0
	triangles.append_array(strips(points.size(), 1, true))
	submit(triangles, _rings(points, true, [-outward, outward]), shades + fringe)


## Fills the part of a shape that is inside another.
func fill_within(
	points: PackedVector2Array, other: PackedVector2Array, top: Color, bottom := top
) -> void:
	for piece in Geometry2D.intersect_polygons(points, other):
		fill(piece, top, bottom)


func disc(centre: Vector2, radius: float, top: Color, bottom := top) -> void:
	fill(ellipse(centre, Vector2(radius, radius)), top, bottom)


func stroke(points: PackedVector2Array, color: Color, width: float, closed := false) -> void:
	var core := maxf(width - pixel_size, 0.0) / 2.0
	var solid := repeat_color(points.size(), Color(color, color.a * minf(width / pixel_size, 1.0)))
	var clear := repeat_color(points.size(), Color(color, 0.0))
	var rings := _rings(points, closed, [-core - pixel_size, -core, core, core + pixel_size])
	submit(strips(points.size(), 3, closed), rings, clear + solid + solid + clear)


## A stroke with round ends, for an opaque colour.
func brush(points: PackedVector2Array, color: Color, width: float) -> void:
	stroke(points, color, width)
	disc(points[0], width / 2.0, color)
	disc(points[-1], width / 2.0, color)


func dashes(from: Vector2, to: Vector2, color: Color, width: float) -> void:
	var parts := maxi(int(from.distance_to(to) / (width * 6.0)), 1) * 2 + 1
	for part in range(0, parts, 2):
		stroke(
			[from.lerp(to, float(part) / parts), from.lerp(to, (part + 1.0) / parts)], color, width
		)


## A triangle that points up, or down if [param direction] is -1.
func arrow(centre: Vector2, radius: float, direction: int, color: Color) -> void:
	var place := Transform2D(0.0, Vector2(radius, radius * direction), 0.0, centre)
	fill(place * PackedVector2Array([Vector2(0, -0.9), Vector2(1, 0.8), Vector2(-1, 0.8)]), color)


## One line of text in the middle of the height of [param rect]. If too long, it shrinks a
## little, and then ends in dots.
func text(
	words: String, rect: Rect2, side: HorizontalAlignment, opacity := 1.0, scale := 1.0
) -> void:
	if words.is_empty() or rect.size.x < 1.0:
		return
	var line := TextLine.new()
	var fit := clampf(ceilf(rect.size.x) / maxf(items.text_width(words, scale), 1.0), 0.8, 1.0)
	line.add_string(words, items.font(), maxi(int(items.scaled_font_size(scale) * fit), 1))
	line.width = ceilf(rect.size.x)
	line.alignment = side
	var corner := rect.position + Vector2(0, (rect.size.y - line.get_size().y) / 2.0)
	var item := canvas.get_canvas_item()
	var at := corner.round()
	var outline := items.outline_size()
	# Lambdas, because a bound method would not keep the line alive.
	if outline > 0:
		var outline_color := items.color(&"font_outline_color")
		paint(func() -> void: line.draw_outline(item, at, outline, outline_color))
	var color := items.text_color(opacity)
	paint(func() -> void: line.draw(item, at, color))


## Text at the start of a rectangle that is given as in a left-to-right layout.
func leading_text(words: String, rect: Rect2, opacity := 1.0, scale := 1.0) -> void:
	var side := HORIZONTAL_ALIGNMENT_RIGHT if canvas.is_layout_rtl() else HORIZONTAL_ALIGNMENT_LEFT
	text(words, mirror_if_rtl(rect), side, opacity, scale)


## Where a rectangle lies in the control's layout direction.
func mirror_if_rtl(rect: Rect2) -> Rect2:
	if canvas.is_layout_rtl():
		rect.position.x = canvas.size.x - rect.end.x
	return rect


func submit(
	triangles: PackedInt32Array, points: PackedVector2Array, colors: PackedColorArray
) -> void:
	if _recording:
		_recording.add_shape(triangles, points, colors)
	else:
		RenderingServer.canvas_item_add_triangle_array(
			canvas.get_canvas_item(), triangles, points, colors
		)


static func repeat_color(count: int, color: Color) -> PackedColorArray:
	var colors := PackedColorArray()
	colors.resize(count)
	colors.fill(color)
	return colors


static func _shades(points: PackedVector2Array, top: Color, bottom: Color) -> PackedColorArray:
	var shades := repeat_color(points.size(), top)
	if top != bottom:
		var rect := bounds(points)
		for index in points.size():
			shades[index] = top.lerp(bottom, (points[index].y - rect.position.y) / rect.size.y)
	return shades


# A copy of the line at each distance to its side, one after another.
static func _rings(
	points: PackedVector2Array, closed: bool, distances: PackedFloat32Array
) -> PackedVector2Array:
	var count := points.size()
	var rings := PackedVector2Array()
	rings.resize(count * distances.size())
	var arriving := points[-1].direction_to(points[0]) if closed else Vector2.ZERO
	for index in count:
		var point := points[index]
		var leaving := arriving
		if closed or index < count - 1:
			leaving = point.direction_to(points[(index + 1) % count])
		var along := (arriving + leaving).normalized()
		# Longer at a corner, to keep the width even; but not without limit at a sharp one.
		var normal := along.orthogonal() / maxf(along.dot(leaving), 0.6)
		var at := index
		for distance in distances:
			rings[at] = point + normal * distance
			at += count
		arriving = leaving
	return rings


## The triangles that join rings of this many points, each to the next.
static func strips(count: int, joins: int, closed: bool) -> PackedInt32Array:
	var key := Vector3i(count, joins, int(closed))
	if key not in _known_strips:
		var triangles := PackedInt32Array()
		for start in range(0, joins * count, count):
			for index in count if closed else count - 1:
				var here := start + index
				var next := start + (index + 1) % count
				triangles.append_array([here, next, here + count, next, next + count, here + count])
		_known_strips[key] = triangles
	return _known_strips[key]
