@tool
extends RefCounted
## Warnings for a control or a trigger whose ids are ignored, because it also has a meter.

const _MESSAGE := "%s is '%s', which does nothing while there is a meter. %s, or clear meter."


static func messages(
	meter: RelationshipMeter, character_id: String, target_id: String
) -> PackedStringArray:
	var found := PackedStringArray()
	if meter and character_id and character_id != meter.get_resolved_id():
		found.append(_MESSAGE % ["character_id", character_id, "Clear it"])
	if meter and target_id != "player" and target_id != meter.target_id:
		found.append(_MESSAGE % ["target_id", target_id, "Set it on the meter instead"])
	return found
