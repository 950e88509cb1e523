extends "res://tests/support/meter_case.gd"
## Run by test_python.py, with faulty.py in the runtime. Each fault is one error, and play goes on.

var faulty: Node


func before_each() -> void:
	super()
	faulty = make("Faulty")


func after_each() -> void:
	faulty.free()
	assert_eq(add_meter().apply_deed(8), 8)


func test_an_exception_in_a_method() -> void:
	assert_eq(faulty.divide(), 0)
	expect_error(["Traceback", "planted.py", "in divide", "ZeroDivisionError"])


func test_an_exit() -> void:
	assert_eq(faulty.leave(), "")
	expect_error(["Traceback", "SystemExit"])


func test_an_exit_in_a_deferred_call() -> void:
	faulty.leave_later()
	await frames(2)
	expect_error("SystemExit")


func test_endless_recursion() -> void:
	assert_eq(faulty.recurse(), 0)
	expect_error("RecursionError")


func test_a_result_with_no_engine_type() -> void:
	assert_eq(faulty.give_nonsense(), null)
	expect_error("module")


func test_an_exception_in_a_notification() -> void:
	add_child(faulty)
	expect_error(["Traceback", "on entering"])


func test_an_exception_in_a_setter() -> void:
	faulty.level = 2
	expect_error(["Traceback", "on setting"])


func test_an_exception_under_a_meters_signal_spoils_no_deed() -> void:
	var meter := add_meter()
	meter.value_changed.connect(faulty.leave.unbind(2))
	var heard := record(meter.tier_changed)
	meter.set_value(50)
	expect_error("SystemExit")
	assert_eq(heard, [["neutral", "friendly"]])
