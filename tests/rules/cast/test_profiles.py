"""The profiles that a sheet can name, and the files that it cannot."""

import shutil

import pytest

from relationship_meter import World, presets
from relationship_meter.cli import layout

PRESETS = layout.PROJECT / layout.ADDON_PATH / "presets"
HEAD = '[gd_resource type="RelationshipProfile" format=3]\n'
PARTS = """
[sub_resource type="RelationshipAxis" id="a"]
name = "respect"
[sub_resource type="RelationshipTier" id="t"]
name = "known"
[resource]
axes = Array[RelationshipAxis]([SubResource("a")])
tiers = [SubResource("t")]
"""


@pytest.mark.parametrize("name", presets.NAMES)
def test_a_presets_file_reads_as_the_preset(load, tmp_path, name):
    shutil.copy(PRESETS / f"{name}.tres", tmp_path)
    assert load(f"id,profile\nada,{name}.tres").get("ada").profile == presets.named(name)


def test_res_is_the_sheets_project_and_parts_can_be_files(tmp_path):
    (tmp_path / "project.godot").touch()
    (tmp_path / "data").mkdir()
    (tmp_path / "tier.tres").write_text(
        '[gd_resource type="RelationshipTier"]\n[resource]\nname = &"old \\"pal\\"\n\\u00e9"'
    )
    link = '[ext_resource type="RelationshipTier" uid="uid://b" path="res://tier.tres" id="1"]'
    body = PARTS.replace('SubResource("t")', 'ExtResource("1")')
    extras = 'script = null\nmetadata/at = {"x": Vector2(1, -2e-3)} ; a comment'
    (tmp_path / "guard.tres").write_text(HEAD + link + body + extras)
    (tmp_path / "data/cast.csv").write_text("id,profile,start\nada,res://guard.tres,7")
    world = World()
    world.load_cast(tmp_path / "data/cast.csv")
    assert (world.get("ada").tier, world.get("ada").get_axis("respect")) == ('old "pal"\né', 7)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (HEAD + '[sub_resource type="GDScript" id="s"]' + PARTS, "It holds a GDScript"),
        (HEAD + '[ext_resource type="Script" path="a.gd" id="s"]' + PARTS, "with no script"),
        (HEAD + PARTS + 'script = Resource("res://a.gd")', "is no part of a profile"),
        (HEAD + PARTS + 'script = Object(GDScript,"script/source":"")', "is no part of a profile"),
        (HEAD.replace("RelationshipProfile", "Theme") + PARTS, "It holds a Theme"),
        ('[gd_resource type="RelationshipTier"][resource]', "only a part of a profile"),
        (HEAD + '[ext_resource path="own.tres" id="s"]' + PARTS, "leads back to itself"),
        (HEAD + PARTS + "gift_lovd = 3", "Did you mean 'gift_loved'"),
        (HEAD + PARTS + "name = " + "[" * 5000, "nested too deep"),
        (HEAD + PARTS + 'name = "open', "is not a string"),
        ("", "It is not a resource"),
    ],
)
def test_a_file_that_holds_anything_but_a_profile_is_refused(problems, tmp_path, text, words):
    (tmp_path / "own.tres").write_text(text)
    (line,) = problems("id,profile\nada,own.tres")
    assert line.startswith("Row 2, column B (profile): ")
    assert words in line


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("a.gd", "is not a .tres file"),
        ("uid://b2x", "is not a .tres file"),
        ("none.tres", "Could not read"),
        ("res://a.tres", "is in no Godot project"),
    ],
)
def test_a_path_that_leads_to_no_profile_is_refused(problems, name, words):
    assert words in problems(f"id,profile\nada,{name}")[0]
