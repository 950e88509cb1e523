@tool
extends RefCounted
## The sizes, colours and wording that the editor tools share.


static func small_font_size() -> int:
	return roundi(12.0 * EditorInterface.get_editor_scale())


## Formats 3.0 as "3", and 2.5 as "2.5".
static func number(value: float) -> String:
	return String.num(value, 3).trim_suffix(".0")


static func signed(amount: float) -> String:
	return ("+" if amount > 0.0 else "") + number(amount)


static func days_left(days: int) -> String:
	return "%d day%s left" % [days, "" if days == 1 else "s"]


## Fills a drop-down, unless it has these choices already. It is hidden if there are none.
static func set_choices(drop_down: OptionButton, choices: Array) -> void:
	drop_down.visible = not choices.is_empty()
	if choices != range(drop_down.item_count).map(drop_down.get_item_text):
		drop_down.clear()
		for choice: String in choices:
			drop_down.add_item(choice)


## A wrapping label in one of the editor's colours, which follows a change of theme.
static func note(text: String, color_name: StringName = &"font_color") -> Label:
	var label := Label.new()
	label.text = text
	label.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	label.auto_translate_mode = Node.AUTO_TRANSLATE_MODE_DISABLED
	label.add_theme_font_size_override(&"font_size", small_font_size())
	label.add_theme_color_override(&"font_color", Color.WHITE)
	label.draw.connect(
		func() -> void: label.self_modulate = label.get_theme_color(color_name, &"Editor")
	)
	return label


## Calls [param refresh] when [param node] is ready, and then every [param seconds].
static func poll(node: Node, seconds: float, refresh: Callable) -> void:
	var timer := Timer.new()
	timer.wait_time = seconds
	timer.timeout.connect(refresh)
	timer.ready.connect(timer.start)
	node.add_child(timer)
	node.ready.connect(refresh)


static func clear(container: Node) -> void:
	for child in container.get_children():
		container.remove_child(child)
		child.queue_free()


static func text_color(canvas: Control, alpha: float) -> Color:
	return Color(canvas.get_theme_color(&"font_color", &"Editor"), alpha)


## The width of the widest of [param texts], in the small font.
static func text_width(canvas: Control, texts: Array) -> float:
	var font := canvas.get_theme_default_font()
	return font.get_multiline_string_size("\n".join(texts), 0, -1.0, small_font_size()).x


## Draws small text on a baseline that starts at [param at] and is [param width] long.
static func draw_text(
	canvas: Control, text: String, at: Vector2, width: float, align: HorizontalAlignment
) -> void:
	var font := canvas.get_theme_default_font()
	canvas.draw_string(font, at, text, align, width, small_font_size(), text_color(canvas, 0.85))
