"""Whatever the release offered to programs is still offered."""

import json

import pytest

from .play import DATA
from .surface import command_offers, godot_offers, losses, python_offers


def released(part):
    offers = json.loads((DATA / "names.json").read_text("utf-8"))
    names = {name.partition(" ")[2]: name for name in offers if name.startswith(f"{part} ")}
    assert names
    return {name: offers[key] for name, key in names.items()}


def test_godot_offers_every_released_member(root_project):
    assert losses(released("godot"), godot_offers()) == []


def test_python_offers_every_released_member():
    assert losses(released("python"), python_offers(released("python"))) == []


def test_the_commands_take_every_released_option():
    assert losses(released("command"), command_offers()) == []


@pytest.mark.parametrize(
    ("now", "is_kept"),
    [
        (["a", "b=1", "c=2"], True),
        (["a", "b=1", "c"], False),
        (["a", "b=2"], False),
        (["a", "c=2", "b=1"], False),
        (["a"], False),
    ],
)
def test_only_a_trailing_optional_argument_may_be_added(now, is_kept):
    assert (not losses({"f": {"arguments": ["a", "b=1"]}}, {"f": {"arguments": now}})) == is_kept


def test_a_name_that_is_gone_is_a_loss():
    assert losses({"World.gone": {}}, python_offers(["World.gone"]))
