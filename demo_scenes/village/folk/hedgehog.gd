class_name VillageHedgehog
extends Node2D
## The player. Walks by keys, stick or click, and steps up to a spot before using it.

signal used(spot: VillageSpot)

const SPEED := 420.0
## How far outside the prompt a finger may land and still press it.
const PROMPT_MARGIN := 16.0

var can_walk := false
## The spot that the interact action would use.
var nearby: VillageSpot

var _place: VillagePlace
var _destination := 0.0
var _spot_to_use: VillageSpot
var _hovered: VillageSpot
# The spot whose prompt is on show.
var _prompted: VillageSpot

@onready var _figure: Node2D = $Figure
@onready var _animation: AnimationPlayer = $AnimationPlayer
@onready var _camera: Camera2D = $Camera
@onready var _prompt: Control = %Prompt


func _process(delta: float) -> void:
	var before := position.x
	if can_walk:
		_walk(delta)
	_animation.play("idle" if position.x == before else "walk")
	_move_camera()
	_show_prompt(_hovered if _hovered else nearby)


func _unhandled_input(event: InputEvent) -> void:
	if not can_walk:
		return
	_hovered = null
	if event is InputEventMouse:
		var point: Vector2 = get_canvas_transform().affine_inverse() * event.position
		_hovered = _prompted if _is_on_prompt(point) else _place.spot_under(point)
		if event is InputEventMouseButton and event.pressed and event.button_index == 1:
			_walk_towards(point.x, _hovered)
	elif event.is_action_pressed("interact") and nearby:
		_walk_towards(position.x, nearby)


func enter(place: VillagePlace, x: float) -> void:
	_place = place
	_prompted = null
	_hovered = null
	_walk_towards(x)
	position.x = _destination
	_face(place.width / 2.0)
	set_nearby(place.spot_near(x))
	_move_camera()


func wobble() -> void:
	var sway := create_tween().set_trans(Tween.TRANS_SINE)
	for angle: float in [0.35, -0.3, 0.4, -0.2, 0.0]:
		sway.tween_property(_figure, "rotation", angle, 0.18)


func set_nearby(spot: VillageSpot) -> void:
	nearby = spot
	for other in _place.spots():
		other.is_nearby = other == spot


func _walk_towards(x: float, spot_to_use: VillageSpot = null) -> void:
	_spot_to_use = spot_to_use
	if spot_to_use:
		x = spot_to_use.standing_x()
	_destination = clampf(x, _place.walkable.x, _place.walkable.y)


func _walk(delta: float) -> void:
	var push := Input.get_axis("walk_left", "walk_right")
	if push:
		_walk_towards(position.x + push * SPEED * delta)
	if position.x != _destination:
		_hovered = null
		_face(_destination)
		position.x = move_toward(position.x, _destination, SPEED * delta)
		set_nearby(_place.spot_near(position.x))
	if _spot_to_use and is_equal_approx(position.x, _destination):
		var spot := _spot_to_use
		_spot_to_use = null
		_hovered = null
		_face(spot.position.x)
		used.emit(spot)


func _face(x: float) -> void:
	if not is_equal_approx(x, position.x):
		_figure.scale.x = signf(x - position.x)


func _move_camera() -> void:
	# A small screen has larger text and buttons, but shows as much of the village.
	var enlargement := get_window().content_scale_factor
	_camera.zoom = Vector2.ONE / enlargement
	_prompt.scale = Vector2.ONE * enlargement
	var half := minf(get_viewport_rect().size.x * enlargement, _place.width) / 2.0
	_camera.global_position.x = clampf(position.x, half, _place.width - half)


func _show_prompt(spot: VillageSpot) -> void:
	_prompt.visible = can_walk and spot != null
	_prompted = spot if _prompt.visible else null
	if _prompt.visible:
		%PromptText.text = spot.prompt
		_prompt.reset_size()
		_prompt.global_position.x = spot.position.x - _prompt.get_global_rect().size.x / 2.0


func _is_on_prompt(point: Vector2) -> bool:
	return _prompted != null and _prompt.get_global_rect().grow(PROMPT_MARGIN).has_point(point)
