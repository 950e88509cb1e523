"""Our Dialogic extension: its installing, and its scripts on the least that Dialogic gives them."""

from pathlib import Path

import pytest

from relationship_meter.cli.console import CommandError
from relationship_meter.cli.dialogic import update_extension

HANDLER = "addons/dialogic/Core/DialogicGameHandler.gd"
INDEX = "addons/dialogic_additions/RelationshipMeter/index.gd"

STAND_INS = {
    "DialogicIndexer": """
        extends RefCounted
        var this_folder: String = get_script().resource_path.get_base_dir()
    """,
    "DialogicResourceUtil": """
        extends RefCounted
        static func get_character_directory(): return {}
    """,
    "DialogicSubsystem": """
        extends Node
        enum LoadFlags {FULL_LOAD, ONLY_DNODES}
        var dialogic: Node
    """,
    "DialogicEvent": """
        extends Resource
        signal event_started(event)
        signal event_finished
        enum ValueType {SINGLELINE_TEXT, DYNAMIC_OPTIONS, FIXED_OPTIONS, BOOL}
        var dialogic: Node
        var event_name; var event_description; var event_category; var event_sorting_index
        func finish(): event_finished.emit()
        func from_text(_text: String) -> void: pass
        func parse_shortcode_parameters(_text) -> Dictionary: return {}
        func add_body_line_break(_condition = ""): pass
        func to_text(): return event_name
        func set_default_color(_color): pass
        func add_header_edit(_name, _type, _options, _condition = ""): pass
        func add_body_edit(_name, _type, _options, _condition = ""): pass
    """,
}


def test_the_events_and_the_saves(project):
    project.write(HANDLER, "")
    update_extension(project.path)
    classes = []
    for name, source in STAND_INS.items():
        project.write(f"{name}.gd", f"        class_name {name}{source}")
        classes.append(
            f'{{"class": &"{name}", "base": &"{source.split()[1]}", "path": "res://{name}.gd", '
            '"language": &"GDScript", "is_abstract": false, "is_tool": false, "icon": ""}'
        )
    # What an import would write, in a tenth of the time.
    project.write(".godot/global_script_class_cache.cfg", f"list=[{', '.join(classes)}]")
    project.run_tests(Path(__file__).parent / "foreign/dialogic_stand_in.gd").check()


def test_a_project_without_dialogic_gets_nothing(empty_project):
    assert update_extension(empty_project.path) == ""
    assert not (empty_project.path / "addons").exists()


def test_it_is_added_upgraded_and_removed_with_dialogic(empty_project):
    handler = empty_project.write(HANDLER, "")
    index = empty_project.write(INDEX, "old")
    uid = empty_project.write(f"{INDEX}.uid", "uid://b")
    own = empty_project.write(Path(INDEX).with_name("notes.txt"), "mine")
    assert "relationship events" in update_extension(empty_project.path)
    assert "extends DialogicIndexer" in index.read_text()
    assert uid.read_text() == "uid://b"
    assert not (index.parent / ".gdignore").exists()
    handler.unlink()
    assert "removed" in update_extension(empty_project.path)
    assert list(index.parent.iterdir()) == [own]


@pytest.mark.parametrize("folder", ["res://my mods/", "res://my mods"])
def test_it_goes_in_the_folder_that_dialogic_is_set_to(empty_project, folder):
    empty_project.write(HANDLER, "")
    empty_project.set("dialogic", "extensions_folder", f'"{folder}"')
    update_extension(empty_project.path)
    assert (empty_project.path / "my mods/RelationshipMeter/index.gd").is_file()


@pytest.mark.parametrize("folder", ["user://mods", "res://../mods"])
def test_a_folder_outside_the_project_is_refused(empty_project, folder):
    empty_project.write(HANDLER, "")
    empty_project.set("dialogic", "extensions_folder", f'"{folder}"')
    with pytest.raises(CommandError, match="inside res://"):
        update_extension(empty_project.path)
    assert not list(empty_project.path.parent.rglob("index.gd"))
