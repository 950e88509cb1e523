@tool
extends RefCounted
## What a toast says about a receipt.

const Words := preload("words.gd")

const BAD: Array[String] = ["disapproves", "disliked", "hated", "refused"]

const _VERDICTS: Array[String] = ["approves", "disapproves"]
const _OFFERS: Array[String] = ["base", "taste", "birthday", "scale"]
# Nobody did these.
const _NOT_DEEDS: Array[String] = ["set", "absence", "forget"]

var _control: Control
var _words: Words


func _init(control: Control) -> void:
	_control = control
	_words = Words.new(control)


## "approves", "disapproves" or a gift's reaction; empty if there is nothing to show.
func reaction(receipt: Dictionary, with_deeds: bool) -> String:
	if receipt.reaction in _VERDICTS:
		return "" if "already_done" in receipt.notes else receipt.reaction
	if not with_deeds or receipt.reason in _NOT_DEEDS or "already_done" in receipt.notes:
		return ""
	if receipt.reaction:
		return receipt.reaction
	var offered := 0.0
	for line: Dictionary in receipt.lines:
		offered += line.amount if line.cause in _OFFERS else 0.0
	return "" if is_zero_approx(offered) else _VERDICTS[int(offered < 0.0)]


func verdict(character_id: String, how: String) -> String:
	var sentences := {
		approves = _control.atr("{name} approves"),
		disapproves = _control.atr("{name} disapproves"),
		loved = _control.atr("{name} loves the gift"),
		liked = _control.atr("{name} likes the gift"),
		neutral = _control.atr("{name} accepts the gift"),
		disliked = _control.atr("{name} dislikes the gift"),
		hated = _control.atr("{name} hates the gift"),
		refused = _control.atr("{name} declines the gift"),
	}
	return sentences[how].format({name = _words.named(character_id, &"character")})


func reason(receipt: Dictionary) -> String:
	return _words.reason(receipt.reason)


## Each axis that moved, named if there are several.
func changes(receipt: Dictionary, rules: Dictionary) -> PackedStringArray:
	var parts := PackedStringArray()
	for axis: Dictionary in [] if rules.hide_numbers else rules.axes:
		var change := Words.change(receipt.changes.get(axis.name, 0.0), axis.maximum - axis.minimum)
		if change != "0":
			parts.append(_words.of_axis(axis.name, change) if rules.axes.size() > 1 else change)
	return parts
