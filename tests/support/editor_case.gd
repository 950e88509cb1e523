@tool
extends "res://tests/support/case.gd"
## Helpers that work the editor as a designer would.

var _scene_count := 0
var _orphans := Node.get_orphan_node_ids()


func after_each() -> void:
	save_scene()
	EditorInterface.close_scene()
	await frames(2)
	# Godot 4.6 leaks two buttons for each unused row of any array that is unfolded.
	for id in Node.get_orphan_node_ids():
		if id not in _orphans and instance_from_id(id) is Button:
			instance_from_id(id).free()


## Saves a scene made of a Node2D with these children, opens it, and returns its root.
func open_scene(children: Array = [], root: Node = Node2D.new()) -> Node:
	root.name = "Bram"
	for child: Node in children:
		root.add_child(child, true)
		child.owner = root
	var scene := PackedScene.new()
	scene.pack(root)
	root.free()
	_scene_count += 1
	var path := "res://scene_%d.tscn" % _scene_count
	ResourceSaver.save(scene, path)
	EditorInterface.open_scene_from_path(path)
	await frames(3)
	return EditorInterface.get_edited_scene_root()


func editor_part(type: String) -> Node:
	return EditorInterface.get_base_control().find_children("*", type, true, false)[0]


func inspect(object: Object) -> void:
	EditorInterface.inspect_object(object)
	await frames(3)


func inspector_part(part_name: String) -> Control:
	return EditorInterface.get_inspector().find_child(part_name, true, false)


func inspector_rows() -> Array[Node]:
	return EditorInterface.get_inspector().find_children("*", "EditorProperty", true, false)


## The last row, which for a meter's profile is Godot's own.
func row_of(property: String) -> EditorProperty:
	return inspector_rows().filter(func(row): return row.get_edited_property() == property).back()


## Folds it again if it is unfolded.
func unfold(row: EditorProperty) -> void:
	for button: Button in row.find_children("*", "Button", true, false):
		if button.toggle_mode:
			button.button_pressed = not button.button_pressed
			button.pressed.emit()
			break
	await frames(3)


## Edits a property through its row in the Inspector.
func edit(property: String, value: Variant) -> void:
	for row: Node in inspector_rows():
		if row.get_edited_property() == property:
			row.emit_changed(property, value)
			await frames(3)
			return
	fail("the Inspector has no row for " + property)


func history(object: Object) -> UndoRedo:
	var manager := EditorInterface.get_editor_undo_redo()
	return manager.get_history_undo_redo(manager.get_object_history_id(object))


func words_in(control: Node) -> String:
	var labels := control.find_children("*", "Label", true, false)
	return "|".join(labels.map(func(label: Label): return label.text))


## What the Inspector is told of a property; empty if it is hidden.
func shown(object: Object, property: String) -> Dictionary:
	for info in object.get_property_list():
		if info.name == property and info.usage & PROPERTY_USAGE_EDITOR:
			return info
	return {}


## The text behind the warning sign of a child of the root, in the Scene dock.
func warning_of(node: Node) -> String:
	await wait(0.7)
	var dock := editor_part("SceneTreeDock")
	var tree: Tree = dock.find_children("*", "SceneTreeEditor", true, false)[0].get_child(0, true)
	for item in tree.get_root().get_children():
		for index in item.get_button_count(0) if item.get_text(0) == node.name else 0:
			var tooltip := item.get_button_tooltip_text(0, index)
			if tooltip.begins_with("Node configuration warning"):
				return " ".join(tooltip.replace("\n", " ").split(" ", false))
	return ""


func wait(seconds: float) -> void:
	await get_tree().create_timer(seconds).timeout
	await frames(2)


func until(condition: Callable, what: String) -> void:
	var deadline := Time.get_ticks_msec() + 30000
	while not condition.call() and Time.get_ticks_msec() < deadline:
		await wait(0.05)
	assert_true(condition.call(), what)


func press(parent: Node, text: String) -> void:
	var buttons := parent.find_children("*", "Button", true, false)
	var button: Button = buttons.filter(func(each: Button): return each.text == text)[0]
	assert_false(button.disabled, text)
	button.pressed.emit()


func use_theme(color_preset: String) -> void:
	EditorInterface.get_editor_settings().set_setting("interface/theme/color_preset", color_preset)
	await wait(3.0)


func picture_of(control: Control) -> Image:
	await frames(2)
	RenderingServer.force_draw()
	return get_tree().root.get_texture().get_image().get_region(control.get_global_rect())


## Saves the pictures as one screenshot. A [param height] above 0 cuts off what is below it.
func save_side_by_side(title: String, pictures: Array, height := 0) -> void:
	var size: Vector2i = pictures[0].get_size()
	size.y = mini(height, size.y) if height else size.y
	_save_sheet(title, pictures, size, Vector2i(size.x, 0))


func save_stacked(title: String, pictures: Array) -> void:
	_save_sheet(title, pictures, pictures[0].get_size(), Vector2i(0, pictures[0].get_height()))


func _save_sheet(title: String, pictures: Array, size: Vector2i, step: Vector2i) -> void:
	var whole := size + step * (pictures.size() - 1)
	var sheet := Image.create(whole.x, whole.y, false, pictures[0].get_format())
	for index in pictures.size():
		sheet.blit_rect(pictures[index], Rect2i(Vector2i.ZERO, size), step * index)
	var path := OS.get_environment("TEST_SCREENSHOTS").path_join(title + ".png")
	assert_eq(sheet.save_png(path), OK, "saving the screenshot")


## Without the thumbnail, which a headless editor cannot draw.
func save_scene() -> void:
	EditorInterface.save_scene_as(EditorInterface.get_edited_scene_root().scene_file_path, false)
