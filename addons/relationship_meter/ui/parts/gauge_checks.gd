@tool
extends RefCounted
## What can be wrong with a gauge's settings, in words that name the fix.

const _STYLE_ITEMS := {
	&"theme_override_styles/background": "BAR",
	&"theme_override_styles/fill": "BAR",
	&"theme_override_icons/heart_full": "HEARTS",
	&"theme_override_icons/heart_empty": "HEARTS",
	&"theme_override_colors/glass_color": "JAR",
	&"theme_override_colors/cork_color": "JAR",
}
const _OTHER_STYLE := "%s does nothing in this style. Set style to %s, or %s."


## Empty if there is none.
static func axis_problem(axis: String, names: Array) -> String:
	if axis.is_empty() or names.is_empty() or axis in names:
		return ""
	var advice := "Use one of %s, or leave it empty for the score." % ", ".join(names)
	return "axis is '%s', which the profile does not have. %s" % [axis, advice]


## A message for each setting that belongs to another style than this one.
static func for_other_styles(gauge: Control, style: String) -> PackedStringArray:
	var messages := PackedStringArray()
	if gauge.get(&"heart_count") > 0 and style != "HEARTS":
		messages.append(_OTHER_STYLE % ["heart_count", "HEARTS", "set it to 0"])
	for item: StringName in _STYLE_ITEMS:
		if style != _STYLE_ITEMS[item] and gauge.get(item) != null:
			messages.append(_OTHER_STYLE % [item, _STYLE_ITEMS[item], "remove it"])
	return messages
