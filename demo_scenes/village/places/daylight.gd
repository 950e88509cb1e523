extends CanvasModulate
## Colours the street for the hour. Each gradient runs from one dawn to the next.

## From the middle of the screen.
const HORIZON_TOP := -330.0
const HORIZON_BOTTOM := 120.0

@export var sky: Gradient
@export var horizon: Gradient
@export var light: Gradient


func show_hour(hour: float) -> void:
	var through_day := (hour - VillageClock.DAWN) / 24.0
	var night := smoothstep(18.0, 20.5, hour) - smoothstep(29.0, 31.0, hour)
	color = light.sample(through_day)
	%Sky.color = sky.sample(through_day)
	%Horizon.modulate = horizon.sample(through_day)
	%Horizon.offset_top = HORIZON_TOP * _zoom()
	%Horizon.offset_bottom = HORIZON_BOTTOM * _zoom()
	%Clouds.modulate = Color(color, 1.0 - 0.8 * night)
	%Stars.modulate.a = night
	%Lamplight.modulate.a = night
	if night == 0.0:
		%Festival.hide()
	_place_in_arc(%Sun, inverse_lerp(5.0, 20.0, hour))
	_place_in_arc(%Moon, inverse_lerp(18.5, 31.0, hour))


func _place_in_arc(body: Sprite2D, progress: float) -> void:
	var view := get_viewport_rect().size
	body.visible = progress > 0.0 and progress < 1.0
	var height := (340.0 * sin(progress * PI) - 60.0) * _zoom()
	body.position = Vector2(view.x * progress, view.y / 2.0 - height)
	body.scale = Vector2.ONE * _zoom()


## The sky has a layer of its own, which the camera's zoom does not reach.
func _zoom() -> float:
	return 1.0 / get_window().content_scale_factor
