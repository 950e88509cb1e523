@tool
@icon("../icons/RelationshipMoodOrb.svg")
class_name RelationshipMoodOrb
extends RelationshipControl
## Shows a character's mood as a glowing face, with the mood's name under it.
##
## Pleasure bends the mouth, arousal opens the eyes and dominance sets the brows. The glow grows
## with the mood's strength. It needs a profile with [code]has_mood[/code].
## [br][br]Its theme type is [code]RelationshipMoodOrb[/code]. The items are listed under Theme
## Overrides, and those for text follow the theme's [Label] when they are not set.

# gdlint: disable=load-constant-name
const _Face := preload("parts/face.gd")
const _Text := preload("parts/gauge_text.gd")
const _MOST_PLEASURE_IN_A_RIFT := -0.05

## Whether to write the title and the mood's name.
@export var show_text := true:
	set(value):
		show_text = value
		_queue_refresh()

var _mood_name := ""
var _from := Vector3.ZERO
var _face := Vector3.ZERO


func _init() -> void:
	super()
	_items.type = &"RelationshipMoodOrb"
	_items.default_colors = _Face.COLORS
	_items.names_by_group = {
		colors = _Face.COLORS.keys() + ["font_color", "font_outline_color"],
		constants = ["outline_size"],
		fonts = ["font"],
		font_sizes = ["font_size"],
	}


func _get_minimum_size() -> Vector2:
	var em := float(_items.font_size())
	return Vector2(em * (5.5 if show_text else 1.5), em * 1.5 + _text_height()).ceil()


func _draw() -> void:
	var pen := _Pen.new(self, _items)
	var side := minf(size.x, size.y - _text_height())
	if side <= 0.0:
		return
	var centre := Vector2(size.x, size.y - _text_height()) / 2.0
	if _mood_name:
		_draw_orb(pen, centre, side * 0.4)
	else:
		var ring := _Pen.ellipse(centre, Vector2.ONE * side * 0.4)
		pen.fill(ring, _items.text_color(0.1))
		pen.stroke(ring, _items.text_color(0.4), maxf(side * 0.02, 1.0), true)
	var row := Rect2(0, centre.y + side / 2.0, size.x, _items.line_height())
	if show_text:
		_Text.draw_caption(pen, atr(title), _mood_name if _mood_name else atr("Not met yet"), row)


func _show(_is_new: bool, animate: bool) -> void:
	var source := _binding.source
	var face := _Face.expression(_visible_mood(source)) if source else Vector3.ZERO
	_mood_name = _words.mood(source) if source else ""
	if not animate or face != _face:
		_from = _shown()
		_face = face
		_animate(0.9 if animate else 0.0)


func _describe() -> PackedStringArray:
	return [_mood_name]


func _ignored_settings() -> PackedStringArray:
	var messages := super()
	if _binding.knows_rules() and not _binding.rules.has_mood:
		var advice := "Turn on its has_mood, or use a gauge."
		messages.append("The profile has no mood, so the face never changes. " + advice)
	return messages


# Nobody smiles at you in the middle of a quarrel, however well the last exchange went.
func _visible_mood(source: RelationshipMeter) -> Vector3:
	var mood := source.get_mood()
	if source.get_rift_stage() != "none":
		mood.x = minf(mood.x, _MOST_PLEASURE_IN_A_RIFT)
	return mood


func _draw_orb(pen: _Pen, centre: Vector2, radius: float) -> void:
	var face := _shown()
	# Colours are blended end to end: the moods on the way would flash through others.
	var color := _Face.tint(_items, _from).lerp(_Face.tint(_items, _face), _along())
	for ring: float in [0.24, 0.12]:
		pen.disc(centre, radius * (1.0 + ring * face.length()), Color(color, 0.17))
	var jolt := minf(_from.distance_to(_face), 1.0)
	var wobble := sin(_progress * TAU * 2.0) * pow(1.0 - _progress, 2.0) * 0.12 * jolt
	var place := Transform2D(0.0, Vector2(1.0 + wobble, 1.0 - wobble) * radius, 0.0, centre)
	_Face.draw(pen, place, face, color, maxf(1.0 - absf(_progress - 0.15) * 8.0, 0.0))


func _along() -> float:
	return smoothstep(0.0, 0.5, _progress)


func _shown() -> Vector3:
	return _from.lerp(_face, _along())


func _text_height() -> float:
	return _items.line_height() * (2.0 if title else 1.0) if show_text else 0.0
