@tool
extends RefCounted
## The names that a trigger can watch, and what can be wrong with the one that it has.


## The tiers, milestones, gates or modes of a meter's profile. Keys are the game's own: none.
static func names(meter: RelationshipMeter, subject: String) -> PackedStringArray:
	if meter == null:
		return []
	if subject == "tier":
		return meter.get_standing().tiers
	var parts: Array = meter.get_rules().get(subject + "s", [])
	return parts.map(func(part: Dictionary) -> String: return part.name)


## Empty if [param chosen] can be watched, or if there is no meter yet to tell.
static func name_problem(meter: RelationshipMeter, subject: String, chosen: String) -> String:
	if meter == null or subject == "key":
		return "" if chosen else "%s is empty. Name the %s to watch." % [subject, subject]
	var known := names(meter, subject)
	if known.is_empty():
		return "The meter's profile has no %ss. Add one, or pick another condition." % subject
	if chosen in known:
		return ""
	return "%s is '%s'. Use one of '%s'." % [subject, chosen, "', '".join(known)]


static func tiers_needing_promotion(meter: RelationshipMeter) -> PackedStringArray:
	var found := PackedStringArray()
	for tier: Dictionary in meter.get_rules().tiers if meter else []:
		if tier.get("needs_promotion", false):
			found.append(tier.name)
	return found


## As [method name_problem], for a promotion. An empty [param chosen] stands for any tier.
static func promotion_problem(meter: RelationshipMeter, chosen: String) -> String:
	var known := tiers_needing_promotion(meter)
	if meter and known.is_empty():
		return "No tier of the meter's profile needs a promotion. Turn on one's needs_promotion."
	if meter == null or chosen.is_empty() or chosen in known:
		return ""
	return "tier is '%s', which needs no promotion. Use one of '%s'." % [chosen, "', '".join(known)]


## A message for each of a trigger's names that its condition does not use.
static func unused_names(trigger: Node, subjects: Array[String], used: String) -> PackedStringArray:
	var messages := PackedStringArray()
	for subject in subjects:
		var message := "%s is '%s', which this condition does not use. Clear it, or add a trigger."
		if subject != used and trigger.get(subject):
			messages.append(message % [subject, trigger.get(subject)])
	return messages
