extends "res://tests/support/case.gd"

const SHEET := "user://cast.csv"
const PRESETS := "res://addons/relationship_meter/presets/"
const SCRIPTED := """[gd_resource type="RelationshipProfile" format=3]
[sub_resource type="GDScript" id="s"]
script/source = "extends RelationshipProfile
func _init():
	Engine.set_meta('script_ran', true)
"
[resource]
script = SubResource("s")
"""


func test_a_sheet_declares_its_characters_and_outlasts_a_reset() -> void:
	assert_eq(Relationships.load_cast("res://tests/rules/cast/harbour.csv"), OK)
	assert_eq(Relationships.last_error, "")
	assert_eq(Relationships.characters(), ["guild", "marit", "søren", "tobias"])
	assert_eq(Relationships.give_gift("tobias", "Pearl"), "loved")
	Relationships.reset()
	assert_eq([Relationships.value("marit"), Relationships.value("tobias")], [250, 0])


func test_a_meter_with_only_an_id_takes_its_row_whichever_came_first() -> void:
	var unused: RelationshipMeter = add_node("RelationshipMeter", {"character_id": "ada"})
	await frames(2)
	var pending: RelationshipMeter = add_node("RelationshipMeter", {"character_id": "bo"})
	assert_eq(_load("id,profile,start,loved\n*,hearts,300,Tea\nada\nbo\ncy"), OK)
	var late: RelationshipMeter = add_node("RelationshipMeter", {"character_id": "cy"})
	for meter: RelationshipMeter in [unused, pending, late]:
		var got := [meter.value, meter.tier, meter.give_gift("Tea")]
		assert_eq(got, [300, "hearts_1", "loved"], meter.character_id)


func test_a_clock_that_comes_later_keeps_a_birthday_in_its_season() -> void:
	assert_eq(_load("id,profile,birthday\nada,hearts,Summer 1"), OK)
	var meter: RelationshipMeter = add_node(
		"RelationshipMeter", {"character_id": "ada", "follow_clock": false}
	)
	assert_eq(meter.value, 0)
	var clock: RelationshipClock = add_node("RelationshipClock", {"days_per_year": 40})
	clock.advance_days(10)
	meter.give_gift("Tea")
	assert_has(Relationships.last_receipt("ada").notes, "birthday")
	clock.days_per_year = 112


func test_a_bad_sheet_declares_nobody_and_lists_its_cells() -> void:
	assert_eq(_load("id,start,openness\nada,1\nbo,lots,7"), ERR_INVALID_DATA)
	expect_error("nobody was declared")
	assert_has(Relationships.last_error, "Row 3, column B (start)")
	assert_has(Relationships.last_error, "Row 3, column C (openness)")
	assert_eq(Relationships.characters(), [])
	assert_eq(_load(""), ERR_INVALID_DATA)
	expect_error("the heading 'id' or 'name'")
	assert_eq(Relationships.load_cast("res://none.csv"), ERR_FILE_NOT_FOUND)
	expect_error("no such file")


func test_a_near_miss_warns() -> void:
	assert_eq(_load("id,loves\nada,Tea"), OK)
	expect_warning("Did you mean 'loved'?")


func test_a_profile_that_godot_saved_means_what_it_does_in_godot() -> void:
	for file in ResourceLoader.list_directory(PRESETS):
		var profile: RelationshipProfile = load(PRESETS + file).duplicate(true)
		profile.name = 'A "quoted" \\ name,\n\twith [more] = 村; and 🙂'
		profile.set_meta(
			"note", {"at": Vector2(1, 2), "path": ^"a/b", "bytes": "a".to_utf8_buffer()}
		)
		ResourceSaver.save(profile, "user://own.tres")
		assert_eq(_load("id,profile\nada,own.tres"), OK, file)
		var from_sheet := Relationships.save_state()
		Relationships.add_character("ada", {"profile": profile})
		assert_eq(Relationships.save_state(), from_sheet, file)
		Relationships.remove_character("ada")


func test_a_profile_with_a_script_is_refused_and_does_not_run() -> void:
	_write("user://scripted.tres", SCRIPTED)
	assert_eq(_load("id,profile\nada,user://scripted.tres"), ERR_INVALID_DATA)
	expect_error("with no script")
	assert_false(Engine.has_meta("script_ran"))
	load("user://scripted.tres")
	assert_true(Engine.has_meta("script_ran"), "Godot's own loader runs it")


func _load(text: String) -> Error:
	_write(SHEET, text)
	return Relationships.load_cast(SHEET)


func _write(path: String, text: String) -> void:
	FileAccess.open(path, FileAccess.WRITE).store_string(text)
