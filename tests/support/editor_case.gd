@tool
extends "res://tests/support/case.gd"
## Helpers that work the editor as a designer would.

var _scene_count := 0


func after_each() -> void:
	save_scene()
	EditorInterface.close_scene()
	await frames(2)


## Saves a scene made of a Node2D with these children, opens it, and returns its root.
func open_scene(children: Array = []) -> Node:
	var root := Node2D.new()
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


## Edits a property through its row in the Inspector.
func edit(property: String, value: Variant) -> void:
	for row: Node in EditorInterface.get_inspector().find_children("*", "EditorProperty", true, false):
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


## Without the thumbnail, which a headless editor cannot draw.
func save_scene() -> void:
	EditorInterface.save_scene_as(EditorInterface.get_edited_scene_root().scene_file_path, false)
