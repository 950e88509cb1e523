extends RefCounted
## Values of every Variant type, the awkward ones above all.

var values: Array = []

var _loop := []
var _knot := {}


func _init(node: Node) -> void:
	values.append_array([null, true, false, 0, 1, -1, 7, 1 << 31, 1 << 53, ~(1 << 63), 1 << 63])
	values.append_array([0.5, -0.0, 1.5, -40.0, 1e-300, 1e18, 1e308, -1e308, NAN, INF, -INF])
	values.append_array(_texts())
	values.append_array(_containers())
	var freed := Node.new()
	values.append_array([node, freed, RefCounted.new(), Resource.new(), RelationshipAxis.new()])
	values.append_array([RelationshipProfile.new(), RelationshipPersonality.new(), [freed]])
	values.append_array([node.renamed, freed.renamed, freed.get_name, node.get_name, ^"../Nowhere"])
	values.append({"memory": freed, freed: 1})
	freed.free()
	for type in TYPE_MAX:
		if type != TYPE_OBJECT:
			values.append(type_convert(null, type))


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		_loop.clear()
		_knot.clear()


func _texts() -> Array:
	# An XML escape is the one way to make a String that holds what is not Unicode.
	var broken := ["&#xD800;", "a&#xDFFF;&#xD800;b", "&#x110000;", "&#xFFFF;"]
	var texts := broken.map(func(text: String) -> String: return text.xml_unescape())
	texts.append_array(["", " ", "\n\t", "%s %d {parent} {0}", "é村🦡\u202e", "nan", "5", &"trust"])
	texts.append_array(
		["x".repeat(1 << 20), "[".repeat(1 << 20), '{"trust": 1e999}', '{"deeds": [']
	)
	return texts


func _containers() -> Array:
	_loop.append_array([_loop, _loop])
	_knot.merge({"trust": _knot, "deeds": [_knot]})
	var deep := []
	for depth in 500:
		deep = [deep]
	var typed: Array[int] = [1, 2]
	var frozen := {"trust": 1}
	frozen.make_read_only()
	return [
		_loop,
		_knot,
		deep,
		typed,
		frozen,
		range(10_000),
		[null, NAN, ""],
		{"trust": NAN},
		{"affection": 1e308, "dark": "yes", "memory": -1},
		{null: 1, 1.5: 2, Vector2.ONE: 3, [1]: 4, {"a": 1}: 5},
		{"version": 1e308, "starting_value": INF, "profile": 3},
		PackedByteArray([0xFF, 0xFE, 0]),
		PackedStringArray(["", "bun"]),
		PackedFloat64Array([NAN]),
	]
