extends Control
## A party that judges what you do. The script holds no state: the reward, the charm, the grudge
## and the promise are all in the world. The toasts and the "why" tooltips need no code.

const VALUES := {
	"bram": {"mercy": -3, "greed": 4},
	"clover": {"mercy": 6, "greed": -8},
	"pip": {"mercy": 4},
}


func _ready() -> void:
	for id: String in VALUES:
		var personality := RelationshipPersonality.new()
		personality.values = VALUES[id]
		Relationships.add_character(id, {"personality": personality})
	Relationships.promise_ended.connect(_on_promise_ended)


func _spare_thief() -> void:
	Relationships.react(VALUES.keys(), ["mercy"])
	%Says.text = "You let the thief go."


func _keep_purse() -> void:
	Relationships.react(VALUES.keys(), ["greed"])
	%Says.text = "You keep the purse. Pip has no view on money."


func _return_kettle() -> void:
	var again := Relationships.has_done("bram", "kettle_quest")
	var options := {"once": "kettle_quest", "unlimited": true}
	Relationships.apply_deed("bram", 40, "found_his_kettle", options)
	%Says.text = "Bram has thanked you once already." if again else "Bram hugs his kettle."


func _cast_charm() -> void:
	Relationships.add_modifier("bram", "charmed", 30, {"days": 3})
	%Says.text = "For three days, Bram finds you delightful."


func _leave_clover() -> void:
	Relationships.add_modifier("clover", "left_behind", -40, {"days": 60, "fades": true})
	%Says.text = "Clover will take two months to get over that."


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
	%Status.text = "Day %d" % (Relationships.day + 1)


func _on_promise_ended(_id: String, _key: String, kept: bool) -> void:
	%Says.text = "Pip: You remembered!" if kept else "Pip: You said three days."
