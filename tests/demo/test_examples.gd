extends "example_case.gd"
## Each example scene shows what it says it shows.


func test_the_smallest_meter_is_friendly_on_the_second_day() -> void:
	await open("smallest_meter")
	press(["Help", "Help"])
	assert_eq(scene.meter.value, 15)
	press(["NextDay", "Help"])
	assert_eq(scene.get_node("%Greeting").text, "Good to see you, friend!")


func test_the_meter_follows_the_games_own_clock() -> void:
	await open("own_clock")
	var meter: RelationshipMeter = scene.get_node("%RelationshipMeter")
	await frames(130)
	assert_eq([scene.day, meter.value], [2, 58])
	press(["Week", "Gift"])
	assert_eq([scene.day, meter.value], [9, 59])


func test_the_witness_sees_only_inside_the_ring() -> void:
	await open("witness_3d")
	press(["Tease"])
	assert_eq(scene.get_node("Pip/Label3D").text, "Pip: -6")
	scene.get_node("%Move").button_pressed = true
	await frames(40)
	press(["Tease"])
	assert_eq(scene.get_node("Clover/Label3D").text, "Clover: -40")
	assert_eq(scene.get_node("Pip/Label3D").text, "Pip: -6")
