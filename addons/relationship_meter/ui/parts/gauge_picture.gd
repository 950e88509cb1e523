@tool
extends RefCounted
## The base of a gauge's three pictures: what each is given to draw one frame.

const Pen := preload("pen.gd")
const Reading := preload("reading.gd")

var pen: Pen
var reading: Reading
## The reading's level and hearts, as far as the animation has brought them.
var level := 0.0
var hearts := 0.0
## The animation, from 0 to 1; whether it is of a gain; and whether that reached a higher tier.
var phase := 1.0
var is_gain := false
var is_promotion := false
var show_lines := true
var show_line_names := true


## Draws the picture in the area, and returns the part that text should line up with.
func draw(area: Rect2) -> Rect2:
	return area


func _color() -> Color:
	return pen.look.color(&"low_color" if _is_low() else &"fill_color")


func _is_low() -> bool:
	return reading.is_low


# Two heartbeats, as the level arrives at a higher tier.
func _beat() -> float:
	var along := clampf(inverse_lerp(0.3, 0.9, phase), 0.0, 1.0)
	return pow(sin(along * TAU), 2.0) * (1.0 - along * 0.6) if is_promotion else 0.0


func _lines() -> Array[Dictionary]:
	return reading.lines if show_lines else ([] as Array[Dictionary])
