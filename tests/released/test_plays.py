"""Each preset plays as it did in the release, from a new game and from that release's save."""

import shutil
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

import pytest

from relationship_meter.cli import layout
from relationship_meter.cli.builder import cpython, machine_code, platforms
from relationship_meter.rules.compiled import LIBRARY

from .play import PRESETS, replay, replay_all

REPLAY_COMPILED = """
import sys
sys.path[:0] = sys.argv[1:]
import play
assert "mypyc" in sys.modules[play.World.__module__].__file__, "The rules are not compiled."
print(play.replay_all())
"""


@pytest.mark.parametrize("from_save", [False, True], ids=["new", "from_format_1"])
@pytest.mark.parametrize("preset", PRESETS)
def test_the_play_repeats(preset, from_save):
    assert replay(preset, from_save) > 100


def test_the_plays_repeat_compiled(tmp_path):
    if not machine_code.is_wanted():
        pytest.skip(f"{machine_code.SKIP_VARIABLE} is set")
    (library,) = machine_code.rules_library(*platforms.host()).values()
    shutil.copy(library, tmp_path / (LIBRARY + EXTENSION_SUFFIXES[-1]))
    paths = [tmp_path, layout.PYTHON_SOURCE, Path(__file__).parent]
    assert int(cpython.run_python(["-B", "-c", REPLAY_COMPILED, *paths])) == replay_all()
