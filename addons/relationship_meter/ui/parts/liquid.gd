@tool
extends RefCounted
## The inside of a jar, cut into upright columns. Filling it to a wave then only moves the top of
## each column, where clipping and triangulating a polygon in every frame would be slow.

const Pen := preload("pen.gd")
const Stripes := preload("stripes.gd")

const _COLUMNS := 37

var _pen: Pen
var _roofs := PackedVector2Array()
var _floors := PackedVector2Array()
# Out of the glass, half a unit long.
var _roof_normals := PackedVector2Array()
var _floor_normals := PackedVector2Array()
var _depth := -INF
# Four rows, from the top: the fringe, the surface, the floor and its fringe.
var _points := PackedVector2Array()
var _colors := PackedColorArray()


## No upright line may cross [param shape] more than twice.
func _init(pen: Pen, shape: PackedVector2Array) -> void:
	_pen = pen
	var bounds := Pen.bounds(shape)
	_depth = bounds.end.y
	for column in _COLUMNS:
		# Closer together at the sides, where the glass is steep.
		var x := -cos(column * PI / (_COLUMNS - 1)) * 0.4999 * bounds.size.x + bounds.get_center().x
		_roofs.append(Vector2(x, INF))
		_floors.append(Vector2(x, -INF))
	_roof_normals.resize(_COLUMNS)
	_floor_normals.resize(_COLUMNS)
	_points.resize(_COLUMNS * 4)
	_colors.resize(_COLUMNS * 4)
	for index in shape.size():
		_add_edge(shape[index - 1], shape[index])


## Fills it up to [param level], give or take a wave: its height, its radians for each pixel, and
## its phase at x = 0.
func draw(level: float, wave: Vector3, top: Color, bottom: Color) -> void:
	var fall := 1.0 / maxf(_depth - level, 0.001)
	var pixel := _pen.pixel_size
	var is_shaded := top != bottom
	for column in _COLUMNS:
		var low := _floors[column]
		var high := _roofs[column]
		var up := _roof_normals[column]
		var surface := level + sin(low.x * wave.y + wave.z) * wave.x
		if surface > high.y:
			high.y = minf(surface, low.y)
			up = Vector2(0, -0.5)
		# A dry column shrinks to a point, fringe and all.
		var fringe := minf(low.y - high.y, pixel)
		var down := _floor_normals[column] * fringe
		_points[column] = high + up * fringe
		_points[column + _COLUMNS] = high - up * fringe
		_points[column + _COLUMNS * 2] = low - down
		_points[column + _COLUMNS * 3] = low + down
		if is_shaded:
			var deep := top.lerp(bottom, maxf((low.y - level) * fall, 0.0))
			var shallow := top.lerp(bottom, maxf((high.y - level) * fall, 0.0))
			_colors[column] = Color(shallow, 0.0)
			_colors[column + _COLUMNS] = shallow
			_colors[column + _COLUMNS * 2] = deep
			_colors[column + _COLUMNS * 3] = Color(deep, 0.0)
	_pen.submit(Pen.strips(_COLUMNS, 3, false), _points, _colors if is_shaded else _plain(top))


## Stripes what was last drawn.
func hatch(spacing: float) -> void:
	var body := _points.slice(_COLUMNS, _COLUMNS * 3)
	Stripes.draw(_pen.canvas.get_canvas_item(), Pen.strips(_COLUMNS, 1, false), body, spacing)


static func _plain(color: Color) -> PackedColorArray:
	var fringe := Pen.repeat_color(_COLUMNS, Color(color, 0.0))
	return fringe + Pen.repeat_color(_COLUMNS * 2, color) + fringe


func _add_edge(from: Vector2, to: Vector2) -> void:
	var column := _floors.bsearch(Vector2(minf(from.x, to.x), -INF))
	while column < _COLUMNS and _floors[column].x < maxf(from.x, to.x):
		var spot := from.lerp(to, inverse_lerp(from.x, to.x, _floors[column].x))
		var up := from.direction_to(to).orthogonal() * 0.5 * signf(to.x - from.x)
		if spot.y < _roofs[column].y:
			_roofs[column].y = spot.y
			_roof_normals[column] = up
		if spot.y > _floors[column].y:
			_floors[column].y = spot.y
			_floor_normals[column] = -up
		column += 1
