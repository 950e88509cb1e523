@tool
extends EditorInspectorPlugin
## Adds to the Inspector of a meter, a profile and a personality.

signal forecast_enlarged(subject: Object, days: int, mode: String)

const ForecastView := preload("../forecast/view.gd")
const NewProfiles := preload("../new_profiles.gd")
const PresetNotice := preload("preset_notice.gd")
const PresetPicker := preload("preset_picker.gd")
const Presets := preload("../presets.gd")
const ProblemNote := preload("problem_note.gd")
const ResolvedId := preload("resolved_id.gd")
const RowNames := preload("row_names.gd")
const Section := preload("section.gd")
const SharedPersonality := preload("shared_personality.gd")
const TextList := preload("text_list.gd")
const TierView := preload("tier_view.gd")

const _METER := "RelationshipMeter"
const _PROFILE := "RelationshipProfile"
const _PERSONALITY := "RelationshipPersonality"
const _TASTES_EXAMPLE := "item, item, tag"
## The properties that are edited as text, and the placeholder of each.
const _TEXT_LISTS: Dictionary[String, String] = {
	"loved": _TASTES_EXAMPLE,
	"liked": _TASTES_EXAMPLE,
	"neutral": _TASTES_EXAMPLE,
	"disliked": _TASTES_EXAMPLE,
	"hated": _TASTES_EXAMPLE,
	"values": "mercy: 6, greed: -4",
	"starting_values": "trust: 60, fear: 10",
	"factions": "guild: 0.5, watch: -0.25",
}

var new_profiles := NewProfiles.new()


func _can_handle(object: Object) -> bool:
	return object.get_class() in [_METER, _PROFILE, _PERSONALITY] or Presets.is_preset(object)


func _parse_begin(object: Object) -> void:
	if object.is_class(_PROFILE):
		if not object.resource_path:  # Create New Resource has not saved it yet.
			new_profiles.prepare(object)
		elif Presets.is_preset(object):
			add_custom_control(PresetNotice.new(object))
	elif object.is_class(_PERSONALITY):
		add_custom_control(ProblemNote.new(object))


func _parse_category(object: Object, category: String) -> void:
	if category != object.get_class():
		return
	if category == _PROFILE or (category == _METER and object.get("sets_rules")):
		var forecast := ForecastView.new(object)
		forecast.enlarge_requested.connect(forecast_enlarged.emit)
		add_custom_control(Section.new("Tier Lines", TierView.new(object), false))
		add_custom_control(Section.new("Pacing Forecast", forecast, true))


func _parse_property(
	object: Object,
	type: Variant.Type,
	property: String,
	_hint: PropertyHint,
	_hint_text: String,
	usage: int,
	_is_wide: bool
) -> bool:
	if Presets.is_preset(object) and not usage & PROPERTY_USAGE_READ_ONLY:
		return true  # Hide Resource's own properties, which a preset cannot make read-only.
	if object.is_class(_PROFILE):
		if property in NewProfiles.PARTS:
			add_custom_control(RowNames.new(object, property, NewProfiles.PARTS[property]))
	elif object.is_class(_METER) and property == "character_id":
		add_property_editor(property, ResolvedId.new(object), true)
	elif object.is_class(_METER) and property == "profile":
		add_property_editor(property, PresetPicker.new(), false, "Preset")
	elif object.is_class(_METER) and property == "personality":
		add_custom_control(SharedPersonality.new(object))
	elif _is_text_list(object, property):
		add_property_editor(property, TextList.new(type == TYPE_DICTIONARY, _TEXT_LISTS[property]))
		return true
	return false


## A script on a meter may have a property of the same name, which is not ours.
func _is_text_list(object: Object, property: String) -> bool:
	var is_ours := ClassDB.class_get_property_getter(object.get_class(), property) != &""
	return property in _TEXT_LISTS and is_ours and TextList.can_show(object.get(property))
