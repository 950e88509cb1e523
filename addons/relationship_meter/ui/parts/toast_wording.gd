@tool
extends RefCounted
## What a toast says about a receipt.

const Words := preload("words.gd")

const BAD: Array[String] = ["disapproves", "disliked", "hated", "refused"]

const _VERDICTS: Array[String] = ["approves", "disapproves"]
# The causes of the lines that make up what was offered.
const _OFFERS: Array[String] = ["base", "taste", "quality", "birthday", "scale"]
# The rules' other causes, which only scale or limit that. Any further cause is the name of a hook.
const _ADJUSTMENTS: Array[String] = [
	"per_day",
	"repair",
	"set",
	"sides",
	"traits",
	"mode",
	"modifier",
	"repeat",
	"step",
	"rift",
	"daily_limit",
	"ceiling",
	"promotion",
	"range",
]
# Nobody did these kinds of change.
const _NOT_DEEDS: Array[String] = ["set", "absence", "forget"]

var _control: Control
var _words: Words


func _init(control: Control) -> void:
	_control = control
	_words = Words.new(control)


## "approves", "disapproves" or a gift's reaction; empty if there is nothing to show.
func reaction(receipt: Dictionary, with_deeds: bool) -> String:
	if "already_done" in receipt.notes or "retired" in receipt.notes or receipt.kind in _NOT_DEEDS:
		return ""
	if receipt.kind != "reaction" and not with_deeds:
		return ""
	if receipt.kind == "gift":
		return receipt.reaction
	var offered := _sum(receipt.lines.filter(_is_offer))
	# A hook may turn a gain into a loss, and the toast must then go by what happened.
	if receipt.lines.any(_is_from_hook) and _sum(receipt.lines) * offered < 0.0:
		offered = -offered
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


## The receipt's reason, and then the name of each hook that changed the amount.
func reasons(receipt: Dictionary) -> PackedStringArray:
	var parts := PackedStringArray()
	if receipt.reason:
		parts.append(_words.reason(receipt.reason, receipt.kind))
	for line: Dictionary in receipt.lines.filter(_is_from_hook):
		var hook := _words.named(line.cause, &"hook")
		if hook not in parts:
			parts.append(hook)
	return parts


## Each axis that moved, named if there are several.
func changes(receipt: Dictionary, rules: Dictionary) -> PackedStringArray:
	var parts := PackedStringArray()
	for axis: Dictionary in [] if rules.hide_numbers else rules.axes:
		var change := Words.change(receipt.changes.get(axis.name, 0.0), axis.maximum - axis.minimum)
		if change != "0":
			parts.append(_words.of_axis(axis.name, change) if rules.axes.size() > 1 else change)
	return parts


func _is_offer(line: Dictionary) -> bool:
	return line.cause in _OFFERS


func _is_from_hook(line: Dictionary) -> bool:
	return line.cause not in _OFFERS and line.cause not in _ADJUSTMENTS


func _sum(lines: Array) -> float:
	var total := 0.0
	for line: Dictionary in lines:
		total += line.amount
	return total
