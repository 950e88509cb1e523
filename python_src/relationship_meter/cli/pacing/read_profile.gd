extends SceneTree
## Takes a profile's path and an output path, and writes the profile there as JSON.


func _initialize() -> void:
	var arguments := OS.get_cmdline_user_args()
	var profile := load(arguments[0])
	if profile is not RelationshipProfile:
		push_error("It holds something else. Name a profile's .tres file.")
	elif profile.get_problem():
		push_error(profile.get_problem())
	else:
		var text := JSON.stringify(profile.to_dict(), "", false, true)
		FileAccess.open(arguments[1], FileAccess.WRITE).store_string(text)
	quit()
