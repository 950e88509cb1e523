@tool
extends RefCounted
## Draws a mood as a round face. Pleasure bends the mouth, arousal opens the eyes and the mouth,
## and dominance sets the brows, so it reads without its colour.

const ThemeItems := preload("theme_items.gd")
const Pen := preload("pen.gd")

const COLORS := {
	neutral_color = Color("d9cdb8"),
	excited_color = Color("ffc54d"),
	content_color = Color("8fd6a3"),
	upset_color = Color("f2766b"),
	gloomy_color = Color("8ba4d9"),
	face_color = Color("3d2a2e"),
}

# Everyday moods are small vectors. One of this length already shows in full.
const _FULL_LENGTH := 0.5


## A mood as the face shows it: faint ones are made plainer.
static func expression(mood: Vector3) -> Vector3:
	return mood.normalized() * sqrt(minf(mood.length() / _FULL_LENGTH, 1.0))


static func tint(items: ThemeItems, face: Vector3) -> Color:
	var stirred := smoothstep(-0.15, 0.0, face.y)
	var pleasant := items.color(&"content_color").lerp(items.color(&"excited_color"), stirred)
	var unpleasant := items.color(&"gloomy_color").lerp(items.color(&"upset_color"), stirred)
	var strong := unpleasant.lerp(pleasant, smoothstep(-0.15, 0.0, face.x))
	return items.color(&"neutral_color").lerp(strong, smoothstep(0.2, 0.7, face.length()))


## [param place] maps a circle of radius 1 to the face. [param blink] shuts the eyes at 1.
static func draw(pen: Pen, place: Transform2D, face: Vector3, color: Color, blink := 0.0) -> void:
	var radii := place.get_scale()
	var ink := pen.items.color(&"face_color")
	var width := maxf(radii.x * 0.085, 1.2)
	var ball := Pen.ellipse(place.origin, radii)
	pen.fill(ball, color.lightened(0.3), color.darkened(0.12))
	pen.stroke(ball, color.darkened(0.3), maxf(radii.x * 0.04, 1.0), true)
	var gleam := Transform2D(-0.6, place * Vector2(-0.42, -0.66))
	pen.fill(gleam * Pen.ellipse(Vector2.ZERO, radii * Vector2(0.2, 0.1)), Color(1, 1, 1, 0.6))
	# A dominant character lifts its chin, and a meek one looks down.
	var features := place.translated_local(Vector2(0, -0.08 * face.z))
	for side: float in [-1.0, 1.0]:
		_draw_side(pen, features.scaled_local(Vector2(side, 1)), face, width, blink)
	var upper := PackedVector2Array()
	var lower := PackedVector2Array()
	var gape := maxf(face.y, 0.0) * (0.3 if face.x > 0.0 else 0.14)
	for step in 13:
		var across := step / 6.0 - 1.0
		var bow := 1.0 - across * across
		var x := across * (0.22 + 0.14 * absf(face.x))
		var y := 0.4 - face.x * 0.12 + bow * face.x * 0.24
		upper.append(features * Vector2(x, y - bow * gape * 0.5))
		lower.append(features * Vector2(x, y + sqrt(bow) * gape * 0.5))
	if gape > 0.04:
		lower.reverse()
		pen.fill(upper + lower.slice(1, -1), ink)
		pen.stroke(lower, ink, width)
	pen.brush(upper, ink, width)


static func _draw_side(
	pen: Pen, place: Transform2D, face: Vector3, width: float, blink: float
) -> void:
	var radii := place.get_scale().abs()
	var ink := pen.items.color(&"face_color")
	var blush := Color(pen.items.color(&"upset_color"), maxf(face.x, 0.0) * (0.4 - 0.25 * face.z))
	pen.fill(Pen.ellipse(place * Vector2(0.6, 0.2), radii * Vector2(0.17, 0.11)), blush)
	var opening := (0.135 + 0.085 * face.y * (0.5 if face.y > 0.0 else 1.4)) * (1.0 - blink)
	var eye := Vector2(0.115, maxf(opening, 0.035))
	pen.fill(Pen.ellipse(place * Vector2(0.35, -0.08), (radii * eye).maxf(0.7)), ink)
	var scowl := maxf(-face.x, 0.0) * (smoothstep(-0.15, 0.0, face.z) * 2.0 - 1.0)
	var slant := clampf(scowl + face.z * (0.6 if face.x < 0.0 or face.z < 0.0 else 0.0), -1.0, 1.0)
	var height := -0.37 - 0.06 * face.y
	var brow: PackedVector2Array = [
		Vector2(0.2, height + slant * 0.1),
		Vector2(0.35, height - 0.035 * maxf(face.x, 0.0)),
		Vector2(0.5, height - slant * 0.07),
	]
	var strength := smoothstep(0.25, 0.5, face.length())
	if strength > 0.0:
		pen.brush(place * brow, ink, width * 0.8 * strength)
