extends "res://tests/demo/village_case.gd"
## Saves beside a second tab, and saves that are left at once. test_web.py runs these in pairs:
## a visit that ends without quitting, and a visit that looks at what was kept.

const TIMEOUT_SECONDS := 240
const SLOT := "user://slots/one.json"


func before_each() -> void:
	await super()
	game.storage.folder = "user://village"
	game.storage.load_options()


func after_each() -> void:
	super()
	# Quitting would store the files anyway. A player just closes the tab, so end it at the report.
	JavaScriptBridge.eval("endAt = '@@end'", true)


func test_save_and_then_change_an_option_in_a_second_tab() -> void:
	await _open_second_tab()
	await _give_the_bun_and_save()
	await _order("change_an_option")


func test_the_option_was_kept_too() -> void:
	assert_eq(game.storage.options.model, "tiny")
	await test_the_village_continues()


func test_leave_as_soon_as_the_village_says_saved() -> void:
	await _give_the_bun_and_save()


func test_the_village_continues() -> void:
	game.menu.open(false)
	await hands.pick(game.menu, "Continue")
	assert_eq(Relationships.value("bram"), 12)


func test_save_to_one_slot_from_both_tabs() -> void:
	await _open_second_tab()
	Relationships.apply_deed("bram", 8)
	Relationships.save_file(SLOT)
	await Relationships.save_finished
	var mine := FileAccess.get_file_as_string(SLOT)
	await _wait_a_moment()
	await _order("save_over_the_first_slot")
	await _wait_a_moment()
	assert_ne(FileAccess.get_file_as_string(SLOT), mine, "this tab sees the other's save")


func test_the_later_save_won_and_the_earlier_is_its_backup() -> void:
	for row: Array in [[SLOT, -20], [SLOT + ".bak", 8]]:
		assert_eq(Relationships.load_file(row[0]), OK)
		assert_eq(Relationships.value("bram"), row[1])


func test_save_in_a_folder_that_a_second_tab_then_deletes() -> void:
	DirAccess.make_dir_absolute("user://old")
	FileAccess.open("user://old/notes.txt", FileAccess.WRITE).store_string("Buns.")
	Relationships.save_file(SLOT)
	await Relationships.save_finished
	await _open_second_tab()
	assert_eq(Relationships.save_file("user://old/two.json"), OK)
	await Relationships.save_finished
	await _order("delete_the_old_folder")


func test_only_what_the_second_tab_knew_of_was_deleted() -> void:
	assert_true(
		OS.is_userfs_persistent(), "a file with no folder would make the storage unreadable"
	)
	assert_eq(DirAccess.get_files_at("user://old"), ["two.json"])


func _give_the_bun_and_save() -> void:
	await begin()
	await hands.use("Bram", ["Give a gift", "Glazed bun", "Goodbye"])
	await hands.press("menu")
	var report: Label = game.menu.get_node("%Report")
	game.menu.get_node("%Save").pressed.emit()
	assert_eq(report.text, "Saving...")
	while report.text == "Saving...":
		await frames(1)
	assert_eq(report.text, "Saved.")


func _open_second_tab() -> void:
	JavaScriptBridge.eval("window.secondTab = window.open('/second'); 0", true)
	await _wait_for_second_tab()


func _order(method: String) -> void:
	JavaScriptBridge.eval("secondTab.order = '%s'" % method, true)
	await _wait_for_second_tab()


func _wait_for_second_tab() -> void:
	while not JavaScriptBridge.eval("secondTab.order === ''", true):
		await frames(1)


# A tab takes in another's changes in the background, and gives no sign of it.
func _wait_a_moment() -> void:
	var until := Time.get_ticks_msec() + 2000
	while Time.get_ticks_msec() < until:
		await frames(1)
