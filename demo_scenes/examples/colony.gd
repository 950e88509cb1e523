extends Control
## Four colonists and two factions, all from colony.cast.csv. None of them has a node.

const SHEET := "res://demo_scenes/examples/colony.cast.csv"
const COLONISTS: Array[String] = ["ada", "bo", "cy", "dee"]
const FACTIONS: Array[String] = ["miners", "farmers"]
## Who sits with whom at supper, in turn.
const TABLES: Array[Array] = [["cy", "bo"], ["bo", "ada"]]
const RUMOUR := "dee_hoards"
const TIER_COLORS := {"unfriendly": Color("a8321f"), "friendly": Color("2f6b2a")}
const NEWS_LINES := 4

var _suppers := 0
var _news: Array[String] = []
var _cells: Dictionary[Array, Label] = {}


func _ready() -> void:
	if Relationships.load_cast(SHEET) != OK:
		return  # The log lists the bad cells.
	Relationships.set_stance("miners", "farmers", -0.4)
	Relationships.pair_tier_changed.connect(_on_pair_tier_changed)
	Relationships.rumour_heard.connect(_on_rumour_heard)
	_make_table()
	_refresh()


func _on_help_pressed() -> void:
	_tell("You help Ada. The miners share in it, and the farmers mind.")
	Relationships.apply_deed("ada", 10, "helped")
	_refresh()


func _on_insult_pressed() -> void:
	_tell("You insult Ada in front of the others, who take sides.")
	Relationships.apply_deed("ada", -20, "insulted", {"seen_by": ["bo", "cy", "dee"]})
	_refresh()


func _on_rumour_pressed() -> void:
	_tell("Cy hears that Dee is hoarding food.")
	Relationships.start_rumour(RUMOUR, -60, ["cy"], {"target_id": "dee"})
	_refresh()


func _on_supper_pressed() -> void:
	var table := TABLES[_suppers % TABLES.size()]
	_suppers += 1
	_tell("%s and %s have supper, and a day passes." % table.map(_name_of))
	Relationships.gossip(table[0], table[1])
	$RelationshipClock.advance_days(1)
	_refresh()


func _on_disprove_pressed() -> void:
	_tell("Dee's store is opened. It is empty.")
	Relationships.disprove(RUMOUR)
	_refresh()


func _on_pair_tier_changed(id: String, target_id: String, _old: String, tier: String) -> void:
	_tell("%s: now %s towards %s." % [_name_of(id), tier, _name_of(target_id)])


func _on_rumour_heard(id: String, _key: String, teller_id: String) -> void:
	if teller_id:
		_tell("%s hears the rumour from %s." % [_name_of(id), _name_of(teller_id)])


func _make_table() -> void:
	var targets: Array = ["player"] + COLONISTS
	%Opinions.columns = targets.size() + 1
	_add_label("")
	for target_id: String in targets:
		_add_label(_name_of(target_id))
	for id: String in COLONISTS + FACTIONS:
		_add_label(_name_of(id))
		for target_id: String in targets:
			var cell := _add_label("")
			if target_id != id and (id in COLONISTS or target_id == "player"):
				_cells[[id, target_id]] = cell


func _add_label(text: String) -> Label:
	var label := Label.new()
	label.text = text
	label.size_flags_horizontal = SIZE_EXPAND_FILL
	label.horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER
	%Opinions.add_child(label)
	return label


func _refresh() -> void:
	for pair in _cells:
		var feeling := Relationships.of(pair[0], pair[1])
		var plain := get_theme_color(&"font_color", &"Label")
		_cells[pair].text = str(roundi(feeling.value))
		_cells[pair].add_theme_color_override(&"font_color", TIER_COLORS.get(feeling.tier, plain))
	var is_about := Relationships.knows("cy", RUMOUR)
	%Rumour.disabled = is_about
	%Disprove.disabled = not is_about


func _tell(line: String) -> void:
	_news.append(line)
	%News.text = "\n".join(_news.slice(-NEWS_LINES))


func _name_of(id: String) -> String:
	return "You" if id == "player" else id.capitalize()
