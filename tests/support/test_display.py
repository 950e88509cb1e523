"""Tests in a window run on a machine that has no Xvfb, or say what to install."""

import shutil

import pytest

from relationship_meter.cli.console import CommandError
from relationship_meter.cli.engine import debian
from support.harness import display
from support.harness.needs import lacking

DRAWS = """
extends "res://tests/support/case.gd"

func test_a_colour_reaches_the_screen() -> void:
	add_node("ColorRect", {"color": Color.RED, "size": Vector2(50, 50)})
	await frames(2)
	await RenderingServer.frame_post_draw
	assert_eq(get_viewport().get_texture().get_image().get_pixel(9, 9), Color.RED)
"""


@pytest.fixture
def no_xvfb(monkeypatch):
    which = shutil.which
    monkeypatch.setattr(shutil, "which", lambda name: None if "vfb" in name else which(name))
    monkeypatch.setattr(display, "find_xvfb", display.find_xvfb.__wrapped__)


def test_a_machine_without_xvfb_gets_one(project, no_xvfb):
    if not debian.is_debian():
        lacking("Xvfb is downloaded only on Debian.")
    project.run_tests(DRAWS, display=True).check()


@pytest.mark.parametrize("is_debian", [False, True], ids=["elsewhere", "offline"])
@pytest.mark.parametrize(("ci", "outcome"), [("", pytest.skip), ("true", pytest.fail)])
def test_with_none_to_be_had_only_ci_fails(godot, no_xvfb, monkeypatch, is_debian, ci, outcome):
    def offline(*_):
        raise CommandError("no network")

    monkeypatch.setenv("CI", ci)
    monkeypatch.setattr(debian, "is_debian", lambda: is_debian)
    monkeypatch.setattr(display, "cached", offline)
    with pytest.raises((pytest.skip.Exception, pytest.fail.Exception), match="install xvfb") as end:
        godot("--version", display=True)
    assert end.type is outcome.Exception
