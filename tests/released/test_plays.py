"""The cast plays as it did in the release, from a new game and from the saves of each release."""

import shutil
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

import pytest

from relationship_meter import World
from relationship_meter.cli import layout
from relationship_meter.cli.builder import cpython, machine_code, platforms
from relationship_meter.rules.compiled import LIBRARY

from .cast import CAST, declare_cast
from .play import DATA, SAVED_HERE, Game, repeat, repeat_set_up, repeat_whole, steps_of

PLAY = "from_new.txt"
REPEAT_COMPILED = """
import sys
sys.path[:0] = sys.argv[1:]
from released import play
assert "mypyc" in sys.modules[play.World.__module__].__file__, "The rules are not compiled."
print(play.repeat_whole("from_new.txt") + play.repeat_whole("from_format_1.txt"))
"""


def test_the_play_repeats_from_a_new_game():
    assert repeat_whole(PLAY) > 1000


def test_a_play_continues_from_a_format_1_save():
    assert repeat_whole("from_format_1.txt") > 150


@pytest.mark.parametrize("is_declared_first", [True, False], ids=["declared", "loaded_first"])
def test_the_play_continues_from_a_format_2_save(is_declared_first):
    steps = steps_of(PLAY)
    calls = [call for _, call, _ in steps]
    saved_at = calls.index(SAVED_HERE)
    world = World()
    if not is_declared_first:
        world.load_file(DATA / "format_2.json")
    declare_cast(world, CAST)
    game = Game(world)
    repeat_set_up(game, calls[:saved_at])
    if is_declared_first:
        world.load_file(DATA / "format_2.json")
    assert repeat(game, PLAY, steps[saved_at:]) > 600


def test_the_play_repeats_with_saves_and_loads_between_its_steps():
    game = Game()

    def save_and_load(line):
        if line % 40 == 0:
            game.world.load_state(game.world.save_state())

    assert repeat(game, PLAY, steps_of(PLAY), save_and_load) > 1000


def test_a_step_that_differs_fails():
    with pytest.raises(AssertionError, match="released: 4"):
        repeat(Game(), PLAY, [(1, "guild apply_deed(5)", "4")])


def test_the_plays_repeat_compiled(tmp_path):
    if not machine_code.is_wanted():
        pytest.skip(f"{machine_code.SKIP_VARIABLE} is set")
    (library,) = machine_code.rules_library(*platforms.host()).values()
    shutil.copy(library, tmp_path / (LIBRARY + EXTENSION_SUFFIXES[-1]))
    paths = [tmp_path, layout.PYTHON_SOURCE, Path(__file__).parents[1]]
    assert int(cpython.run_python(["-B", "-c", REPEAT_COMPILED, *paths])) > 1150
