"""Collects GDScript tests, and offers real Godot to Python ones. See README.md here."""

import pytest

from support.harness import workspace
from support.harness.collect import ScriptFile
from support.harness.project import Project


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="add slow tests and full stress sizes")


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: runs only under --slow")


def pytest_collect_file(file_path, parent):
    if file_path.suffix == ".gd" and file_path.name.startswith("test_"):
        return ScriptFile.from_parent(parent, path=file_path)
    return None


def pytest_collection_modifyitems(config, items):
    if not config.getoption("slow"):
        config.hook.pytest_deselected(items=[i for i in items if i.get_closest_marker("slow")])
        items[:] = [item for item in items if not item.get_closest_marker("slow")]


@pytest.fixture
def slow(request):
    """Whether --slow was given."""
    return request.config.getoption("slow")


@pytest.fixture
def godot(tmp_path, slow):
    """The engine, with a user:// folder that only this test sees."""
    return workspace.engine(tmp_path / "home", slow)


@pytest.fixture
def root_project(godot):
    """This repository's own project, built and imported. Never write in it."""
    return workspace.root_project(godot)


@pytest.fixture
def empty_project(tmp_path, godot):
    """A new project without the addon. Its path has spaces and non-ASCII letters."""
    return Project.create(tmp_path / "Mein Spiel é 村", godot)


@pytest.fixture
def project(tmp_path, godot):
    """A new project with the addon installed. Its path has spaces and non-ASCII letters."""
    return workspace.installed_project(tmp_path / "Jeu d'été 村", godot)
