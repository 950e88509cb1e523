"""A game's own Python file, in plain Python."""

import textwrap

import pytest

from relationship_meter import RelationshipError, SaveError, World, presets
from relationship_meter.rules.api.script_imports import STANDARD_MODULES
from rules.scenes import Meter, causes, record

HALF = """
    def setup(world):
        world.add_character("bram")
        world.add_hook("half", lambda change: change.amount / 2)
        world.on("value_changed", lambda who, old, new: print(who, new))
"""
EVERYTHING = """
    from relationship_meter import presets

    def setup(world):
        world.set_renames({"characters": {"ann": "anna"}})
        world.add_character("new", profile=presets.hearts(), faction="guild")
        world.add_character("bram", profile=presets.hearts(), character_tags=["noble"])
        world.add_character("bram", target_id="guest", starting_value=9)
        world.set_stance("guild", "bram", -1)
        world.set_item_tags("rose", ["flower"])
        world.days_per_year, world.fade_enabled, world.target_id = 40, False, "guest"
        world.translate = lambda text, kind: "?"
        world.add_hook("kept", lambda change: 0)
        world.add_hook("added", lambda change: 0)
        world.on("value_changed", print)
        world.get("bram").on("value_changed", print)
        world.get("bram", "player").apply_deed(20)
        world.set_world_data("chapter", 2)
        world.spawn_character("baby")
        world.advance_days(3)
        world.remove_character("guild")
"""


@pytest.fixture
def script(tmp_path):
    def write(text, name="rules.py"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
        return tmp_path / name

    return write


def played():
    world = World()
    world.add_character("guild")
    world.add_character("ann", starting_value=5)
    world.add_character("bram", faction="guild", personality={"loved": ["flower"]}).apply_deed(8)
    world.add_hook("kept", lambda change: change.amount + 1)
    return world


def what_follows(world):
    receipt = world.get("bram").give_gift("rose")
    world.advance_days(9)
    settings = [world.get_settings(each) for each in world.characters()]
    setup = world.days_per_year, world.target_id, world.translate("word", "reason")
    return receipt, settings, setup, world.save_state()


def test_a_script_declares_hooks_and_listens(script, capsys):
    world = World()
    world.load_script(script(HALF))
    world.reset()
    assert causes(world.get("bram").preview_deed(8)) == [("base", 8), ("half", -4)]
    assert world.get("bram").apply_deed(8) == 4
    assert capsys.readouterr().out == "bram 4.0\n"


@pytest.mark.filterwarnings("ignore:The save has state")
@pytest.mark.parametrize("ending", ["1 / 0", "world.reset(); 1 / 0", "raise SystemExit"])
@pytest.mark.parametrize("is_loaded", [False, True])
def test_a_script_that_fails_leaves_the_world_as_it_was(script, capsys, ending, is_loaded):
    world, twin = played(), played()
    for each in (world, twin) if is_loaded else ():
        each.load_state(each.save_state())
    heard = record(world, "value_changed", "state_loaded", "days_passed")
    with pytest.raises(SaveError, match=r"nothing has changed\. .*rules\.py:21: (Zero|SystemExit)"):
        world.load_script(script(f"{EVERYTHING}        {ending}"))
    assert (heard, world.save_state()) == ([], twin.save_state())
    for each in (world, twin):
        each.add_character("new", starting_value=3)
    assert what_follows(world) == what_follows(twin)
    assert capsys.readouterr().out == ""


def test_a_live_meter_keeps_its_rules_and_hears_nothing_of_a_failed_script(script):
    world = played()
    meter = Meter(world, "bram", daily_gain_limit=12)
    before = meter.relationship.settings, meter.relationship.value, list(meter.heard)
    with pytest.raises(SaveError, match="ZeroDivisionError"):
        world.load_script(script(f"{EVERYTHING}        1 / 0"))
    assert (meter.relationship.settings, meter.relationship.value, meter.heard) == before


@pytest.mark.filterwarnings("ignore:The save has state")
def test_a_script_may_come_before_or_after_a_load(script):
    path = script("""
        from relationship_meter import presets

        def setup(world):
            world.add_character("wren", profile=presets.hearts())
    """)
    old = World()
    old.add_character("wren", profile=presets.classic()).apply_deed(8)
    early, late = World(), World()
    early.load_script(path)
    for world in (early, late):
        world.load_state(old.save_state())
    late.load_script(path)
    assert early.save_state() == late.save_state()


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("\ndef setup(world)", "rules.py:1: SyntaxError: expected ':'"),
        ("x = 1\ny = z", "rules.py:2: NameError: name 'z'"),
        ("x = '\0'", "rules.py:1: SyntaxError"),
        ("setup = 3", "rules.py has no setup. Add def setup(world):"),
        ("x = 1\ndef setup(): pass", "rules.py:2: setup must take one argument"),
        ("def setup(world):\n  len(3)", "rules.py:2: TypeError: object of type 'int'"),
        ("async def setup(world): pass", "rules.py:1: setup would never run"),
        ("def setup(world): yield", "rules.py:1: setup would never run"),
        ("def setup(world):\n  world.get('x')", "rules.py:2: Unknown character 'x'"),
        ("def f(): f()\ndef setup(world): f()", "rules.py:1: RecursionError"),
        ("def setup(world): world.load_script('rules.py')", "rules.py loads itself"),
        ("import json, random", "rules.py:1: ImportError: A script cannot import random"),
        ("from os import path", "cannot import os"),
        ("from . import other", "or world.load_script for another file"),
    ],
)
def test_an_error_names_its_place_and_its_fix(script, text, words):
    with pytest.raises(SaveError) as caught:
        World().load_script(script(text))
    assert words in str(caught.value)


