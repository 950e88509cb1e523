class_name VillagePlace
extends Node2D
## A scene to walk about in. Its VillageSpot children are the things to use.

signal hour_shown(hour: float)

@export var width := 1280.0
## The least and greatest x that the hedgehog can walk to.
@export var walkable := Vector2(100, 1180)


func show_hour(hour: float) -> void:
	hour_shown.emit(hour)


func show_cards(shown: bool) -> void:
	for spot in spots():
		spot.card_allowed = shown


func spots() -> Array[VillageSpot]:
	var found: Array[VillageSpot] = []
	found.assign(get_children().filter(func(child: Node) -> bool: return child is VillageSpot))
	return found


func spot_near(x: float) -> VillageSpot:
	var nearest: VillageSpot = null
	for spot in spots():
		if spot.distance_from(x) < (nearest.distance_from(x) if nearest else VillageSpot.REACH):
			nearest = spot
	return nearest


func spot_under(point: Vector2) -> VillageSpot:
	var topmost: VillageSpot = null
	for spot in spots():
		if spot.covers(point):
			topmost = spot
	return topmost
