@tool
extends RefCounted
## Makes the panel's labels and boxes, and styles them from the panel's theme items.

const ThemeItems := preload("theme_items.gd")


## A label for text that is already translated, or that must never be.
static func add_label(parent: Node, wraps := false) -> Label:
	var made := Label.new()
	made.auto_translate_mode = Node.AUTO_TRANSLATE_MODE_DISABLED
	if wraps:
		made.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	parent.add_child(made)
	return made


static func set_font(control: Control, items: ThemeItems, scale := 1.0, opacity := 1.0) -> void:
	control.begin_bulk_theme_override()
	control.add_theme_font_override(&"font", items.font())
	control.add_theme_font_size_override(&"font_size", items.scaled_font_size(scale))
	control.add_theme_color_override(&"font_color", items.text_color(opacity))
	control.end_bulk_theme_override()


static func set_spacing(box: Container, items: ThemeItems, ems: float) -> void:
	for item: StringName in [&"separation", &"h_separation", &"v_separation"]:
		box.add_theme_constant_override(item, roundi(items.font_size() * ems))


## The theme's box of this name, or else a rounded one in a wash of the text's colour.
static func stylebox(
	items: ThemeItems, item: StringName, opacity: float, padding: Vector2
) -> StyleBox:
	if items.style(item):
		return items.style(item)
	var flat := StyleBoxFlat.new()
	var em := items.font_size()
	flat.bg_color = items.text_color(opacity)
	flat.set_corner_radius_all(roundi(em * 0.55))
	for side: Side in [SIDE_LEFT, SIDE_TOP, SIDE_RIGHT, SIDE_BOTTOM]:
		flat.set_content_margin(side, roundf(em * padding[side % 2]))
	return flat
