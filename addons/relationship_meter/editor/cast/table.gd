@tool
extends Tree
## A sheet's cells. The first column has the row numbers, so the others match the sheet's own.

const ICONS: Dictionary[String, StringName] = {
	"problems": &"StatusError", "warnings": &"StatusWarning"
}
const _COLORS: Dictionary[String, StringName] = {
	"problems": &"error_color", "warnings": &"warning_color"
}
const _WIDEST := 220.0
const _PADDING := 36.0

var _items: Dictionary[int, TreeItem] = {}


func _init() -> void:
	hide_root = true
	hide_folding = true
	column_titles_visible = true


func fill(sheet: Dictionary) -> void:
	var chosen_row := int(get_selected().get_text(0)) if get_selected() else 0
	var chosen_column := get_selected_column()
	clear()
	_items.clear()
	columns = sheet.columns.size() + 1
	var root := create_item()
	for row: Dictionary in sheet.rows:
		_items[row.row] = _add_row(root, row, sheet.columns)
	_set_up_column(0, "Row")
	for index: int in sheet.columns.size():
		var column: Dictionary = sheet.columns[index]
		_set_up_column(index + 1, column.heading + ("" if column.is_read else " (skipped)"))
	for kind: String in ["warnings", "problems"]:  # The worse mark stays.
		for finding: Dictionary in sheet[kind]:
			_mark(finding, kind)
	go_to(chosen_row, chosen_column)


func go_to(row: int, column: int) -> void:
	if _items.has(row):
		_items[row].select(column if column < columns else 0)
		ensure_cursor_is_visible()


func _add_row(root: TreeItem, row: Dictionary, headings: Array) -> TreeItem:
	var item := create_item(root)
	var faint := get_theme_color(&"font_readonly_color", &"Editor")
	item.set_text(0, str(row.row))
	item.set_custom_color(0, faint)
	for index in mini(row.cells.size(), headings.size()):
		item.set_text(index + 1, row.cells[index].replace("\n", "; "))
		if not headings[index].is_read:
			item.set_custom_color(index + 1, faint)
	return item


func _set_up_column(column: int, title: String) -> void:
	var longest := title
	for item: TreeItem in _items.values():
		if item.get_text(column).length() > longest.length():
			longest = item.get_text(column)
	var font := get_theme_font(&"title_button_font")
	var width := font.get_string_size(longest, 0, -1.0, get_theme_font_size(&"font_size")).x
	var scale := EditorInterface.get_editor_scale()
	set_column_title(column, title.replace("\n", " "))
	set_column_title_alignment(column, HORIZONTAL_ALIGNMENT_LEFT)
	set_column_expand(column, width > _WIDEST * scale or column == columns - 1)
	set_column_custom_minimum_width(column, roundi(minf(width, _WIDEST * scale) + _PADDING * scale))


func _mark(finding: Dictionary, kind: String) -> void:
	var item: TreeItem = _items.get(finding.row)
	if item == null:
		return
	var column: int = finding.column if finding.column < columns else 0
	item.set_icon(0, get_theme_icon(ICONS[kind], &"EditorIcons"))
	item.set_custom_bg_color(column, Color(get_theme_color(_COLORS[kind], &"Editor"), 0.25))
	for each: int in [0, column] if column else [0]:
		var before := item.get_tooltip_text(each)
		item.set_tooltip_text(each, (before + "\n" + finding.text).strip_edges())
