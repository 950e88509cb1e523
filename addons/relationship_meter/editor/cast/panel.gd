@tool
extends VBoxContainer
## The Cast panel: one sheet as a table, above a list of its problems and warnings.

const CastTable := preload("table.gd")
const Sheets := preload("sheets.gd")

const _HEIGHT := 300.0
const _MOST_LISTED := 4

var _sheets: Sheets
var _path := ""
var _summary := Label.new()
var _skipped := Label.new()
var _table := CastTable.new()
var _findings := ItemList.new()


func _init(sheets: Sheets) -> void:
	_sheets = sheets
	name = "Cast"
	auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
	custom_minimum_size.y = _HEIGHT * EditorInterface.get_editor_scale()
	_summary.size_flags_horizontal = SIZE_EXPAND_FILL
	_summary.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
	var edit := Button.new()
	edit.text = "Open in Spreadsheet"
	edit.pressed.connect(func() -> void: OS.shell_open(ProjectSettings.globalize_path(_path)))
	var top := HBoxContainer.new()
	top.add_child(_summary)
	top.add_child(edit)
	add_child(top)
	_skipped.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
	_skipped.mouse_filter = MOUSE_FILTER_PASS  # For its tooltip, which has the whole of a long list.
	add_child(_skipped)
	_table.size_flags_vertical = SIZE_EXPAND_FILL
	add_child(_table)
	_findings.item_selected.connect(_go_to_finding)
	add_child(_findings)
	sheets.changed.connect(_refresh)
	visibility_changed.connect(_refresh)
	theme_changed.connect(_refresh, CONNECT_DEFERRED)


func show_sheet(path: String, row: int) -> void:
	_path = path
	_refresh()
	_table.go_to(row, 0)


func _refresh() -> void:
	if _path.is_empty() or not is_visible_in_tree():
		return
	var sheet := _sheets.read(_path)
	_summary.text = "%s: %s" % [_path, _verdict(sheet)]
	_skipped.visible = not sheet.skipped.is_empty()
	_skipped.text = "Skipped columns: " + ", ".join(sheet.skipped)
	_skipped.tooltip_text = "\n".join(sheet.skipped)
	_table.fill(sheet)
	_findings.clear()
	for kind: String in CastTable.ICONS:
		for finding: Dictionary in sheet[kind]:
			var icon := get_theme_icon(CastTable.ICONS[kind], &"EditorIcons")
			_findings.set_item_metadata(_findings.add_item(finding.text, icon), finding)
	_findings.visible = _findings.item_count > 0
	var line := get_theme_default_font().get_height(get_theme_default_font_size())
	line += _findings.get_theme_constant(&"v_separation")
	_findings.custom_minimum_size.y = line * (mini(_findings.item_count, _MOST_LISTED) + 0.5)


func _go_to_finding(index: int) -> void:
	var finding: Dictionary = _findings.get_item_metadata(index)
	_table.go_to(finding.row, finding.column)


func _verdict(sheet: Dictionary) -> String:
	var text := _count(sheet.characters.size(), "character")
	if sheet.problems:
		text = _count(sheet.problems.size(), "problem") + ", so it declares nobody"
	if sheet.warnings:
		text += "; " + _count(sheet.warnings.size(), "warning")
	if sheet.rows.size() < sheet.row_count:
		text += "; showing %d of %d rows" % [sheet.rows.size(), sheet.row_count]
	return text


func _count(number: int, noun: String) -> String:
	return "%d %s%s" % [number, noun, "" if number == 1 else "s"]
