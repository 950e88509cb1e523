extends Node
## The two characters of the example conversations. A meter under an NPC would do as well.

const PRESETS := "res://addons/relationship_meter/presets/"


func _ready() -> void:
	var tastes := RelationshipPersonality.new()
	tastes.loved = ["bun"]
	var bram := {"profile": load(PRESETS + "companion.tres"), "personality": tastes}
	Relationships.add_character("bram", bram)
	Relationships.add_character("pip", {"profile": load(PRESETS + "hearts.tres")})
