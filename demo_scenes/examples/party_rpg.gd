extends Control
## A party that judges what you do. The script holds no state: rewards, grudges, promises, ranks
## and who has left are all in the world. The toasts and the "why" tooltips need no code.

const PLAIN := preload("res://addons/relationship_meter/presets/plain.tres")
const VALUES := {
	"bram": {"mercy": -3, "greed": 4},
	"clover": {"mercy": 6, "greed": -8},
	"pip": {"mercy": 4},
}


func _ready() -> void:
	var sworn := RelationshipTier.new()
	sworn.name = "sworn"
	sworn.enter_at = 60
	sworn.needs_promotion = true
	var ranks: RelationshipProfile = PLAIN.duplicate()
	ranks.tiers = PLAIN.tiers.duplicate()
	ranks.tiers.append(sworn)
	for id: String in VALUES:
		var personality := RelationshipPersonality.new()
		personality.values = VALUES[id]
		Relationships.add_character(id, {"profile": ranks, "personality": personality})
	Relationships.promise_ended.connect(_on_promise_ended)
	Relationships.promotion_ready.connect(_on_promotion_ready)
	Relationships.tier_changed.connect(_on_tier_changed)
	Relationships.state_loaded.connect(_show_party)
	_show_party()


func _spare_thief() -> void:
	%Says.text = "You let the thief go."
	Relationships.react(VALUES.keys(), ["mercy"])


func _keep_purse() -> void:
	%Says.text = "You keep the purse. Pip has no view on money."
	Relationships.react(VALUES.keys(), ["greed"])


func _return_kettle() -> void:
	var again := Relationships.has_done("bram", "kettle_quest")
	%Says.text = "Bram has thanked you once already." if again else "Bram hugs his kettle."
	Relationships.apply_deed("bram", 50, "found_his_kettle", {"once": "kettle_quest"})


func _cast_charm() -> void:
	Relationships.add_modifier("bram", "charmed", 30, {"days": 3})
	%Says.text = "For three days, Bram finds you delightful."


func _mock_clover() -> void:
	%Says.text = "Clover will take two months to get over that."
	Relationships.add_modifier("clover", "mocked", -24, {"days": 60, "fades": true})


func _promise() -> void:
	if Relationships.has_promise("pip", "visit_the_oak"):
		%Says.text = "Pip: You promised that already."
	else:
		Relationships.make_promise("pip", "visit_the_oak", 3)
		%Says.text = "You promise to take Pip to the old oak within three days."


func _visit_oak() -> void:
	%Says.text = "It is a fine oak."
	if Relationships.has_promise("pip", "visit_the_oak"):
		Relationships.keep_promise("pip", "visit_the_oak")


func _travel(days: int) -> void:
	%Says.text = "The road goes on."
	$RelationshipClock.advance_days(days)
	_show_party()


func _talk_by_fire() -> void:
	%Says.text = "The fire burns low."
	for id: String in VALUES:
		if Relationships.promote(id):
			%Says.text = "%s swears to follow you anywhere." % id.capitalize()
			return


func _new_game() -> void:
	Relationships.reset()
	%Says.text = "You have caught a thief, and he has a purse."


func _on_promise_ended(_id: String, _key: String, kept: bool) -> void:
	%Says.text = "Pip: You remembered!" if kept else "Pip: You said three days."


func _on_promotion_ready(id: String, _tier: String) -> void:
	%Says.text = "%s would like a word by the fire." % id.capitalize()


func _on_tier_changed(id: String, _old_tier: String, new_tier: String) -> void:
	if new_tier == "unfriendly" and id in VALUES:
		Relationships.set_retired(id, true)
		%Says.text = "%s has had enough, and leaves the party." % id.capitalize()
		_show_party()


func _show_party() -> void:
	%Status.text = "Day %d" % (Relationships.day + 1)
	var buttons := {"bram": [%Kettle, %Charm], "clover": [%Mock], "pip": [%Promise]}
	for id: String in VALUES:
		var has_left := Relationships.is_retired(id)
		%Party.get_node(id.capitalize()).modulate.a = 0.35 if has_left else 1.0
		for button: Button in buttons[id]:
			button.disabled = has_left
