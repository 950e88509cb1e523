class_name VillageScreenFit
extends Node
## Enlarges the text and buttons on a small screen, such as a phone's. The hedgehog's camera zooms
## out by as much, so the village itself stays the same size.

## [param is_small] says that the enlarged menus now have less room than they were laid out for.
signal changed(is_small: bool)

const THEME := preload("theme.tres")
const DESIGN_SIZE := Vector2(1280, 720)
## The least room that the dialogue, the journal and the menu fit in.
const LEAST_ROOM := Vector2(910, 510)
## At this scale, the smallest text is 12 pixels high.
const READABLE_SCALE := 0.75


func _enter_tree() -> void:
	get_window().size_changed.connect(fit, CONNECT_DEFERRED)


func _exit_tree() -> void:
	get_window().size_changed.disconnect(fit)
	get_window().content_scale_factor = 1.0


func fit() -> void:
	if not is_inside_tree():
		return
	# A phone packs two or three real pixels into each one that a reader would count.
	var screen := Vector2(get_window().size) / DisplayServer.screen_get_scale()
	var usual_scale := minf(screen.x / DESIGN_SIZE.x, screen.y / DESIGN_SIZE.y)
	var largest_scale := minf(screen.x / LEAST_ROOM.x, screen.y / LEAST_ROOM.y)
	var factor := maxf(minf(READABLE_SCALE, largest_scale) / usual_scale, 1.0)
	if not is_equal_approx(get_window().content_scale_factor, factor):
		get_window().content_scale_factor = factor
	_fit_buttons(factor)
	changed.emit(factor > 1.0)


## A finger needs a taller button than a mouse does.
func _fit_buttons(factor: float) -> void:
	var margin := 4.0
	if DisplayServer.is_touchscreen_available():
		margin = 11.0 if factor > 1.0 else 18.0
	for state: String in ["normal", "hover"]:
		var box := THEME.get_stylebox(state, "Button")
		box.content_margin_top = margin
		box.content_margin_bottom = margin