def test_a_missing_file_and_a_bad_path_are_told_apart(tmp_path):
    for path, cause in [
        (tmp_path / "x.py", "missing"),
        (tmp_path, "cannot_read"),
        ("res://rules.py", "bad_path"),
        (None, "bad_path"),
    ]:
        with pytest.raises(SaveError) as caught:
            World().load_script(path)
        assert caught.value.cause == cause


def test_each_listed_module_can_be_used_in_a_file_that_notepad_wrote(tmp_path):
    lines = ["from __future__ import annotations", *(f"import {m}" for m in STANDARD_MODULES)]
    lines += ["@dataclasses.dataclass", "class Town:", "  name: str", "def setup(world):"]
    lines += ["  world.set_world_data('town', dataclasses.asdict(Town('Größe 村')))"]
    (tmp_path / "rules.py").write_bytes("\r\n".join(lines).encode("utf-8-sig"))
    world = World()
    world.load_script(tmp_path / "rules.py")
    assert world.get_world_data("town") == {"name": "Größe 村"}


def test_loading_again_replaces_what_the_file_added_and_keeps_the_order(script, capsys):
    world, path = World(), script(HALF + "        world.add_hook('old', lambda change: 0)")
    world.load_script(path)
    world.add_hook("later", lambda change: change.amount + 1)
    world.load_script(script(HALF))
    with pytest.raises(SaveError):
        world.load_script(script("1 / 0"))
    assert world.get("bram").apply_deed(8) == 5
    assert capsys.readouterr().out == "bram 5.0\n"


def test_paths_in_a_script_start_at_its_folder_or_its_project(script):
    script("", "project.godot")
    script("id\nann", "town/near.cast.csv")
    script("id\nodile", "far.cast.csv")
    script(HALF, "town/half_rules.py")
    text = """
        def setup(world):
            world.load_cast("near.cast.csv")
            world.load_cast("res://far.cast.csv")
            world.load_script("res://town/half_rules.py")
    """
    world = World()
    world.load_script(script(text, "town/rules.py"))
    assert world.characters() == ["ann", "bram", "odile"]


def test_a_failing_hook_gives_its_name_file_and_line(script):
    world = played()
    world.load_script(script("def setup(world):\n  world.add_hook('odd', lambda change: {}[1])"))
    with pytest.raises(RelationshipError, match=r"hook 'odd' failed\. .*rules\.py:2: KeyError: 1"):
        world.get("bram").apply_deed(1)
    assert world.get("bram").value == 8


def test_no_script_loads_inside_a_preview_or_a_hook(script):
    world, path = played(), script(HALF)
    with pytest.raises(SaveError, match="in a preview"):
        world.preview(lambda: world.load_script(path))
    world.add_hook("loader", lambda change: world.load_script(path))
    with pytest.raises(RelationshipError, match="hook 'loader' called for another change"):
        world.get("bram").apply_deed(1)
