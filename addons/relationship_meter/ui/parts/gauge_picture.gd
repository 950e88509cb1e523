@tool
extends RefCounted
## The base of a gauge's three pictures. One is laid out for a reading, and then drawn in each
## frame of the animation.

const Pen := preload("pen.gd")
const Reading := preload("reading.gd")
const Recording := preload("recording.gd")

var pen: Pen
var reading: Reading
## The reading's level and hearts, as far as the animation has brought them.
var level := 0.0
var hearts := 0.0
## How far the animation has run, from 0 to 1.
var phase := 1.0
## Whether the animation shows a gain, and whether that gain reached a higher tier.
var is_gain := false
var is_tier_gained := false
var show_lines := true
var show_line_names := true
## The transform that mirrors the picture in a right-to-left layout.
var mirror := Transform2D.IDENTITY


## Records what stands still, and returns the part of the area that text should line up with.
func lay_out(area: Rect2) -> Rect2:
	return area


## Draws one frame. The caller must reset the canvas's transform afterwards.
func draw() -> void:
	pass


func _color() -> Color:
	return pen.items.color(&"low_color" if _is_low() else &"fill_color")


func _is_low() -> bool:
	return reading.is_low


# Two heartbeats, as the level arrives at a higher tier.
func _heartbeat() -> float:
	if not is_tier_gained:
		return 0.0
	var along := clampf(inverse_lerp(0.3, 0.9, phase), 0.0, 1.0)
	return pow(sin(along * TAU), 2.0) * (1.0 - along * 0.6)


func _lines() -> Array[Dictionary]:
	return reading.lines if show_lines else ([] as Array[Dictionary])


# Marks a tier that waits for its promotion.
func _draw_star(centre: Vector2, radius: float) -> void:
	var points := PackedVector2Array()
	for corner in 10:
		var reach := radius if corner % 2 == 0 else radius * 0.48
		points.append(centre + Vector2.UP.rotated(corner * TAU / 10.0) * reach)
	var color := pen.items.color(&"promotion_color")
	pen.fill(points, color)
	pen.stroke(points, color.darkened(0.45), maxf(radius * 0.12, 1.0), true)


# Marks what a ceiling keeps out of reach.
func _draw_padlock(centre: Vector2, height: float) -> void:
	var color := pen.items.color(&"line_color")
	var place := Transform2D(0.0, Vector2.ONE * height, 0.0, centre)
	pen.fill(Pen.box(place * Rect2(-0.42, -0.08, 0.84, 0.58)), color)
	var shackle := Pen.arc(place * Vector2(0, -0.08), Vector2(0.24, 0.36) * height, PI, TAU)
	pen.stroke(shackle, color, height * 0.15)
