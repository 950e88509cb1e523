class_name VillageSpot
extends Node2D
## Something to walk up to and use: a door, a bed, a villager. Using it plays its dialogue.

const REACH := 110.0

@export var prompt := ""
@export var dialogue: JSON
@export var section := "start"
## The area to click, standing on this node's origin.
@export var size := Vector2(140, 190)
## How far to one side the hedgehog stands to use it.
@export var stand_at := 0.0
## A layer of relationship controls, shown while the hedgehog is close.
@export var card: CanvasLayer
@export var card_always_shown := false

var is_nearby := false
var card_allowed := true:
	set(allowed):
		card_allowed = allowed
		if card:
			card.visible = allowed and (is_nearby or card_always_shown)


func standing_x() -> float:
	return position.x + stand_at


func distance_from(x: float) -> float:
	return minf(absf(x - position.x), absf(x - standing_x()))


func covers(point: Vector2) -> bool:
	return Rect2(position - Vector2(size.x / 2.0, size.y), size).has_point(point)
