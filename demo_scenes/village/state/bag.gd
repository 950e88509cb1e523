class_name VillageBag
extends Node
## What the hedgehog carries: gifts, acorns to pay with, and what it has found.

signal changed

const NAMES: Dictionary[String, String] = {
	"acorn": "Acorns",
	"apple": "Apple",
	"basket": "Clover's basket",
	"bun": "Glazed bun",
	"candle": "Candle",
	"daisy": "Daisy",
	"honey": "Honey",
	"tea": "Mint tea",
	"turnip": "Turnip",
}
const NOT_GIFTS: Array[String] = ["acorn", "basket"]
const PACKED := {"acorn": 12, "apple": 1, "bun": 1, "daisy": 1, "turnip": 1}

var _counts: Dictionary[String, int] = {}


static func icon(item: String) -> Texture2D:
	return load("res://demo_scenes/village/art/items/%s.svg" % item)


func count(item: String) -> int:
	return _counts.get(item, 0)


func add(item: String, amount := 1) -> void:
	_counts[item] = maxi(count(item) + amount, 0)
	changed.emit()


func take(item: String, amount := 1) -> void:
	add(item, -amount)


func buy(item: String, price: int) -> void:
	take("acorn", price)
	add(item)


func gifts() -> Array:
	return NAMES.keys().filter(
		func(item: String) -> bool: return item not in NOT_GIFTS and count(item)
	)


func has_gifts() -> bool:
	return not gifts().is_empty()


func save_state() -> Dictionary:
	return _counts.duplicate()


func load_state(state: Dictionary) -> void:
	var counts := state if state else PACKED
	for item in NAMES:
		_counts[item] = int(counts.get(item, 0))
	changed.emit()
