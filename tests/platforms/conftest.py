"""`--on ENGINE` runs these tests in a game that is exported for a browser or for Windows."""

from pathlib import Path

import pytest

from support.harness import workspace

from .engines import ENGINES
from .game import stage_project

HERE = Path(__file__).parent


def pytest_addoption(parser):
    text = "also test an exported game there; a missing template is built, which takes long"
    parser.addoption("--on", action="append", default=[], choices=ENGINES, help=text)


def pytest_configure(config):
    config.addinivalue_line("markers", "only_on(*engines): leaves the test out on the others")


def pytest_generate_tests(metafunc):
    if "engine" in metafunc.fixturenames:
        only = metafunc.definition.get_closest_marker("only_on")
        metafunc.parametrize("engine", only.args if only else ENGINES, scope="session")


def pytest_collection_modifyitems(config, items):
    def is_wanted(item):
        engine = getattr(item, "callspec", None) and item.callspec.params.get("engine")
        return not item.path.is_relative_to(HERE) or engine in (None, *config.getoption("on"))

    config.hook.pytest_deselected(items=[item for item in items if not is_wanted(item)])
    items[:] = filter(is_wanted, items)


@pytest.fixture(scope="session")
def staged(tmp_path_factory):
    """The village and every GDScript test, as a project that can be exported."""
    folder = tmp_path_factory.mktemp("staged")
    return stage_project(folder / "project", workspace.engine(folder / "home"))


@pytest.fixture(scope="session")
def exported(engine, staged, tmp_path_factory):
    return ENGINES[engine].export(staged, tmp_path_factory.mktemp(engine) / "Spiel größe 村")


@pytest.fixture
def game(engine, exported, tmp_path):
    """Call it as the `godot` fixture to run the exported game. Its runs share their user://."""
    with ENGINES[engine].player(exported, tmp_path / "home") as player:
        yield player
