@tool
extends VBoxContainer
## Every relationship of the running game, with its value and tier.

## The search or the choice has changed, so the last snapshot is out of date.
signal wish_changed

const Look := preload("../look.gd")

const _TITLES: Array[String] = ["Character", "Towards", "Value", "Tier"]
const _WIDTHS: Array[int] = [8, 5, 4, 6]

var chosen_key := ""

var _search := LineEdit.new()
var _tree := Tree.new()
var _footer := Look.note("Run the game to see its relationships.", &"font_readonly_color")


func _init() -> void:
	size_flags_horizontal = SIZE_EXPAND_FILL
	_search.placeholder_text = "Filter by character, target or tier"
	_search.clear_button_enabled = true
	_search.text_changed.connect(wish_changed.emit.unbind(1))
	_tree.size_flags_vertical = SIZE_EXPAND_FILL
	_tree.auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
	_tree.hide_root = true
	_tree.hide_folding = true
	_tree.select_mode = Tree.SELECT_ROW
	_tree.columns = _TITLES.size()
	_tree.column_titles_visible = true
	for column in _TITLES.size():
		_tree.set_column_title(column, _TITLES[column])
		_tree.set_column_title_alignment(column, HORIZONTAL_ALIGNMENT_LEFT)
		_tree.set_column_expand_ratio(column, _WIDTHS[column])
		_tree.set_column_clip_content(column, true)
	_tree.create_item()
	_tree.item_selected.connect(_on_selected)
	for control: Control in [_search, _tree, _footer]:
		add_child(control)


func search() -> String:
	return _search.text


func choose(key: String) -> void:
	chosen_key = key
	wish_changed.emit()


## Reuses the rows, so that scrolling and the selection stay where they are.
func show_snapshot(snapshot: Dictionary) -> void:
	var root := _tree.get_root()
	var rows: Array = snapshot.rows
	while root.get_child_count() > rows.size():
		root.get_child(-1).free()
	while root.get_child_count() < rows.size():
		root.create_child()
	for index in rows.size():
		_fill(root.get_child(index), rows[index])
	_footer.text = "Day %d. Showing %d of %d." % [snapshot.day, rows.size(), snapshot.total]
	if not chosen_key and rows:
		root.get_child(0).select(0)


func _fill(item: TreeItem, row: Dictionary) -> void:
	item.set_metadata(0, row.key)
	var marks := {"retired": row.is_retired, "spawned": row.is_spawned, "no node": not row.is_loaded}
	var words := marks.keys().filter(func(word: String) -> bool: return marks[word])
	var title: String = row.name + (" (%s)" % ", ".join(words) if words else "")
	var texts := [title, row.target, Look.number(row.value), row.tier]
	for column in texts.size():
		item.set_text(column, texts[column])
	if row.key == chosen_key and not item.is_selected(0):
		item.select(0)
	elif row.key != chosen_key and item.is_selected(0):
		_tree.deselect_all()


func _on_selected() -> void:
	choose(_tree.get_selected().get_metadata(0))
