@tool
extends Control
## The last ten moods as a line of small faces, higher when they were happier.

const Face := preload("face.gd")
const ThemeItems := preload("theme_items.gd")
const Pen := preload("pen.gd")

const _PLACES := 10

var _items := ThemeItems.new(self)
var _moods: Array = []


func _init() -> void:
	_items.type = &"RelationshipMoodOrb"
	_items.default_colors = Face.COLORS
	mouse_filter = MOUSE_FILTER_IGNORE


func _draw() -> void:
	var pen := Pen.new(self, _items)
	var pitch := size.x / _PLACES
	var radius := minf(pitch * 0.42, size.y * 0.23)
	if radius <= 0.0:
		return
	var spots := PackedVector2Array()
	for index in _PLACES:
		var x := pitch * (index + 0.5)
		var lift := Face.expression(_moods[index]).x if index < _moods.size() else 0.0
		var y := size.y / 2.0 - lift * (size.y / 2.0 - radius - 1.0)
		spots.append(Vector2(size.x - x if is_layout_rtl() else x, y))
	pen.stroke(
		[Vector2(0, size.y / 2.0), Vector2(size.x, size.y / 2.0)], _items.text_color(0.14), 1.0
	)
	for index in range(1, _moods.size()):
		pen.stroke([spots[index - 1], spots[index]], _items.text_color(0.4), radius * 0.14)
	for index in _PLACES:
		if index < _moods.size():
			var face := Face.expression(_moods[index])
			var place := Transform2D(0.0, Vector2(radius, radius), 0.0, spots[index])
			Face.draw(pen, place, face, Face.tint(_items, face))
		else:
			pen.disc(spots[index], radius * 0.2, _items.text_color(0.3))


func show_moods(moods: Array) -> void:
	var words := PackedStringArray()
	for mood: Vector3 in moods:
		var lift := Face.expression(mood).x
		words.append(
			atr("calm") if absf(lift) < 0.4 else atr("happy") if lift > 0.0 else atr("unhappy")
		)
	accessibility_name = (
		"%s: %s" % [atr("Recent moods"), ", ".join(words) if words else atr("none")]
	)
	if moods != _moods:
		_moods = moods
		queue_redraw()
