extends Control
## A farm sim's courtship, from seven hearts to a wedding, and a social tab. The script holds no
## state: Clover's status, the festival and the tastes that you have learned are all in the world.

const COURTSHIP := preload("res://addons/relationship_meter/presets/courtship.tres")
const SLOT := "user://farm_sim/slot_%d.json"
const HEART_EVENTS: Dictionary[String, String] = {
	"hearts_2": "At the brook, Clover shares a burnt bun with you.",
	"hearts_4": "At the brook, Clover teaches you to skim stones.",
	"hearts_6": "At the brook, Clover admits that she is tired of buns.",
	"hearts_8": "At the brook, Clover tells you her mother's recipe.",
	"hearts_10": "At the brook, Clover asks where you will spend the winter.",
}


func _ready() -> void:
	var tastes := RelationshipPersonality.new()
	tastes.loved = ["daisy"]
	var clover := {"profile": COURTSHIP, "mode": "suitor", "personality": tastes}
	clover.starting_values = {"friendship": 1800}
	Relationships.add_character("clover", clover)
	var bram := RelationshipPersonality.new()
	bram.loved = ["honey"]
	bram.hated = ["daisy"]
	bram.birthday = 3
	var start := {"friendship": 600}
	Relationships.add_character(
		"bram", {"profile": COURTSHIP, "personality": bram, "starting_values": start}
	)
	Relationships.receipt_issued.connect(_show_status.unbind(3))
	Relationships.mode_changed.connect(_show_status.unbind(2))
	Relationships.state_loaded.connect(_show_status)
	$RelationshipClock.days_passed.connect(_show_status.unbind(1))
	_show_status()


func _talk() -> void:
	Relationships.perform("clover", "talk")
	%Says.text = "Fresh this morning, duck!"


func _give_daisy(quality: float) -> void:
	var reaction := Relationships.give_gift("clover", "daisy", [], {"quality": quality})
	%Says.text = "No more gifts for now." if reaction == "refused" else "Too pretty to eat!"


func _give_bram(item: String, quality: float) -> void:
	var reaction := Relationships.give_gift("bram", item, [], {"quality": quality})
	var answers := {"loved": "Bram: Just the thing!", "hated": "Bram: Achoo! Take it away."}
	%Says.text = answers.get(reaction, "Bram: No more gifts for now.")


func _help() -> void:
	Relationships.apply_deed("clover", 150, "helped_bake")
	%Says.text = "You have flour on your nose."


func _hold_festival() -> void:
	Relationships.add_modifier("clover", "festival", 0, {"gain_scale": 2, "days": 1})
	%Says.text = "It's the Flower Fair! Everything counts double today."


func _give_bouquet() -> void:
	_ask_her("suitor", "hearts_8", "dating")


func _propose() -> void:
	_ask_her("dating", "hearts_10", "married")


func _ask_her(from_mode: String, needs_tier: String, to_mode: String) -> void:
	var clover := Relationships.of("clover")
	if clover.get_mode() == from_mode and clover.at_least(needs_tier):
		clover.set_mode(to_mode)
		%Says.text = "Yes!"
	else:
		%Says.text = "Oh, duck. This isn't the time."


func _go_to_brook() -> void:
	var milestone := Relationships.take_milestone("clover")
	%Says.text = HEART_EVENTS.get(milestone, "The brook is quiet today.")
	_show_status()


func _sleep() -> void:
	$RelationshipClock.advance_days(1)
	%Says.text = "Good morning!"


func _save(slot: int) -> void:
	var saved := Relationships.save_file(SLOT % slot) == OK
	%Says.text = "Saved in slot %d." % slot if saved else Relationships.last_error


func _load(slot: int) -> void:
	if not FileAccess.file_exists(SLOT % slot):
		%Says.text = "Slot %d is empty." % slot
	elif Relationships.load_file(SLOT % slot) == OK:
		%Says.text = "Loaded slot %d." % slot
	else:
		%Says.text = Relationships.last_error


func _show_status() -> void:
	%Status.text = "Day %d: %s" % [Relationships.day + 1, Relationships.get_mode("clover")]
	%CloverFacts.text = _social_facts("clover")
	%BramFacts.text = _social_facts("bram")


func _social_facts(id: String) -> String:
	var standing := Relationships.standing(id)
	var facts := PackedStringArray()
	facts.append("Talked today: %s" % ("yes" if "talk" in standing.deeds_today else "no"))
	facts.append("Gifts: %d today, %d this week" % [standing.gifts_today, standing.gifts_this_week])
	var tastes := Relationships.get_known_tastes(id)
	for item: String in tastes:
		facts.append("%s: %s" % [item.capitalize(), tastes[item]])
	if standing.is_birthday:
		facts.append("Birthday today!")
	var events := Relationships.get_waiting_milestones(id)
	if id == "clover" and events:
		facts.append("Scenes waiting at the brook: %d" % events.size())
	return "\n".join(facts)
