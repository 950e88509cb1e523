extends VillageSpot
## The door to the back room stands open while Bram is friendly.


func _ready() -> void:
	_on_bram_tier_changed("", Relationships.tier("bram"))


func _on_bram_tier_changed(_old_tier: String, new_tier: String) -> void:
	$Open.visible = new_tier == "friendly"
	$Shut.visible = new_tier != "friendly"
