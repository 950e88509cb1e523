extends Node
## Runs one measurement, named after `--` as SCRIPT FUNCTION, and prints its figures as JSON.


func _ready() -> void:
	var arguments := OS.get_cmdline_user_args()
	var bench: Node = load("res://tests/benchmarks/game/%s.gd" % arguments[0]).new()
	add_child(bench)
	var figures: Dictionary = await bench.call(arguments[1])
	print("figures ", JSON.stringify(figures))
	get_tree().quit()
