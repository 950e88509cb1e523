"""A sheet's way from a writer's folder, through the editor, into an exported game."""

import os
import shutil
import sys
from pathlib import Path

import pytest

from relationship_meter.cli import layout
from shipping.support import add_game
from shipping.test_export import export_for_linux, play

VILLAGE = """id,profile,start,birthday,loved,hated,notes
*,hearts,,,,,Everyone's tastes
ada,,,Fall 13,Tea; Sea Glass,Eel,Runs the ferry
bo,classic,-20,Spring 2,Rope,Tea,Owes Ada money
cy,res://data/own.tres,,,Eel,,New in town
"""
GAME = """
extends Node

func _ready() -> void:
	for sheet in ["village.csv", "guards.cast.csv", "ghosts.cast.tsv"]:
		Relationships.load_cast("res://data/" + sheet)
	print("cast ", Relationships.characters(), " ", Relationships.give_gift("ada", "Tea"))
	print("cy ", Relationships.tier("cy"))
	get_tree().quit()
"""
EVERYONE = 'cast ["ada", "bo", "cy", "ghost", "guard"]'


@pytest.fixture
def game(project):
    add_game(project).write("game.gd", GAME)
    project.write("data/village.csv", VILLAGE)
    project.write("data/guards.cast.csv", "id,start\nguard,5\n")
    project.write("data/ghosts.cast.tsv", "id\tstart\nghost\t5\n")
    project.write("data/words.csv", "keys,en\nHELLO,Hello\n")
    hearts = project.path / layout.ADDON_PATH / "presets/hearts.tres"
    shutil.copy(hearts, project.path / "data/own.tres")
    return project


@pytest.mark.skipif(sys.platform != "linux", reason="plays a Linux export")
def test_a_marked_sheet_is_edited_run_and_exported(game, tmp_path):
    display = bool(os.environ.get("TEST_SCREENSHOTS"))
    if display:
        game.run(
            "--import", timeout=300
        )  # A software renderer takes minutes over its progress bar.
    game.run_tests(Path(__file__).with_name("in_editor.gd"), display=display).check()

    # The editor is closed, so nothing is imported again.
    game.write("data/village.csv", VILLAGE.replace("Tea; Sea Glass,Eel", "Sea Glass,Tea"))
    assert f"{EVERYONE} hated" in game.run().check().log

    shutil.rmtree(game.path / ".godot/imported")  # As in a new clone.
    exported = tmp_path / "out/game.x86_64"
    export_for_linux(game, exported).check()
    assert [path.name for path in game.path.rglob("*.translation")] == ["words.en.translation"]
    shutil.rmtree(game.path)
    log = play(exported, cwd=tmp_path, env={}).check().log
    assert f"{EVERYONE} hated\ncy hearts_0" in log


def test_a_sheet_that_is_not_marked_loads_and_says_that_an_export_would_lose_it(game):
    game.write("data/village.csv.import", '[remap]\nimporter="csv_translation"\n')
    assert f"{EVERYONE} loved" in game.run().check(expect=['Import As to "Relationship Cast"']).log
