"""The wheel and the sdist, installed outside the checkout."""

import os
import shutil
import subprocess
import sys
import sysconfig
import tarfile
import venv
import zipfile
from pathlib import Path

import pytest

from relationship_meter.cli import layout
from relationship_meter.cli.console import run_tool

from .support import GAME_OUTPUT, PLAYED, add_game

RULES_SCRIPT = """
import relationship_meter
assert "site-packages" in relationship_meter.__file__
print(relationship_meter.World().add_character("bram").apply_deed(20))
"""


class Environment:
    """A new virtual environment."""

    def __init__(self, folder):
        venv.create(folder, symlinks=os.name != "nt")
        self.folder = folder
        self.scripts = folder / ("Scripts" if os.name == "nt" else "bin")

    def install(self, *arguments):
        python = shutil.which("python", path=self.scripts)
        run_tool(
            [sys.executable, "-m", "pip", "--python", python, "install", "--no-compile", *arguments]
        )

    def borrow_our_tools(self):
        """As good as the `godot` extra, with no download. The checkout stays off the path."""
        site = next(self.folder.glob("[Ll]ib/**/site-packages"))
        (site / "tools.pth").write_text(sysconfig.get_path("purelib"), encoding="utf-8")

    def run(self, program, *arguments):
        env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        return subprocess.run(
            [self.scripts / program, *arguments],
            cwd=self.folder,
            env=env | {"XDG_DATA_HOME": str(self.folder / "data")},
            capture_output=True,
            encoding="utf-8",
            timeout=600,
        )


@pytest.fixture(scope="module")
def dist(tmp_path_factory):
    """The sdist, and the wheel built from it."""
    folder = tmp_path_factory.mktemp("dist")
    run_tool([sys.executable, "-m", "build", "--no-isolation", "-o", folder, layout.PROJECT])
    return next(folder.glob("*.tar.gz")), next(folder.glob("*.whl"))


def check_demo_and_install(environment, project):
    demo = environment.run("relationship-meter", "demo", "--headless", "--playthrough")
    assert demo.returncode == 0, demo.stdout + demo.stderr
    assert PLAYED in demo.stdout
    install = environment.run("relationship-meter", "install", project.path)
    assert install.returncode == 0, install.stderr
    assert GAME_OUTPUT in add_game(project).run().check().log


def test_the_wheel_has_its_data_files_and_neither_archive_has_build_output(dist):
    with tarfile.open(dist[0]) as sdist, zipfile.ZipFile(dist[1]) as wheel:
        names = sdist.getnames() + wheel.namelist()
    for needed in (
        "gdbind/native/loader/loader.c",
        "relationship_meter/cli/pacing/read_profile.gd",
        f"relationship_meter/cli/project/{layout.ADDON_PATH}/adapters/dialogic/.gdignore",
    ):
        assert needed in names
    assert not [name for name in names if {"bin", ".godot", ".venv"} & set(Path(name).parts)]


def test_the_wheel_runs_the_rules_alone_and_the_commands_with_the_extra(
    dist, tmp_path, empty_project
):
    environment = Environment(tmp_path / "environment")
    environment.install("--no-index", dist[1])
    rules = environment.run("python", "-c", RULES_SCRIPT)
    assert rules.stdout.strip() == "15.0", rules.stderr
    bare = environment.run("relationship-meter", "demo")
    assert bare.returncode == 1
    assert "needs the `godot` extra" in bare.stderr
    assert "Traceback" not in bare.stderr

    environment.borrow_our_tools()
    assert "No such command" in environment.run("relationship-meter", "bench").stderr
    assert "friendly" in environment.run("relationship-meter", "forecast", "classic").stdout
    check_demo_and_install(environment, empty_project)


@pytest.mark.slow
def test_an_install_from_a_git_url_gets_its_own_tools(tmp_path, empty_project):
    environment = Environment(tmp_path / "environment")
    # Older versions of pip refuse a URL with no host.
    url = layout.PROJECT.as_uri().replace("file://", "git+file://localhost")
    environment.install(f"relationship-meter[godot] @ {url}")
    check_demo_and_install(environment, empty_project)
