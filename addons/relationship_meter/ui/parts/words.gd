@tool
extends RefCounted
## Turns a profile's names and numbers into translated text for players.

var _control: Control


func _init(control: Control) -> void:
	_control = control


## Puts each of [param values] in place of its [code]{name}[/code]. [method String.format] would
## also replace braces inside a value that it has just put in, and those are the game's own text.
static func fill(template: String, values: Dictionary) -> String:
	var pieces := template.split("{")
	var text := pieces[0]
	for piece in pieces.slice(1):
		var key := piece.get_slice("}", 0)
		var is_placeholder := "}" in piece and key in values
		text += str(values[key]) + piece.substr(key.length() + 1) if is_placeholder else "{" + piece
	return text


## The translation of a name, with the context if there is one; or else the name, made readable.
func named(id: String, context: StringName) -> String:
	var translated := _translated(id, context)
	if translated != id:
		return translated
	return _readable_name(id) if context == &"character" else _readable(id)


## A memory that the game wrote may be a translation key. What a player or a model wrote never is.
func memory(text: String, is_verbatim: bool) -> String:
	return text if is_verbatim else _translated(text, &"memory")


## A model can name any emotion, so its word is translated only under the context "emotion".
## Otherwise it could match, and reveal, any line of the game.
func emotion(id: String, is_verbatim: bool) -> String:
	var is_listed := _control.atr(id, &"emotion") != id
	return named(id, &"emotion") if is_listed or not is_verbatim else _readable(id)


func mood(meter: RelationshipMeter) -> String:
	return named(meter.get_standing().mood_word, &"mood")


func tier(id: String) -> String:
	var count := id.trim_prefix("hearts_")
	var text := named(id, &"tier")
	if count.is_valid_int() and text == "Hearts " + count:
		return _control.atr_n("{count} heart", "{count} hearts", int(count)).format({count = count})
	return text


## The reason of a receipt or of a line of an explanation. Its kind says whether the rules wrote it.
func reason(id: String, kind: String) -> String:
	if kind == "attitude":
		return fill(_control.atr("Sees you as {tag}"), {tag = _spaced(_translated(id, &"tag"))})
	if kind == "sway":
		return fill(_control.atr("Standing with {name}"), {name = named(id, &"character")})
	if _control.atr(id, &"reason") != id:
		return _control.atr(id, &"reason")
	if kind == "reaction" and _control.atr(id) == id:
		return _readable(", ".join(Array(id.split(", ")).map(_tag)))
	var wording := _rules_wording(id, kind)
	return wording if wording else named(id, &"reason")


## Empty unless a tier waits for its promotion.
func promotion(meter: RelationshipMeter) -> String:
	var waiting := meter.get_promotion()
	return fill(_control.atr("Ready for {tier}"), {tier = tier(waiting)}) if waiting else ""


## Empty unless the character is retired.
func retirement(meter: RelationshipMeter) -> String:
	var id := meter.get_resolved_id()
	var relationships := _control.get_node_or_null("/root/Relationships")
	if Engine.is_editor_hint() or id.is_empty() or relationships == null:
		return ""
	var is_retired: bool = relationships.has_character(id) and relationships.is_retired(id)
	return _control.atr("Gone") if is_retired else ""


## Rounds towards zero, so that a line is not shown as reached before it is.
static func number(value: float, span: float, more_decimals := 0) -> String:
	var decimals := more_decimals + (0 if span >= 50.0 else 1 if span >= 5.0 else 2)
	var scale := pow(10.0, decimals)
	var steps := int(value * scale + signf(value) * 0.0000001)
	return "%.*f" % [decimals, steps / scale]


## A signed amount, finer than a value unless the range is wide. It is "0" if too small to show.
static func change(amount: float, span: float) -> String:
	var is_coarse := span >= 500.0
	var text := number(amount, span) if is_coarse else number(amount, span, 1).rstrip("0")
	text = text.trim_suffix(".")
	return "+" + text if amount > 0.0 and text != "0" else text


func of_axis(axis: String, amount: String) -> String:
	return fill(_control.atr("{axis} {amount}"), {axis = named(axis, &"axis"), amount = amount})


## An axis in words, from how far along its range it is.
func level(axis: Dictionary, share: float) -> String:
	var id: String = axis.low_words if share < 0.5 else axis.high_words
	var is_mild := absf(share - 0.5) < 0.2
	if id.is_empty():
		if is_mild:
			return _control.atr("Middling")
		return _control.atr("Low") if share < 0.5 else _control.atr("High")
	var text := named(id, &"axis")
	# "Somewhat" suits an adjective, but not a phrase.
	if is_mild and " " not in id:
		return _control.atr("Somewhat {feeling}").format({feeling = text.to_lower()})
	return text


## Empty while there is no rift.
func rift(stage: String) -> String:
	var stages := {
		hurt = _control.atr("Hurt"),
		cooling = _control.atr("Cooling off"),
		proving = _control.atr("On guard"),
		ready = _control.atr("Ready to talk"),
	}
	return stages.get(stage, "")


func trend(direction: int) -> String:
	return _control.atr("rising") if direction > 0 else _control.atr("falling")


func _translated(id: String, context: StringName) -> String:
	var translated := _control.atr(id, context)
	return translated if translated != id else _control.atr(id)


# "mended_roof" reads "Mended roof".
func _readable(id: String) -> String:
	var plain := _spaced(id)
	return plain.left(1).to_upper() + plain.substr(1)


# "old_tom" reads "Old Tom". Each word keeps the rest of its spelling, as "McKay" and "R2D2" must.
func _readable_name(id: String) -> String:
	return " ".join(Array(_spaced(id).split(" ")).map(_readable))


# Text that already has spaces is no identifier, so its underscores are meant.
func _spaced(id: String) -> String:
	return id if " " in id else id.replace("_", " ")


func _tag(id: String) -> String:
	return _spaced(_translated(id, &"reason"))


# Empty if the game wrote this reason.
func _rules_wording(id: String, kind: String) -> String:
	# For these kinds, the rules write the reason as "how:subject".
	if kind in ["share", "witness", "promise"]:
		var how := id.get_slice(":", 0)
		var subject := id.substr(how.length() + 1)
		var names := {name = named(subject, &"character"), promise = named(subject, &"promise")}
		return fill(_sentences_with_a_subject().get(how, ""), names)
	return _wording_by_kind().get(kind, "") if id == kind else ""


func _wording_by_kind() -> Dictionary:
	return {
		"start": _control.atr("First impression"),
		"earlier": _control.atr("Earlier times"),
		"fade": _control.atr("Time apart"),
		"other": _control.atr("Other things"),
		"range": _control.atr("Can go no further"),
		"ceiling": _control.atr("Holding back"),
		"promotion": _control.atr("Waiting for the next step"),
		"set": _control.atr("A turn of events"),
		"absence": _control.atr("A long absence"),
		"forget": _control.atr("A lost memory"),
		"evaluation": _control.atr("Conversation"),
	}


func _sentences_with_a_subject() -> Dictionary:
	return {
		"member": _control.atr("Treatment of {name}"),
		"stance": _control.atr("Dealings with {name}"),
		"witnessed": _control.atr("Saw what was done to {name}"),
		"kept": _control.atr("Promise kept: {promise}"),
		"broken": _control.atr("Promise broken: {promise}"),
	}
