"""The GDScript tests and the playthrough, in each engine that `--on` names."""

import re

import pytest

from relationship_meter.cli.engine import find_godot, templates_folder
from shipping.support import PACE, PLAYED
from support.harness.project import ROOT
from support.harness.report import Script

from .batch import run_files
from .engines import BROWSERS, ENGINES

_FUNCTION = re.compile(r"^func (\w+)\((.*?)(?=^\w|\Z)", re.MULTILINE | re.DOTALL)


def _game_scripts():
    """An export has no editor, and these games have no window."""
    for path in sorted((ROOT / "tests").rglob("test_*.gd")):
        script = Script(path.read_text(encoding="utf-8"))
        if not script.in_editor and not script.constant("DISPLAY", False):
            yield pytest.param(path, id=path.relative_to(ROOT / "tests").as_posix())


def _without(source, words):
    """The tests that use none of these words, themselves or through the file's other functions."""
    functions = dict(_FUNCTION.findall(source))
    while using := [name for name, body in functions.items() if re.search("|".join(words), body)]:
        words = [rf"\b{name}\b" for name in using]
        functions = {name: body for name, body in functions.items() if name not in using}
    return [name for name in Script(source).tests if name in functions]


def test_what_a_test_needs_is_followed_through_its_helpers():
    source = "func test_a():\n\t_b()\nfunc _b():\n\t_c()\nfunc _c():\n\tThread\nfunc test_d():\n"
    assert _without(source, ["Thread"]) == ["test_d"]
    assert _without(source, ["Node3D"]) == ["test_a", "test_d"]


def _that_apply(script, engine):
    lacking = [r"\bOS\.(execute|create_process)"]
    lacking += [] if ENGINES[engine].has_threads else [r"\bThread\b"]
    lacking += ["AudioEffectCapture"] if engine in BROWSERS else []  # The browser does the mixing.
    lacking += [] if templates_folder(find_godot()).is_dir() else [r"[a-z]3D\b|_3d\b"]
    tests = _without(script.read_text(encoding="utf-8"), lacking)
    return [name for name in tests if not name.startswith("test_slow_")]


@pytest.fixture(scope="session")
def reports(request, engine, staged, exported, tmp_path_factory):
    """Runs every selected file when the first one is due."""
    chosen = [item.callspec.params for item in request.session.items if _is_script(item)]
    scripts = [each["script"] for each in chosen if each["engine"] == engine]
    wanted = {script: tests for script in scripts if (tests := _that_apply(script, engine))}
    with ENGINES[engine].player(exported, tmp_path_factory.mktemp("home")) as game:
        return run_files(staged, game, wanted)


def _is_script(item):
    return getattr(item, "function", None) is test_script


@pytest.mark.parametrize("script", list(_game_scripts()))
def test_script(reports, script, record_property):
    ran = reports[script].tests if script in reports else []
    left_out = Script(script.read_text(encoding="utf-8")).tests.keys() - ran
    record_property("ran", len(ran))
    record_property("left out", " ".join(sorted(left_out)))
    if not ran:
        pytest.skip("each test is slow, or needs what this template lacks")
    reports[script].check()


def test_the_village_plays_through(game):
    assert PLAYED in game(*PACE, "--", "--playthrough", timeout=600).check().log
