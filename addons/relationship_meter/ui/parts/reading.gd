@tool
extends RefCounted
## What a gauge shows at one moment. Places on the gauge are shares of its length, from 0 to 1.

const Words := preload("words.gd")

const _USUAL_HEARTS := 5
const _ALMOST_FULL := 0.999
const _ROUNDING := 1e-12
const _TIER_HEARTS := Vector2i(3, 20)

var is_known := false
## The tier's name, or the axis's.
var label := ""
## The value as a number or in words. It is empty if only the label is shown.
var amount := ""
var level := 0.0
## The place of 0, or of the nearer end if 0 is outside the range.
var origin := 0.0
## Whether it is a bad standing: below 0, or in a tier below the base.
var is_low := false
var is_base_tier := false
var trend := 0
var tier_index := 0
## Each tier line's [code]at[/code], [code]name[/code] and [code]is_held[/code], lowest first.
var lines: Array[Dictionary] = []
## The place at which the tier will be lost. It is -1 unless the value is in the tier's gap.
var tier_lost_at := -1.0
## The most that gains can reach; 1 if there is no ceiling.
var ceiling := 1.0
## The place of the line of a tier that waits for its promotion, or -1 if none does.
var promotion_at := -1.0
## Words for a waiting promotion or a retired character. It is empty otherwise.
var status := ""
## How many hearts are not past the ceiling.
var open_hearts := _USUAL_HEARTS
var heart_count := _USUAL_HEARTS
## How many of the hearts are full.
var hearts := 0.0

var _has_tier_hearts := false
var _value := 0.0
var _lowest := 0.0
var _highest := 1.0


func read_score(meter: RelationshipMeter, words: Words, numbers: bool) -> void:
	var standing := meter.get_standing()
	_place(meter.value, meter.get_score_bounds())
	label = words.tier(standing.tier)
	amount = Words.number(_value, _highest - _lowest) if numbers else ""
	tier_index = standing.tier_index
	var base: int = standing.tiers.find(standing.base_tier)
	is_base_tier = tier_index == base
	is_low = tier_index < base or (is_low and is_base_tier)
	for line: Dictionary in standing.lines:
		lines.append({at = _share(line.at), name = words.tier(line.tier), is_held = line.held})
	if standing.in_gap:
		tier_lost_at = _share(standing.lost_at if tier_index > base else standing.next_at)
	ceiling = _share(standing.ceiling_at)
	status = words.retirement(meter)
	if meter.get_promotion() and status.is_empty():
		status = words.promotion(meter)
		promotion_at = _share(standing.next_at)
	if base == 0 and lines.size() >= _TIER_HEARTS.x and lines.size() <= _TIER_HEARTS.y:
		_count_tier_hearts(standing)
	else:
		spread_hearts(_USUAL_HEARTS)


func read_axis(meter: RelationshipMeter, axis: Dictionary, words: Words, numbers: bool) -> void:
	_place(meter.get_axis(axis.name), Vector2(axis.minimum, axis.maximum))
	label = words.named(axis.name, &"axis")
	amount = Words.number(_value, _highest - _lowest) if numbers else words.level(axis, level)
	trend = meter.get_trend(axis.name)
	spread_hearts(_USUAL_HEARTS)


## Shares the range evenly among this many hearts. They count away from the origin, either way.
func spread_hearts(count: int) -> void:
	if _has_tier_hearts and count == heart_count:
		return
	heart_count = count
	var is_below := level < origin and origin < 1.0
	var start := origin if origin < 1.0 else 0.0
	var exact := count * inverse_lerp(start, 0.0 if is_below else 1.0, level) + _ROUNDING
	hearts = floorf(exact) + _visibly_unfilled(fmod(exact, 1.0))
	open_hearts = count if is_below else ceili(count * inverse_lerp(start, 1.0, ceiling))


# No progress shows towards a heart that the ceiling keeps out of reach.
func _count_tier_hearts(standing: Dictionary) -> void:
	_has_tier_hearts = true
	heart_count = lines.size()
	open_hearts = standing.tiers.find(standing.ceiling) if standing.ceiling else heart_count
	# A heart is full only once its tier is entered, and a promotion can keep that waiting.
	var progress := _visibly_unfilled(minf(standing.progress, _ALMOST_FULL))
	hearts = tier_index + (progress if tier_index < open_hearts else 0.0)


# A heart narrows at its side, so one that is nearly full would look full. Draw it emptier.
func _visibly_unfilled(share: float) -> float:
	return 1.0 if share >= 1.0 else minf(share, 0.25 + share / 2.0)


func _place(value: float, bounds: Vector2) -> void:
	is_known = true
	_value = value
	# A Vector2 is less exact than the value, which must be able to fill the gauge.
	_lowest = snappedf(bounds.x, 0.000001)
	_highest = snappedf(bounds.y, 0.000001)
	level = _share(value)
	origin = _share(0.0)
	is_low = value < 0.0


func _share(value: float) -> float:
	return clampf(inverse_lerp(_lowest, _highest, value), 0.0, 1.0)
