@tool
extends RefCounted
## What a panel shows in the editor, where no character has a past.

const MOODS: Array[Vector3] = [
	Vector3(0.05, 0, 0),
	Vector3(0.3, 0.2, 0),
	Vector3(-0.4, 0.2, 0.1),
	Vector3(-0.2, -0.2, -0.1),
	Vector3(0.15, -0.1, 0),
	Vector3(0.4, 0.3, 0.1),
]
const MEMORIES: Array[Dictionary] = [
	{
		id = 1,
		text = "An example memory, shown only in the editor.",
		emotion = "",
		day = 0,
		shared = false
	},
	{
		id = 2,
		text = "We watched the lanterns from the bridge.",
		emotion = "joy",
		day = 2,
		shared = true
	},
]


static func settings() -> Dictionary:
	return {profile = load("res://addons/relationship_meter/presets/companion.tres")}
