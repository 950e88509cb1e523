@tool
extends RefCounted
## A recorded drawing. The parts of a picture that stand still are worked out once, and played
## in each frame of an animation.

var _item: RID
var _steps: Array[Callable] = []
# The shapes since the last step. Together they are one draw call.
var _triangles := PackedInt32Array()
var _points := PackedVector2Array()
var _colors := PackedColorArray()


func _init(canvas_item: RID) -> void:
	_item = canvas_item


func add_shape(
	triangles: PackedInt32Array, points: PackedVector2Array, colors: PackedColorArray
) -> void:
	var first := _points.size()
	for corner in triangles:
		_triangles.append(first + corner)
	_points.append_array(points)
	_colors.append_array(colors)


func add_step(step: Callable) -> void:
	close()
	_steps.append(step)


func close() -> void:
	if _triangles:
		var submit := RenderingServer.canvas_item_add_triangle_array
		_steps.append(submit.bind(_item, _triangles, _points, _colors))
		_triangles = PackedInt32Array()
		_points = PackedVector2Array()
		_colors = PackedColorArray()


func play() -> void:
	for step in _steps:
		step.call()
