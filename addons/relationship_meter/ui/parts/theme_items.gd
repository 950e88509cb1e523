@tool
extends RefCounted
## Looks up a control's theme items. Godot searches only under engine class names, so this also
## searches under the name of the control's script class.

const _GROUPS := {
	"colors": [TYPE_COLOR, ""],
	"constants": [TYPE_INT, ""],
	"fonts": [TYPE_OBJECT, "Font"],
	"font_sizes": [TYPE_INT, ""],
	"icons": [TYPE_OBJECT, "Texture2D"],
	"styles": [TYPE_OBJECT, "StyleBox"],
}

## The theme type, which is the name of the control's class.
var type := &""
## The names of the items, by group, for the Inspector.
var names_by_group := {}
## Each colour's default: a Color, or a float for the text's colour at that opacity.
var default_colors := {}

var _control: Control


func _init(control: Control) -> void:
	_control = control


func color(item: StringName) -> Color:
	if _control.has_theme_color(item):
		return _control.get_theme_color(item)
	if _control.has_theme_color(item, type):
		return _control.get_theme_color(item, type)
	var usual: Variant = default_colors.get(item)
	if usual is float:
		return text_color(usual)
	return usual if usual is Color else _control.get_theme_color(item, &"Label")


## The text's colour. Defaults are made from it, so they suit a dark theme and a light one.
func text_color(opacity := 1.0) -> Color:
	return color(&"font_color") * Color(1, 1, 1, opacity)


func outline_size() -> int:
	for owner_type: StringName in [&"", type]:
		if _control.has_theme_constant(&"outline_size", owner_type):
			return _control.get_theme_constant(&"outline_size", owner_type)
	return _control.get_theme_constant(&"outline_size", &"Label")


func font() -> Font:
	var is_own := _control.has_theme_font_override(&"font") or _control.theme_type_variation
	return _control.get_theme_font(&"font", &"" if is_own else type)


func font_size() -> int:
	var is_own := (
		_control.has_theme_font_size_override(&"font_size") or _control.theme_type_variation
	)
	return _control.get_theme_font_size(&"font_size", &"" if is_own else type)


func line_height() -> float:
	return font().get_height(font_size())


func text_width(text: String, scale := 1.0) -> float:
	return font().get_string_size(text, HORIZONTAL_ALIGNMENT_LEFT, -1, scaled_font_size(scale)).x


## A font size in proportion to the text's.
func scaled_font_size(scale: float) -> int:
	return maxi(roundi(font_size() * scale), 1)


## Null if the theme has none.
func icon(item: StringName) -> Texture2D:
	for owner_type: StringName in [&"", type]:
		if _control.has_theme_icon(item, owner_type):
			return _control.get_theme_icon(item, owner_type)
	return null


## Null if the theme has none.
func style(item: StringName) -> StyleBox:
	for owner_type: StringName in [&"", type]:
		if _control.has_theme_stylebox(item, owner_type):
			return _control.get_theme_stylebox(item, owner_type)
	return null


## Lists the items under Theme Overrides. Control itself stores their values.
func override_properties() -> Array[Dictionary]:
	var properties: Array[Dictionary] = [
		{
			"name": "Theme Overrides",
			"type": TYPE_NIL,
			"hint_string": "theme_override_",
			"usage": PROPERTY_USAGE_GROUP,
		}
	]
	for group: String in names_by_group:
		for item: String in names_by_group[group]:
			properties.append(_property(group, item))
	return properties


func _property(group: String, item: String) -> Dictionary:
	var path := "theme_override_%s/%s" % [group, item]
	var usage := PROPERTY_USAGE_EDITOR | PROPERTY_USAGE_CHECKABLE
	if _control.get(path) != null:
		usage |= PROPERTY_USAGE_STORAGE | PROPERTY_USAGE_CHECKED
	var resource: String = _GROUPS[group][1]
	return {
		"name": path,
		"type": _GROUPS[group][0],
		"hint": PROPERTY_HINT_RESOURCE_TYPE if resource else PROPERTY_HINT_NONE,
		"hint_string": resource,
		"usage": usage,
	}
