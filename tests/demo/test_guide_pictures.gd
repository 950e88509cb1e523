extends "example_case.gd"
## The guides' pictures. Run it with --slow and TEST_SCREENSHOTS to keep them.

const DISPLAY := true


func picture(example: String, buttons: Array[String]) -> void:
	await open(example)
	press(buttons)
	await frames(60)
	var window := get_tree().root.get_visible_rect()
	for card in scene.find_children("*", "PanelContainer", false):
		assert_true(window.encloses(card.get_global_rect()), "%s fits the window" % card.name)
	await screenshot(example.replace("_", "-"))


func test_slow_the_farm_sim() -> void:
	await picture("farm_sim", ["BramDaisy", "Sleep", "Sleep", "Help", "Help", "Help", "Talk"])


func test_slow_the_party_rpg() -> void:
	await picture("party_rpg", ["Spare", "Kettle", "Mock", "Purse", "Purse", "Purse", "Purse"])


func test_slow_the_visual_novel() -> void:
	await picture("visual_novel", ["Next", "Choice1", "Next"])
