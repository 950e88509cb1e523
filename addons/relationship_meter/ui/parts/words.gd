@tool
extends RefCounted
## Turns a profile's names and numbers into translated text for players.

var _control: Control


func _init(control: Control) -> void:
	_control = control


## The translation of a name, with the context if there is one; or else the name, made readable.
func named(id: String, context: StringName) -> String:
	for each: StringName in [context, &""]:
		var translated := _control.atr(id, each)
		if translated != id:
			return translated
	if context == &"character":
		return id.capitalize()
	var plain := id.replace("_", " ")
	return plain.left(1).to_upper() + plain.substr(1)


func tier(id: String) -> String:
	var count := id.trim_prefix("hearts_")
	var text := named(id, &"tier")
	if count.is_valid_int() and text == "Hearts " + count:
		return _control.atr_n("{count} heart", "{count} hearts", int(count)).format({count = count})
	return text


## Rounds towards zero, so that a line is not shown as reached before it is.
func number(value: float, span: float) -> String:
	var decimals := 0 if span >= 50.0 else 1 if span >= 5.0 else 2
	var scale := pow(10.0, decimals)
	var steps := int(value * scale + signf(value) * 0.0000001)
	return "%.*f" % [decimals, steps / scale]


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
