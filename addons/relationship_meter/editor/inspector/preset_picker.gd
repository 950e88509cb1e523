@tool
extends EditorProperty
## Offers the presets for a meter's profile.

const Presets := preload("../presets.gd")

const _NO_PROFILE := "none"
const _OWN_PROFILE := "your own"

var _choices := OptionButton.new()


func _init() -> void:
	name = "PresetPicker"
	_choices.auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
	_choices.accessibility_name = "Preset"
	_choices.fit_to_longest_item = false
	_choices.clip_text = true
	_choices.theme_type_variation = &"EditorInspectorButton"
	_add_choice(_NO_PROFILE, "No profile: the numbers under Classic Rules apply.")
	var presets: Dictionary = ClassDB.instantiate(&"RelationshipInternals").call(&"presets")
	for preset: String in presets:
		_add_choice(preset, presets[preset])
	_choices.item_selected.connect(_on_chosen)
	add_child(_choices)
	add_focusable(_choices)


func _update_property() -> void:
	var profile: Resource = get_edited_object().get(get_edited_property())
	var current := _NO_PROFILE
	if profile:
		current = Presets.name_of(profile) if Presets.is_preset(profile) else _OWN_PROFILE
	_choices.select(range(_choices.item_count).map(_choices.get_item_text).find(current))
	_choices.text = current


func _set_read_only(is_read_only: bool) -> void:
	_choices.disabled = is_read_only


func _add_choice(choice: String, description: String) -> void:
	_choices.add_item(choice)
	_choices.set_item_tooltip(-1, description)


func _on_chosen(index: int) -> void:
	var choice := _choices.get_item_text(index)
	emit_changed(
		get_edited_property(), null if choice == _NO_PROFILE else Presets.load_preset(choice)
	)
